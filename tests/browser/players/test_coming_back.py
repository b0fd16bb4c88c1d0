"""A family comes back at a new address, where their browsers know nothing."""

from urllib.parse import urljoin

from playwright.async_api import expect

from farkle.settings import Settings
from farkle.store import Store
from farkle.store.innkeeper.browsers import make_code
from tests.browser.support.steps import button, knock, players
from tests.browser.support.visitors import INSECURE_HOST, PHONE, assert_accessible
from tests.support.clubs import Club
from tests.support.player import Player
from tests.support.profiles import Device, win_a_game


async def last_week(stack):
    """Ada has won a game, and Gudrun keeps the club. All three have a seat at its table."""
    family = gudrun, ada, osvaldo = [await Player.connect(stack.url) for _ in range(3)]
    await win_a_game(ada)
    founded = await gudrun.do("found_club", name="The Hallorans", member_name="Gudrun")
    club = Club(stack, founded["club"])
    await club.do(gudrun, "create", name="Gudrun")
    for player, name in ((ada, "Addie"), (osvaldo, "Osvaldo")):
        await club.do(player, "join_club", member_name=name)
        await player.do("join", room=gudrun.room, name=name)
    key = Device(stack.url, ada.token).do("POST", "me/key")["key"]
    await Device(stack.url, ada.token).counted(1)
    for player in family:
        await player.close()
    return club, gudrun.room, key


async def let_in(host, phone):
    """The host finds the knock by its sign, as a careful one does."""
    await button(phone, "Ask the innkeeper").click()
    sign = await phone.locator(".knock-sign > *").get_attribute("aria-label")
    card = host.get_by_role("listitem").filter(has=host.get_by_label(sign, exact=True))
    await expect(card).to_be_visible()
    for page in (host, phone):
        await assert_accessible(page)
    await button(card, "Let them in").click()


async def test_a_whole_family_comes_back_at_a_new_address(stack, redis_url, visit):
    club, room, key = await last_week(stack)
    today = stack.url.replace("127.0.0.1", INSECURE_HOST)
    async with Store(Settings(redis_url=redis_url)) as store:
        host = await visit(f"/#innkeeper={await make_code(store)}")
    await host.get_by_role("link", name="Innkeeper").click()
    assert "#" not in host.url
    await button(host.get_by_role("listitem").filter(has_text="Hallorans"), "Today’s link").click()
    link = await host.get_by_role("dialog").get_by_role("textbox").input_value()
    assert link.endswith(f"/c/{club.link}")
    await host.keyboard.press("Escape")

    # The sole keeper pastes last week's link at the door, and asks the innkeeper.
    gudrun = await visit(f"{today}/friends", **PHONE)
    await gudrun.get_by_label("Table code or link").fill(f"https://gone.example/c/{club.link}")
    await gudrun.keyboard.press("Enter")
    await gudrun.get_by_role("button", name="Gudrun").first.click()
    await button(gudrun, "Is that you?").click()
    await let_in(host, gudrun)
    await expect(button(gudrun, "Get my key")).to_be_visible()
    manifest = urljoin(today, await gudrun.locator("link[rel=manifest]").get_attribute("href"))
    start = stack.get(manifest.removeprefix(today)).json()["start_url"]
    assert urljoin(manifest, start) == gudrun.url == f"{today}/c/{club.link}"

    osvaldo = await visit(f"{today}/r/{room}", **PHONE)
    await knock(osvaldo, "osvaldo")
    await button(osvaldo, "Yes, and bring back my games too").click()
    await let_in(host, osvaldo)
    await expect(players(osvaldo).filter(has_text="you")).to_contain_text(["Osvaldo"])

    ada = await visit(today, **PHONE)
    await button(ada, "Played here before?").click()
    await ada.get_by_label("Or your key or code").fill(key.upper().replace("-", " "))
    await button(ada, "Go on").click()
    await expect(ada.get_by_role("link", name="The Hallorans").last).to_be_visible()

    # Safari clears what the page stored, and spares the server's cookie.
    await ada.evaluate("localStorage.clear(); sessionStorage.clear()")
    assert await ada.evaluate("document.cookie") == ""
    await ada.goto(f"{today}/r/{room}")
    await expect(players(ada)).to_have_count(3)
    await expect(players(ada).filter(has_text="you")).to_contain_text(["Addie"])
    await ada.goto(f"{today}/me")
    await expect(ada.get_by_role("definition").first).to_have_text("1")
