"""Watchers, extra chairs, second tabs, the big screen and talk."""

import re

from playwright.async_api import expect

from tests.browser.support.steps import (
    button,
    from_menu,
    knock,
    open_table,
    players,
    room_of,
    scores,
    start,
)
from tests.browser.support.visitors import INSECURE_HOST, PHONE, assert_accessible

MARKUP = "<img src=x onerror=f()>"


async def test_a_latecomer_watches_until_the_host_draws_up_a_chair(visit, raw):
    host = await open_table(visit)
    await raw("join", room=room_of(host), name="Bo")
    await start(host)

    late = await visit(host.url, **PHONE)
    await expect(late.get_by_role("heading", name="A game is under way")).to_be_visible()
    await late.get_by_label("Your name").fill("Cy")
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


async def test_giving_a_seat_away_asks_first_and_a_watcher_can_be_kept_out(visit, raw):
    host = await open_table(visit, **PHONE)
    bo = await raw("join", room=room_of(host), name="Bo")
    await bo.close()
    await raw("watch", room=room_of(host), name="Cy")
    await button(host, "Offer a chair").tap()
    menu = host.get_by_role("dialog")
    await button(menu, "Give them Bo’s seat").dblclick()
    await expect(menu.get_by_role("alert")).to_contain_text("Bo will lose them")
    await button(menu, "Give the seat").tap()
    await expect(players(menu)).to_have_text(["Ada Host · you", "Bo"])

    nameless = await visit(host.url)
    await button(nameless, "Just watch").click()
    await nameless.get_by_role("region", name="You are watching").get_by_label("name").fill("Di")
    await button(nameless, "Take a seat").click()
    await expect(players(menu)).to_contain_text(["Ada", "Bo", "Di"])
    await from_menu(nameless, "Leave the table")
    await expect(button(nameless, "Play with friends")).to_be_visible()
    await nameless.goto(host.url)
    await nameless.get_by_label("Your name").clear()
    await button(nameless, "Just watch").click()
    await button(menu, "Remove Onlooker 1").tap()
    await button(menu, "Remove and keep out").tap()
    await expect(nameless.get_by_role("alert")).to_contain_text("The host has removed you")
    await nameless.reload()
    await expect(nameless.get_by_role("alert")).to_contain_text("The host has removed you")
    await knock(nameless, "Di")
    await expect(nameless.get_by_text("The host has barred you")).to_be_visible()
    await menu.get_by_label("Lock the table").click()
    await expect(menu.get_by_label("Lock the table")).to_be_checked()


async def test_on_a_phone_one_tap_confirms_who_is_back_and_nothing_covers_the_game(visit, raw):
    host = await open_table(visit, **PHONE)
    bo = await raw("join", room=room_of(host), name="Bo")
    await start(host)
    await bo.do("chat", text="My battery is going. " * 15)
    await assert_game_uncovered(host, ".notification-speech")
    await bo.close()
    await expect(host.get_by_text("Away").first).to_be_attached()

    returned = await visit(host.url)
    await knock(returned, "bo")
    await button(returned, "Yes, that’s me").click()
    await expect(returned.get_by_text("once the host confirms")).to_be_visible()
    await returned.reload()
    await expect(returned.get_by_text("once the host confirms")).to_be_visible()
    await assert_game_uncovered(host, ".notification-offer")
    await expect(host.locator(".notification-offer")).to_contain_text("Is Bo back")
    await button(host.locator(".notification-offer"), "Yes, seat them").tap()
    await expect(button(returned, "Roll 1 die")).to_be_visible()
    await expect(scores(returned)).to_have_count(2)

    await host.get_by_role("button", name="Chat").tap()
    await assert_game_uncovered(host, ".chat")
    await expect(host.get_by_role("textbox", name="Message")).to_be_in_viewport(ratio=1)


async def assert_game_uncovered(page, selector):
    """The whole table and its buttons are on the screen, and `selector` lies over neither."""
    await expect(page.locator(selector)).to_be_visible()
    cover = await page.locator(selector).bounding_box()
    for part in (page.locator(".game-stage"), page.locator(".game-controls")):
        await expect(part).to_be_in_viewport(ratio=0.99)
        box = await part.bounding_box()
        assert cover["y"] + cover["height"] <= box["y"] or cover["y"] >= box["y"] + box["height"]


async def test_a_lone_host_of_bots_gets_her_seat_back_from_another_browser(visit, raw):
    ada = await raw("create", name="Ada")
    await ada.do("add_bot", level="novice")
    onlooker = await raw("watch", room=ada.room)
    await ada.close()
    await onlooker.until(lambda state: not state["players"][0]["connected"])
    page = await visit(f"/r/{ada.room}")
    await knock(page, "Ada")
    await button(page, "Yes, that’s me").click()
    await expect(players(page)).to_contain_text(["Ada Host · you", "Tam"])


async def test_a_claim_that_nobody_can_confirm_counts_down_and_outlasts_a_lost_place(visit, raw):
    ada = await raw("create", name="Ada")
    bo = await raw("join", room=ada.room, name="Bo")
    onlooker = await raw("watch", room=ada.room)
    await ada.close()
    await bo.close()
    await onlooker.until(lambda state: not any(seat["connected"] for seat in state["players"]))
    page = await visit(f"/r/{ada.room}")
    await knock(page, "bo")
    await button(page, "Yes, that’s me").click()
    await expect(page.get_by_role("timer")).to_have_text(re.compile(r"after a wait\. \d+ s$"))

    # Without its token the tab is a stranger again, as it is once a watcher's place has lapsed.
    before = await onlooker.until(lambda state: len(state["watchers"]) == 2)
    await page.evaluate("localStorage.clear(); sessionStorage.removeItem('farkle.token')")
    await page.context.clear_cookies()
    await page.reload()
    state = await onlooker.until(lambda state: state["watchers"][-1] not in before["watchers"])
    assert state["watchers"][-1]["claims"] == bo.id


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
    lines = ("low_straight", "high_straight", "full_straight", "three_pairs", "four_and_pair")
    more = ("two_triplets", "full_house", "nothing", "opening", "min_bank", "farkle_penalty")
    rules = dict.fromkeys(lines + more, 650) | {"piggyback": True, "ending": "overtime_on_two"}
    host = await raw("create", name="Ada", rules=rules)
    home = stack.url.replace("127.0.0.1", INSECURE_HOST)
    screen = await visit(f"{home}/tv/{host.room}", viewport={"width": 1920, "height": 1080})
    await expect(screen.get_by_role("img", name="QR code")).to_be_visible()
    await expect(screen.get_by_text(f"/r/{host.room}")).to_be_visible()
    await expect(screen.get_by_role("list", name="House rules")).to_be_in_viewport(ratio=1)
    await expect(screen.get_by_text(f"/r/{host.room}")).to_be_in_viewport(ratio=1)
    await assert_accessible(screen)
    await host.do("add_seat", name="Bo")
    await host.do("start")
    await expect(scores(screen)).to_contain_text(["Ada", "Bo"])
    await expect(screen.get_by_role("img", name="QR code")).to_be_in_viewport(ratio=1)
    await host.do("configure", locked=True)
    await screen.reload()
    await expect(scores(screen)).to_contain_text(["Ada", "Bo"])
    assert [watcher["name"] for watcher in host.state["watchers"]] == [""]
