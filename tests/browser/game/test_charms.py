"""A charm on the page: allowed, picked, explained, used, seen by the table and checked after."""

import re

from playwright.async_api import expect

from farkle.rules import CHARMS
from tests.browser.support.playing import dice
from tests.browser.support.reviewing import play_safe, second_socket
from tests.browser.support.steps import button, open_table, room_of, start
from tests.browser.support.visitors import PHONE, assert_accessible
from tests.support.player import in_step, play_until, to_move


async def test_a_charm_is_picked_used_and_checked(stack, visit, raw):
    page = await open_table(visit, game="Loaded Dice", **PHONE)
    bo = await raw("join", room=room_of(page), name="Bo")
    await button(page, "Allow charms").tap()
    await button(page, "Pick your dice").tap()
    picker = page.get_by_role("dialog")
    await button(picker, "Charms").tap()
    await button(picker, re.compile("^Copper Feather")).tap()
    left = 100 - CHARMS["copper_feather"].price
    await expect(picker.get_by_role("definition").first).to_have_text(str(left))
    await assert_accessible(page)
    await button(picker, "Done").tap()
    await bo.until(lambda state: state["players"][0].get("charm") == "copper_feather")

    ada = await second_socket(stack, page)
    await ada.do("configure", rules={"target": 2000, "opening_die": False})
    await start(page)
    while not (state := await in_step([ada, bo]))["turn"].get("charm"):
        await play_safe(to_move([ada, bo], state))

    await expect(page.get_by_text(re.compile("Lift up to 2 dice to throw again"))).to_be_visible()
    for lifted in await page.locator(".die[aria-pressed=true]").all():
        await lifted.tap()
    await dice(page).nth(2).tap()
    await button(page, re.compile(rf"1 use left Throw {state['turn']['dice'][2]} again")).tap()
    await bo.until(lambda state: state["players"][0]["charm_uses"] == 0)
    await expect(page.get_by_role("img", name="Copper Feather, used up").first).to_be_visible()
    await expect(page.get_by_role("log")).to_contain_text("charm throws dice again")

    state = await play_until([ada, bo])
    await ada.close()
    await page.goto(f"{stack.url}/g/{state['game']}")
    await expect(button(page, "The dice check out")).to_be_visible()
