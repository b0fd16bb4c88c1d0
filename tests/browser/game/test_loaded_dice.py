"""Loaded dice on the page: picking them, telling them apart in play, and checking them after."""

import re

import httpx
from playwright.async_api import expect

from farkle.rules import CATALOGUE, LOADED
from tests.browser.support.playing import ROLL, dice
from tests.browser.support.reviewing import as_shown, play_safe, second_socket
from tests.browser.support.steps import button, host_as, join, open_table, room_of, start
from tests.browser.support.visitors import PHONE, assert_accessible
from tests.support.player import in_step, play_until, to_move

SIX_KINDS = ["beacon", "lantern", "abbot", "gauntlet", "ferryman", "glove"]


def card(picker, kind):
    return picker.get_by_role("button", name=re.compile(f"^{CATALOGUE[kind].name} Price"))


def twins(turn):
    """The place of a 1 or a 5 that has another to its left."""
    thrown = turn["dice"]
    return next((at for at, n in enumerate(thrown) if n in (1, 5) and n in thrown[:at]), None)


async def test_dice_are_picked_within_the_budget_seen_by_all_and_remembered(stack, visit):
    ada = await open_table(visit, game="Loaded Dice", **PHONE)
    bo = await join(visit, ada, "Bo")
    await button(ada, "Pick your dice").tap()
    picker = ada.get_by_role("dialog")
    await expect(picker.locator(".die-card")).to_have_count(len(CATALOGUE) - 1)
    looks = await picker.locator(".die-card .pips").evaluate_all(
        "all => all.map((die) => die.style.backgroundImage)"
    )
    assert len(set(looks) - {""}) == len(CATALOGUE) - 1

    count, left = divmod(LOADED.dice_budget, CATALOGUE["beacon"].price)
    for _ in range(count):
        await card(picker, "beacon").tap()
    await card(picker, "beacon").tap(force=True)
    await expect(picker.get_by_role("alert")).to_contain_text("more than is left")
    picked = ["beacon"] * count + ["plain"] * (6 - count)
    async with httpx.AsyncClient(trust_env=False, timeout=30) as client:
        worth = (await client.post(f"{stack.url}/api/v1/dice/worth", json={"dice": picked})).json()
    figures = [str(left), as_shown(worth["farkle"]), f"{worth['turn']:.0f}"]
    await expect(picker.get_by_role("definition")).to_have_text(figures)
    await assert_accessible(ada)

    await button(bo, re.compile(f"Look at the dice of .?Ada.?: {count} × Beacon")).click()
    await expect(bo.get_by_role("dialog").get_by_role("definition")).to_have_text(figures[1:])

    await bo.goto(f"{stack.url}/tv/{room_of(ada)}")
    await expect(bo.get_by_role("img", name=re.compile(f"^{count} × Beacon"))).to_be_in_viewport()

    await ada.goto(f"{stack.url}/?preset=loaded")
    await host_as(ada, "Ada")
    await expect(button(ada, re.compile(f"Pick dice for .*: {count} × Beacon"))).to_be_visible()


async def test_the_die_that_is_tapped_is_the_one_kept_and_the_review_checks_it(stack, visit, raw):
    page = await open_table(visit, game="Loaded Dice", **PHONE)
    bo = await raw("join", room=room_of(page), name="Bo")
    ada = await second_socket(stack, page)
    await ada.do("configure", rules={"dice_budget": 1000, "target": 2000}, hints=True)
    await ada.do("loadout", dice=SIX_KINDS)
    await start(page)
    while True:
        state = await in_step([ada, bo])
        if state["phase"] == "finished":
            await ada.do("start")
        elif (player := to_move([ada, bo], state)) is ada and (place := twins(state["turn"])):
            break
        else:
            await play_safe(player)

    kept = f"{state['turn']['dice'][place]} ({CATALOGUE[SIX_KINDS[place]].name})"
    await expect(page.get_by_role("region", name="The coach")).to_contain_text("estimate")
    await expect(page.locator("[data-points-at]")).to_be_visible()
    await dice(page).nth(place).tap()
    await expect(page.get_by_role("status").filter(has_text=f"Lifted: {kept}.")).to_be_attached()
    await button(page, ROLL).tap()
    await expect(page.get_by_role("group", name="Set aside").get_by_label(kept)).to_be_visible()
    left = [CATALOGUE[kind].name for at, kind in enumerate(SIX_KINDS) if at != place]
    for at, name in enumerate(left):
        die = page.locator(".throw .die").nth(at)
        await expect(die).to_have_accessible_name(re.compile(rf"\({name}\)$"))

    state = await play_until([ada, bo])
    await ada.close()
    await page.goto(f"{stack.url}/g/{state['game']}")
    check = page.get_by_role("region", name="Were the dice fair?")
    await expect(check).to_contain_text("from the seed and its weights, and agrees")
    await expect(check).to_contain_text("weights are those of this tavern’s dice")
    await expect(check).not_to_contain_text("Failed")
    # Practice must get the loaded dice with the position, or it would advise on plain ones.
    studies = page.get_by_role("link", name="Study this position")
    await expect(studies.and_(page.locator(':not([href*="beacon"])'))).to_have_count(0)


async def test_a_game_against_a_bot_waits_for_the_dice_and_the_host_picks_the_bots(visit):
    page = await visit(**PHONE)
    await button(page, "Play alone").tap()
    await button(page, "Play a bot").tap()
    await page.get_by_role("combobox", name="Game").select_option("loaded")
    await page.get_by_role("button", name="Old Corvin").tap()
    await expect(
        page.get_by_text(re.compile(r"No loaded dice yet: .?Traveller.?$"))
    ).to_be_visible()

    await page.get_by_role("button", name=re.compile("Pick dice for .?Old Corvin")).tap()
    await button(page, "All plain").tap()
    await card(page, "turnip").tap()
    await button(page, "Done").tap()
    await expect(button(page, re.compile("Corvin.?: 1 × Turnip, 5 × Plain Die"))).to_be_visible()
