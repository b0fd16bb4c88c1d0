"""Watchers, extra chairs, second tabs, the big screen and talk."""

from playwright.async_api import expect

from tests.browser.steps import (
    button,
    from_menu,
    knock,
    open_table,
    players,
    room_of,
    scores,
    start,
)
from tests.browser.visitors import INSECURE_HOST, PHONE, assert_accessible

MARKUP = "<img src=x onerror=f()>"


async def test_a_latecomer_watches_until_the_host_draws_up_a_chair(visit, raw):
    host = await open_table(visit)
    await raw("join", room=room_of(host), name="Bo")
    await start(host)

    late = await visit(host.url, **PHONE)
    await knock(late, "Cy")
    await expect(late.get_by_role("alert")).to_contain_text("A game is under way")
    await button(late, "Watch").tap()
    await expect(scores(late)).to_have_count(2)
    await late.reload()
    await expect(late.get_by_role("heading", name="You are watching")).to_be_visible()
    await assert_accessible(late)

    await button(host.get_by_role("region", name="Cy is watching"), "A chair now, from 0").click()
    await expect(scores(late)).to_have_count(3)
    await expect(late.get_by_role("heading", name="You are watching")).to_be_hidden()

    await from_menu(host, "Pause the game")
    await expect(late.get_by_role("heading", name="The game is paused")).to_be_visible()
    await from_menu(host, "Remove Cy")
    await assert_accessible(host)
    await button(host, "Remove").click()
    await expect(late.get_by_role("alert")).to_contain_text("The host has removed you")


async def test_the_host_gives_a_seat_back_at_a_full_table(visit, raw):
    host = await open_table(visit, game="Duel", **PHONE)
    bo = await raw("join", room=room_of(host), name="Bo")
    await bo.close()

    returned = await visit(host.url)
    await knock(returned, "Bo again")
    await expect(returned.get_by_role("alert")).to_contain_text("Every seat at this table is taken")
    await button(returned, "Watch").click()
    await button(host, "Offer a chair").tap()
    await button(host.get_by_role("dialog"), "Give them Bo’s seat").tap()
    await expect(players(returned)).to_have_text(["Ada Host", "Bo you"])


async def test_a_second_tab_is_the_same_player_until_it_chooses_not_to_be(visit):
    first = await open_table(visit)
    second = await first.context.new_page()
    await second.goto(first.url)
    await expect(players(second)).to_have_text(["Ada Host · you"])
    await button(second, "Join as someone else").click()
    await knock(second, "Bo")
    await expect(players(first)).to_have_text(["Ada Host · you", "Bo"])
    for page, seen in [(first, ["Ada Host · you", "Bo"]), (second, ["Ada Host", "Bo you"])]:
        await page.reload()
        await expect(players(page)).to_have_text(seen)


async def test_names_and_chat_stay_text_and_a_talker_can_be_muted(visit, raw):
    page = await open_table(visit, name="<b>Ada</b> 🎲")
    rogue = await raw("join", room=room_of(page), name=MARKUP)
    cy = await raw("join", room=room_of(page), name="Cy")
    await expect(players(page)).to_contain_text(["<b>Ada</b> 🎲", MARKUP, "Cy"])
    await rogue.do("chat", text="<script>f()</script>")
    await button(page, "Chat, 1 unread").click()
    log = page.get_by_role("log", name="Chat")
    await expect(log).to_have_text(f"{MARKUP} <script>f()</script>")
    await expect(page.locator("#root img, #root script")).to_have_count(0)

    await page.keyboard.type("Good evening\n")
    await cy.hears(lambda message: "Good evening" in str(message.get("events")))
    await page.get_by_text("Mute", exact=True).click()
    await page.get_by_label(f"Mute {MARKUP}").check()
    await rogue.do("chat", text="Unheard")
    await cy.do("toast", cheer="cheers")
    await expect(log.get_by_role("paragraph")).to_contain_text(["Good evening", "Cy Cheers!"])
    await expect(log).not_to_contain_text(MARKUP)
    await assert_accessible(page)
    await page.get_by_label("Mute everyone").check()
    await expect(log.get_by_role("paragraph")).to_have_count(1)
    await button(page, "Bad luck!").click()
    await cy.hears(lambda message: "bad_luck" in str(message.get("events")))


async def test_the_big_screen_shows_the_way_in_and_takes_no_seat(visit, raw, stack):
    host = await raw("create", name="Ada")
    home = stack.url.replace("127.0.0.1", INSECURE_HOST)
    screen = await visit(f"{home}/tv/{host.room}", viewport={"width": 1920, "height": 1080})
    await expect(screen.get_by_role("img", name="QR code")).to_be_visible()
    await expect(screen.get_by_text(f"/r/{host.room}")).to_be_visible()
    await assert_accessible(screen)
    await host.do("add_seat", name="Bo")
    await host.do("start")
    await expect(scores(screen)).to_contain_text(["Ada", "Bo"])
    await expect(screen.get_by_role("img", name="QR code")).to_be_in_viewport(ratio=1)
    assert [watcher["name"] for watcher in host.state["watchers"]] == [""]
