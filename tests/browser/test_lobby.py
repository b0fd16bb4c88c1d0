"""Filling a table, and choosing what it plays."""

from playwright.async_api import expect

from tests.browser.steps import (
    button,
    choose_game,
    from_menu,
    join,
    knock,
    open_table,
    players,
    room_of,
    start,
)
from tests.browser.visitors import PHONE, assert_accessible


async def test_the_host_fills_the_table_and_a_guest_sees_every_choice(visit):
    host = await open_table(visit)
    await expect(host.get_by_text("works on this computer only")).to_be_visible()
    guest = await join(visit, host, "Bo", **PHONE)
    await choose_game(host, "Rush")
    await host.get_by_label("Allow the coach's hints").click()
    await expect(button(guest, "Rush")).to_have_attribute("aria-pressed", "true")
    await expect(guest.get_by_text("hints are allowed. This table is private.")).to_be_visible()
    await expect(button(guest, "Start Farkle!")).to_be_hidden()

    await button(host, "Add a bot").click()
    await host.get_by_role("button", name="Pip the Potboy").dblclick()
    await button(guest, "Add a seat").click()
    await guest.get_by_label("Their name").fill("Cy")
    await guest.keyboard.press("Enter")
    await expect(players(host)).to_contain_text(["Ada", "Bo", "Pip", "Cy"])
    await button(host, "Duel").click()
    await expect(host.get_by_role("alert")).to_contain_text("too few seats for everyone here")
    await assert_accessible(host)
    await assert_accessible(guest)

    await button(guest, "Remove Cy").click()
    await expect(players(host)).to_have_count(3)
    await button(host, "Remove Bo").click()
    await expect(guest.get_by_role("alert")).to_contain_text("The host has removed you")

    await knock(guest, "Bo")
    await guest.get_by_text("The dice are sealed").scroll_into_view_if_needed()
    await start(host)
    await expect(button(guest, "Roll 1 die")).to_be_visible()
    await expect(button(guest, "Menu")).to_be_in_viewport()


async def test_at_localhost_the_link_is_one_that_guests_can_reach(visit):
    invite_url = "http://192.168.1.20:8765"
    info = {"passphrase": False, "invite": "lan", "invite_url": invite_url}
    host = await open_table(
        visit, prepare=lambda page: page.route("**/info", lambda route: route.fulfill(json=info))
    )
    link = host.get_by_label("Invitation link", exact=True)
    await expect(link).to_have_value(f"{invite_url}/r/{room_of(host)}")
    await expect(host.get_by_role("img", name="QR code")).to_be_visible()


async def test_house_rules_are_shown_remembered_and_carried_by_a_link(visit, raw):
    host = await open_table(visit, game="Classic")
    await button(host, "Change the rules").click()
    editor = host.get_by_role("dialog")
    await editor.get_by_label("Dice", exact=True).select_option("5")
    await expect(editor.get_by_role("checkbox", name="Three pairs")).to_be_disabled()
    await editor.get_by_label("Piggyback").check()
    await editor.get_by_label("Target").fill("800")
    await editor.get_by_label("Opening score: points").fill("1000")
    await button(editor, "Save the rules").click()
    await expect(editor.get_by_role("alert")).to_contain_text("can't be above the target")
    await assert_accessible(host)
    await editor.get_by_role("checkbox", name="Opening score").uncheck()
    await button(editor, "Save the rules").click()
    changes = host.get_by_role("list", name="House rules")
    await expect(changes).to_contain_text("Target: 800 (usually 10000)")
    rules = (await raw("watch", room=room_of(host))).state["rules"]
    assert rules.items() >= {"dice": 5, "target": 800, "piggyback": True, "opening": 0}.items()

    await choose_game(host, "Rush")
    await expect(changes).to_be_hidden()
    await button(host, "Use our house rules").click()
    await host.get_by_text("Link to a new table with these rules").click()
    link = await host.get_by_role("textbox", name="Link to a new table").input_value()

    cousin = await visit(link)
    await expect(cousin.get_by_role("list", name="House rules")).to_contain_text("Target: 800")
    await knock(cousin, "Di")
    await expect(players(cousin)).to_contain_text(["Di"])
    carried = (await raw("watch", room=room_of(cousin))).state
    assert (carried["preset"], carried["rules"]) == ("classic", rules)


async def test_the_host_changes_the_game_once_it_is_over_and_the_dice_hold_her_entropy(
    visit, raw, stack
):
    host = await open_table(visit)
    bo = await raw("join", room=room_of(host), name="Bo")
    await button(host, "Start Farkle!").click()
    state = await bo.until(lambda state: state["phase"] == "ordering")
    await bo.do("leave")
    await button(host, "Change the game").click()
    await choose_game(host, "High Roll")
    await expect(host.get_by_role("heading", name="How many dice?")).to_be_visible()
    await from_menu(host, "Change the game")
    await expect(players(host)).to_have_count(1)

    remembered = dict(await host.evaluate("JSON.parse(localStorage['farkle.entropy'])"))
    record = stack.get(f"/api/v1/games/{state['game']}").json()
    assert remembered[record["seed_hash"]] in [each["entropy"] for each in record["entropy"]]
