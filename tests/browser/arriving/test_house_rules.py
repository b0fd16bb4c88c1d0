"""Families' own rule sheets, entered on a small phone."""

import re

from playwright.async_api import expect

from farkle.rules import PRESETS, score
from tests.browser.support.playing import BANK, ROLL, next_thing, send_move
from tests.browser.support.steps import button, host_as, open_table, players, room_of
from tests.browser.support.visitors import PHONE, assert_accessible

OWN_RULES = '"?preset=rush&target=3000"'
"""As the first release stored them."""


async def press(target):
    """By keyboard, which the guard against double taps doesn't hold up."""
    await target.press("Enter")


async def open_line(page, name):
    await expect(page.get_by_role("group", name="What scores")).to_have_attribute(
        "aria-busy", "false"
    )
    await press(page.get_by_role("button", name=re.compile(name)).last)


async def give_worth(page, points=None, way=None):
    dialog = page.get_by_role("dialog", name="What is it worth?")
    if way:
        await dialog.get_by_label(way).press("Space")
    if points:
        await dialog.get_by_label("Points", exact=True).fill(str(points))
    await press(button(dialog, "Done"))
    await expect(dialog).to_be_hidden()


async def save(page, watcher):
    """The rules that the table then plays by."""
    before = watcher.state.get("rules")
    await press(button(page, "Save the rules"))
    state = await watcher.until(lambda state: state.get("rules") != before)
    await expect(page.get_by_role("dialog")).to_have_count(0)
    return PRESETS[state["preset"]].but(state["rules"])


async def test_the_scoring_card_takes_each_sheets_lines(visit, raw):
    host = await open_table(visit, **PHONE)
    watcher = await raw("watch", room=room_of(host))
    await press(button(host, "Change the rules"))
    await open_line(host, "^1, 1, 1 1000")
    await give_worth(host, 1100)
    await expect(button(host, "1, 1, 1, 1 2200")).to_be_visible()
    for way in ("1000, 2000, 3000", "each die doubles"):
        await open_line(host, "four of a kind")
        await give_worth(host, way=way)
    await open_line(host, "five of a kind")
    await give_worth(host, 1000, "the face")
    await open_line(host, "Add a line")
    await open_line(host, "two triplets")
    await give_worth(host, way="each triple counts double")
    await open_line(host, "^1, 2, 3, 4, 5 straight")
    await press(button(host, "Take it away"))
    await open_line(host, "Add a line")
    for key in ("5", "3", "Give them a worth"):
        await press(button(host, key))
    await give_worth(host, 150)
    await expect(button(host, "3, 5 150")).to_be_visible()
    await assert_accessible(host)
    rules = await save(host, watcher)
    worths = {"111": 1100, "1111": 2200, "111111": 8800, "33333": 3000, "222666": 1600, "35": 150}
    assert {keep: score(keep, rules) for keep in worths} == worths
    assert rules.low_straight == 0

    await press(button(host, "Change the rules"))
    await press(button(host, "Reset"))
    await host.get_by_label("a set number of turns").press("Space")
    await expect(host.get_by_label("How many points win?")).to_be_hidden()
    await open_line(host, "four of a kind")
    await give_worth(host, 1000, "past the triple")
    rules = await save(host, watcher)
    assert [score(keep, rules) for keep in ("111", "2222", "66666")] == [1000, 1200, 2600]
    assert rules.turns == 10
    await expect(button(host, "Start Farkle!")).to_be_enabled()


async def test_named_rules_are_explained_remembered_and_carried_by_a_link(visit, raw):
    host = await open_table(visit, game="Classic", **PHONE)
    watcher = await raw("watch", room=room_of(host))
    await press(button(host, "Change the rules"))
    editor = host.get_by_role("dialog")
    await editor.get_by_label("How many points win?").fill("800")
    await editor.get_by_label("Opening score: how many").fill("1000")
    await expect(editor.get_by_role("alert")).to_contain_text("“Opening score” can't be above")
    for fold in await editor.locator("summary").all():
        await press(fold)
    for rule in ("get on the board", "Farkles cost", "further farkle", "below 0", "Confirm a line"):
        await editor.get_by_role("checkbox", name=rule).press("Space")
    await editor.get_by_label("hit exactly").press("Space")
    await editor.get_by_label("Tries with the last die").select_option("3")
    await editor.get_by_label("Wins at once").select_option(label="five of a kind")
    await editor.get_by_label("Dice", exact=True).select_option("5")
    await editor.get_by_label("A name for these rules").fill(" <b>Nan</b> ")
    await editor.get_by_label("What you enforce yourselves").fill("No blowing\non the dice.")
    await expect(editor.get_by_role("button", name="three pairs")).to_have_count(0)
    await assert_accessible(host)
    assert await save(host, watcher) == PRESETS["classic"].but(
        dict.fromkeys(("penalty_repeats", "floor", "confirm", "exact"), True),
        target=800,
        opening=0,
        farkle_penalty=500,
        last_die_tries=3,
        instant_win="five_of_a_kind",
        dice=5,
    )
    rules = watcher.state["rules"]
    changes = host.get_by_role("list", name="House rules")
    await expect(changes).to_contain_text("Target: 800 (usually 10000)")
    await press(button(host, "How to play"))
    for told in ("<b>Nan</b>", "No blowing on the dice.", "reach 800 exactly"):
        await expect(host.get_by_role("dialog")).to_contain_text(told)
    await host.keyboard.press("Escape")

    await press(button(host, "Other games"))
    await press(button(host, "Basic"))
    await press(button(host, "Keep them"))
    await expect(button(host, "Basic")).to_have_attribute("aria-pressed", "true")
    await expect(changes).to_contain_text("Dice: 5")
    await press(button(host, "Rush"))
    await press(button(host, "Play without them"))
    await expect(changes).to_have_count(0)
    await press(button(host, "Use “<b>Nan</b>”"))
    await expect(changes).to_contain_text("Dice: 5")
    await press(button(host, "Change the rules"))
    await press(host.locator("summary", has_text="Link to a new table"))
    link = await host.get_by_role("textbox", name="Link to a new table").input_value()

    cousin = await visit(link)
    await expect(cousin.get_by_role("list", name="House rules")).to_contain_text("Target: 800")
    await cousin.evaluate(f"localStorage['farkle.house-rules'] = '{OWN_RULES}'")
    await host_as(cousin, "Di")
    await expect(players(cousin)).to_contain_text(["Di"])
    carried = (await raw("watch", room=room_of(cousin))).state
    assert (carried["preset"], carried["rules"]) == ("classic", rules)
    assert await cousin.evaluate("localStorage['farkle.house-rules']") == OWN_RULES
    await cousin.goto(cousin.url.replace("/r/", "/tv/"))
    await expect(cousin.get_by_role("region", name="<b>Nan</b>")).to_contain_text("No blowing")


async def test_ten_turns_alone_remembers_the_best_score(visit):
    page = await visit("/alone", **PHONE)
    await press(button(page, "Ten turns"))
    await press(button(page, "Throw the dice"))
    # The page makes the first throw itself, and offers Roll until that has landed.
    await expect(page.get_by_text(re.compile(r"Traveller.? throws")).first).to_be_attached()
    while (thing := await next_thing(page)) != "over":
        if thing == "pick":
            await page.keyboard.press("a")
        await send_move(page, BANK if thing == "pick" else ROLL, press)
    best = page.get_by_text("A new best")
    points = re.search(r"\d+", await best.inner_text())[0]
    await page.goto(page.url.split("/r/")[0] + "/alone")
    await expect(page.get_by_text(f"Your best: {points}")).to_be_visible()
