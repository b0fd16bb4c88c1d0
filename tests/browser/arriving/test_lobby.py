"""Filling a table, and choosing what it plays."""

import re

from playwright.async_api import expect

from tests.browser.support.steps import (
    button,
    choose_game,
    from_menu,
    join,
    knock,
    open_table,
    players,
    room_of,
    start,
    table_settings,
)
from tests.browser.support.translator import translate
from tests.browser.support.visitors import PHONE, assert_accessible


async def test_the_host_fills_the_table_and_a_guest_sees_every_choice(visit):
    host = await open_table(visit)
    await expect(host.get_by_text("works on this computer only")).to_be_visible()
    guest = await join(visit, host, "Bo", **PHONE)
    await choose_game(host, "Rush")
    async with table_settings(host) as settings:
        await settings.get_by_label("Allow the coach's hints").click()
    await expect(button(guest, "Rush")).to_have_attribute("aria-pressed", "true")
    async with table_settings(guest) as settings:
        await expect(settings).to_contain_text("hints are allowed. This table is private.")
        await expect(settings).to_contain_text("The dice are sealed")
    await expect(button(guest, "Start Farkle!")).to_be_hidden()

    await button(host, "Add a bot").click()
    await host.get_by_role("button", name="Tam the Stableboy").dblclick(delay=100)
    await button(guest, "Add a seat").click()
    await guest.get_by_label("Their name").fill("Cy")
    await guest.keyboard.press("Enter")
    await expect(players(host)).to_contain_text(["Ada", "Bo", "Tam", "Cy"])
    await choose_game(host, "Loaded Dice")
    await choose_game(host, "Zilch")
    await expect(players(host)).to_have_count(4)
    await assert_accessible(host)
    await assert_accessible(guest)

    await button(guest, "Remove Cy").click()
    await button(guest, "Remove").click()
    await expect(players(host)).to_have_count(3)
    await button(host, "Remove Bo").dblclick()
    await button(host, "Remove").dblclick()
    await expect(players(host)).to_contain_text(["Ada", "Tam"])
    await expect(host.get_by_role("alert")).to_have_count(0)
    await expect(guest.get_by_role("alert")).to_contain_text("The host has removed you")

    await knock(guest, "Bo")
    await button(guest, "Table settings").scroll_into_view_if_needed()
    await start(host)
    await expect(button(guest, "Roll 1 die")).to_be_visible()
    await expect(button(guest, "Menu")).to_be_in_viewport()


async def test_at_localhost_the_link_is_one_that_guests_can_reach_as_a_tunnel_comes_and_goes(visit):
    lan, tunnel = "http://192.168.1.20:8765", "https://one.trycloudflare.com"
    info = {"passphrase": False, "invite": "tunnel", "invite_url": tunnel}

    sockets = []

    def relay(socket):
        socket.connect_to_server()
        sockets.append(socket)

    async def prepare(page):
        await page.route_web_socket("**/ws", relay)
        await page.route("**/info", lambda route: route.fulfill(json=info))

    host = await open_table(visit, prepare=prepare)
    link = host.get_by_label("Invitation link", exact=True)
    await expect(link).to_have_value(f"{tunnel}/r/{room_of(host)}")
    await expect(host.get_by_text("warning page")).to_be_hidden()
    for invite, url, warnings in [("lan", lan, 1), ("tunnel", tunnel.replace("one", "two"), 0)]:
        info.update(invite=invite, invite_url=url)
        sockets[-1].send('{"type": "notice", "about": "info"}')
        await expect(link).to_have_value(f"{url}/r/{room_of(host)}")
        await expect(host.get_by_text("faraway friends is down")).to_have_count(warnings)
    await expect(host.get_by_role("img", name="QR code")).to_be_visible()
    await host.get_by_text("Show it on a television").click()
    await expect(host.get_by_text(f"two.trycloudflare.com/tv/{room_of(host)}")).to_be_visible()


async def test_the_host_arranges_a_patient_table_and_runs_it_without_playing(visit, raw):
    host = await open_table(visit, **PHONE)
    bo = await raw("join", room=room_of(host), name="Bo")
    await raw("join", room=room_of(host), name="Cy")
    await button(host, "Table settings").tap()
    await button(host, "Over days").tap()
    await button(host, "Arrange the seats").tap()
    await button(host, "Cy").tap()
    await button(host, "Bo").press("Space")
    await expect(host.get_by_text("Order of play: Cy, Bo, Ada").first).to_be_visible()
    await assert_accessible(host)
    await button(host, "Seat them so").press("Enter")
    await expect(players(host)).to_contain_text(["Cy", "Bo", "Ada"])
    await button(host, "Run the table without playing").press("Enter")
    await host.keyboard.press("Escape")
    await choose_game(host, "Rush")
    await expect(players(host)).to_have_count(2)
    await host.reload()
    await expect(host.get_by_role("heading", name="You run this table")).to_be_visible()
    await expect(host.get_by_text("Ada is watching")).to_have_count(0)
    await start(host)
    state = await bo.until(lambda state: state["phase"] == "playing")
    assert (state["patient"], state["rules"]) == (True, {"seating": "as_seated"})
    assert {seat["name"] for seat in state["players"]} == {"Cy", "Bo"}


async def test_the_host_changes_the_game_once_it_is_over_and_the_dice_hold_her_entropy(
    visit, raw, stack
):
    host = await open_table(visit)
    bo = await raw("join", room=room_of(host), name="Bo")
    await button(host, "Start Farkle!").click()
    state = await bo.until(lambda state: state["phase"] == "ordering")
    await bo.move()  # a game in which nobody threw leaves no record
    await bo.do("leave")
    await button(host, "Change the game").click()
    await choose_game(host, "High Roll")
    await expect(host.get_by_role("heading", name="How many dice?")).to_be_visible()
    await from_menu(host, "Change the game")
    await expect(players(host)).to_have_count(1)

    remembered = dict(await host.evaluate("JSON.parse(localStorage['farkle.entropy'])"))
    record = stack.get(f"/api/v1/games/{state['game']}").json()
    assert remembered[record["seed_hash"]] in [each["entropy"] for each in record["entropy"]]


async def test_a_translated_lobby_follows_a_table_that_grows_to_twelve(visit, raw):
    host = await open_table(visit, **PHONE)
    await expect(button(host, "Marathon")).to_be_in_viewport()
    await expect(button(host, "Start Farkle!")).to_be_in_viewport()
    await expect(host.get_by_text("Table code")).to_be_in_viewport()
    await translate(host)
    guests = [await raw("join", room=room_of(host), name=f"Guest {n}") for n in range(11)]
    await expect(players(host)).to_have_count(12)
    await expect(button(host, "Add a bot")).to_be_hidden()
    code = host.get_by_role("heading", level=1).get_by_text(room_of(host))
    await expect(code).to_have_css("font-family", re.compile('^"Alegreya Sans"'))

    await guests[0].close()
    await expect(players(host).nth(1)).to_have_text("Guest 0 Away")
    await choose_game(host, "Rush")
    await expect(host.locator(".lobby-game")).to_have_text("Rush")
    await button(host, "Copy link").tap()
    await expect(button(host, "Copied")).to_be_visible()
