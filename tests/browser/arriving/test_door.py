"""The ways from the front door, or from an invitation, to a table."""

import re

from playwright.async_api import expect

from tests.browser.support.steps import button, from_menu, host_as, knock, players, room_of, scores
from tests.browser.support.visitors import INSECURE_HOST, PHONE, assert_accessible
from tests.support.redis import LocalRedis
from tests.support.stack import Stack

BLOCK_STORAGE = """
for (const name of ["localStorage", "sessionStorage"])
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError") } });
"""


async def test_an_invitation_is_one_field_and_one_tap_and_the_door_remembers(visit, raw):
    host = await raw("create", name="Ada")
    page = await visit(f"/r/{host.room.lower()}", **PHONE)
    await expect(page.get_by_role("heading", name="A seat awaits you")).to_be_visible()
    await expect(page.get_by_role("textbox")).to_have_count(1)
    await button(page, "Choose your crest").tap()
    await button(page, "Crest 11").tap()
    await assert_accessible(page)
    await knock(page, "Bo")
    await expect(players(page)).to_contain_text(["Ada", "Bo"])
    await host.until(lambda state: [seat["crest"] for seat in state["players"]] == [0, 10])
    await button(page, "Choose your crest").tap()
    await expect(button(page, "Crest 1")).to_be_disabled()
    await button(page, "Crest 12").tap()
    await host.until(lambda state: state["players"][1]["crest"] == 11)

    await from_menu(page, "Step out, keeping my seat")
    await button(page, "Play with friends").tap()
    await expect(page.get_by_label("Your name")).to_have_value("Bo")
    await page.go_back()
    await host.until(lambda state: not state["players"][1]["connected"])
    await page.get_by_role("link", name="Back to your table").click()
    await expect(players(page)).to_contain_text(["Ada", "Bo"])

    await from_menu(page, "Leave the table")
    await expect(button(page, "Play with friends")).to_be_visible()
    await expect(page.get_by_role("link", name="Back to your table")).to_be_hidden()
    await host.until(lambda state: len(state["players"]) == 1)


async def test_a_failed_join_says_why_and_can_be_tried_again(visit, raw):
    host = await raw("create", name="Ada", listed=True)
    page = await visit("/friends")
    listing = page.get_by_role("link", name="Ada’s table")
    await expect(listing.and_(page.locator(f"[href$='{host.room}']"))).to_contain_text("1 of 4")
    for name, code, why in [
        ("", host.room, "Give a name"),
        ("Bo", "", "six letters and digits"),
        ("Bo", "abc", "six letters and digits"),
        ("Bo", "000000", "No table has that code"),
        ("B" * 25, host.room, "is too long: at most 24"),
    ]:
        await page.get_by_label("Table code or link").fill(code)
        await knock(page, name)
        await expect(page.get_by_role("alert")).to_contain_text(why)
    await assert_accessible(page)

    await page.get_by_label("Table code or link").fill(f"Come! https://a.example/r/{host.room}.")
    await knock(page, "Bo")
    await expect(players(page)).to_have_count(2)


async def test_the_door_shows_three_ways_and_a_bot_is_three_taps_from_a_throw(visit, raw):
    page = await visit(**PHONE | {"viewport": {"width": 360, "height": 640}})
    for way in ("Play with friends", "Play alone", "Keep score", "How to play"):
        await expect(button(page, way)).to_be_in_viewport(ratio=1)
    await assert_accessible(page)
    await button(page, "Play alone").tap()
    await button(page, "Play a bot").tap()
    await assert_accessible(page)
    await page.get_by_role("button", name="Old Corvin").tap()
    await expect(scores(page)).to_have_count(2)
    await expect(page.get_by_text(re.compile(r"Traveller.? throws")).first).to_be_attached()
    onlooker = await raw("watch", room=room_of(page))
    assert {seat.get("bot") for seat in onlooker.state["players"]} == {None, "master"}
    assert onlooker.state["phase"] == "playing"
    assert not any(seat.get("opening_dice") for seat in onlooker.state["players"])
    await button(page, "Menu").tap()
    await expect(button(page, "Leave the table")).to_be_visible()
    await expect(page.get_by_role("heading", name="house rules")).to_have_count(0)


async def test_one_device_seats_three_and_throws_at_once(visit, raw):
    page = await visit("/friends", **PHONE)
    await button(page, "Play on this device").tap()
    await button(page, "3").tap()
    await page.get_by_label("Player 2").fill("Bo")
    await page.get_by_role("combobox", name="Game").select_option("rush")
    await assert_accessible(page)
    await button(page, "Throw the dice").tap()
    await expect(scores(page)).to_contain_text(["Player 1", "Bo", "Player 3"])
    onlooker = await raw("watch", room=room_of(page))
    state = await onlooker.until(lambda state: state["players"][0].get("opening_dice"))
    assert (state["preset"], len({seat["owner"] for seat in state["players"]})) == ("rush", 1)


async def test_a_passphrase_guards_new_tables_and_quick_play_is_counted(visit, tmp_path):
    with LocalRedis(tmp_path) as redis, Stack(redis.url, tmp_path, passphrase="mead") as own:
        first = await visit(f"{own.url}/friends")
        await expect(first.get_by_label("Passphrase")).to_be_visible()
        await expect(first.get_by_text("playing now")).to_be_hidden()
        await button(first, "Quick play").click()
        await expect(first.get_by_role("heading", name="How many dice?")).to_be_visible()

        second = await visit(f"{own.url}/friends")
        await expect(second.get_by_text("1 playing now")).to_be_visible()
        await second.get_by_label("Passphrase").fill("ale")
        await host_as(second, "Bo")
        await expect(second.get_by_role("alert")).to_contain_text("not the passphrase")
        await second.get_by_label("Passphrase").fill("mead")
        await host_as(second, "Bo")
        await expect(players(second)).to_have_count(1)
        await from_menu(second, "Leave the table")
        await button(second, "Play with friends").click()
        await button(second, "Quick play").click()
        await second.wait_for_url(first.url)


async def test_plain_http_with_storage_blocked(visit, stack, raw):
    home = stack.url.replace("127.0.0.1", INSECURE_HOST)
    page = await visit(home, prepare=lambda page: page.add_init_script(BLOCK_STORAGE))
    assert await page.evaluate("[isSecureContext, 'clipboard' in navigator]") == [False, False]
    await host_as(page, "Ada")
    await expect(page.get_by_label("Invitation link", exact=True)).to_have_value(
        re.compile(f"{home}/r/")
    )
    await expect(page.get_by_role("img", name="QR code")).to_be_visible()
    await button(page, "Copy link").click()
    await button(page, "Chat").click()
    await page.keyboard.press("Control+V")
    await expect(page.get_by_role("textbox", name="Message")).to_have_value(page.url)
    await page.keyboard.press("Escape")

    await page.reload()
    await expect(players(page)).to_have_text(["Ada Host · you"])
    assert re.fullmatch(rf"{home}/r/\w{{6}}", page.url)

    await raw("join", room=room_of(page), name="Bo")
    await button(page, "Start Farkle!").click()
    await expect(scores(page)).to_have_count(2)


async def test_the_browser_picks_the_language_of_refusals_too_until_another_is_chosen(visit):
    page = await visit("/friends", locale="de-AT", **PHONE)
    await expect(page.locator("html")).to_have_attribute("lang", "de")
    await page.get_by_label("Dein Name").fill("Jörg")
    await page.get_by_label("Tischcode oder Link").fill("000000")
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("alert")).to_contain_text("Kein Tisch hat diesen Code")
    await page.get_by_label("Tischcode oder Link").clear()
    await page.get_by_label("Dein Name").press("Enter")
    await expect(page.get_by_role("list", name="Spieler")).to_contain_text("Jörg")
    await assert_accessible(page)

    await button(page, "Menü").tap()
    await page.get_by_label("Sprache").select_option("fr")
    await expect(button(page, "Quitter la table")).to_be_visible()
    await page.reload()
    await expect(page.get_by_role("list", name="Joueurs")).to_contain_text("Jörg")
    await expect(page.locator("html")).to_have_attribute("lang", "fr")


async def test_a_link_says_what_is_behind_it(visit, raw, stack):
    page = await visit("/r/000000")
    await expect(page.get_by_role("heading", name="No table here")).to_be_visible()
    assert (await page.goto(f"{stack.url}/no/such/page")).status == 404
    await expect(page.get_by_role("heading", name="No such page")).to_be_visible()

    host = await raw("create", name="Ada", preset="duel")
    await host.do("add_seat", name="Bo")
    await page.goto(f"{stack.url}/r/{host.room}")
    await expect(page.get_by_role("heading", name="Every seat is taken")).to_be_visible()
    await expect(page.get_by_text("Ada’s table · Duel · 2 of 2 seats")).to_be_visible()
    for command, fields, title in [
        ("start", {}, "A game is under way"),
        ("configure", {"locked": True}, "This table is locked"),
    ]:
        await host.do(command, **fields)
        await page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        await expect(page.get_by_role("heading", name=title)).to_be_visible()
    await expect(page.get_by_role("button", name="watch")).to_have_count(0)

    await button(page, "How to play").click()
    await expect(page.get_by_role("dialog").get_by_role("table")).to_be_visible()


async def test_under_a_sub_path_the_manifest_holds_and_an_old_browser_is_told(visit, stack):
    aged = False

    async def proxy(route):
        answer = await route.fetch(url=route.request.url.replace("/pub/", "/"))
        body = await answer.body()
        if aged and route.request.url.endswith(".css"):
            body = body.replace(b"container-type", b"not-invented-yet")
        await route.fulfill(response=answer, body=body)

    page = await visit("/pub/no/page", prepare=lambda page: page.route("**/pub/**", proxy))
    await expect(page.get_by_role("heading", name="No such page")).to_be_visible()
    start, icons = await page.evaluate("""async () => {
      const { href } = document.querySelector("link[rel=manifest]");
      const { start_url, icons } = await (await fetch(href)).json();
      const width = async ({ src }) =>
        (await createImageBitmap(await (await fetch(new URL(src, href))).blob())).width;
      return [new URL(start_url, href).href, await Promise.all(icons.map(width))];
    }""")
    assert (start, icons) == (f"{stack.url}/pub/", [192, 512])
    await expect(page.get_by_text("This browser is too old")).to_be_hidden()
    aged = True
    await page.reload()
    await expect(page.get_by_text("This browser is too old")).to_be_visible()
    await page.unroute_all(behavior="ignoreErrors")
