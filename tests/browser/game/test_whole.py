"""Whole games, played as people play them: by mouse, by touch and by ear."""

import asyncio
import re

from playwright.async_api import Locator, expect

from tests.browser.support.playing import (
    dice,
    headline,
    make_move,
    next_thing,
    play_to_the_end,
    scores,
)
from tests.browser.support.steps import button, join, open_table, room_of, start
from tests.browser.support.visitors import PHONE, assert_accessible

SMALL = {"viewport": {"width": 360, "height": 640}}
SIDEWAYS = {"viewport": {"width": 844, "height": 390}}

# All that a screen reader would say of the game, and nothing else of the page.
LISTEN = """() => {
  window.heard = [];
  const note = (changes) => changes.forEach(({addedNodes}) =>
    addedNodes.forEach((node) => heard.push(node.textContent)));
  for (const region of document.querySelectorAll("main [role=log], main [role=status]")) {
    heard.push(region.textContent);
    new MutationObserver(note).observe(region, {childList: true, subtree: true});
  }
}"""


async def against_a_bot(visit, **options):
    page = await open_table(visit, game="Rush", **options)
    await button(page, "Add a bot").click()
    await page.get_by_role("button", name="Tam the Stableboy").click()
    await start(page)
    return page


def result(state):
    """The winner's name and everyone's score, as the server has them."""
    winner = next(seat["name"] for seat in state["players"] if seat["id"] in state["winners"])
    return winner, {seat["name"]: seat["score"] for seat in state["players"]}


async def final_state(raw, page):
    onlooker = await raw("watch", room=room_of(page))
    return onlooker.state


async def test_three_browsers_click_through_a_rush_and_start_another(visit, raw):
    ada = await open_table(visit, game="Rush")
    pages = [ada, await join(visit, ada, "Bo", **SMALL), await join(visit, ada, "Cy", **SIDEWAYS)]
    await start(ada)
    await asyncio.gather(*map(play_to_the_end, pages))

    winner, totals = result(await final_state(raw, ada))
    assert totals[winner] >= 2000
    for page in pages:
        await expect(headline(page)).to_have_text(f"{winner} wins!")
        assert await scores(page) == totals
    await expect(button(pages[1], "Play Again")).to_have_count(0)

    await button(ada, "Play Again").click()
    for page in pages:
        await expect(button(page, "Roll 1 die")).to_be_enabled()
        assert set((await scores(page)).values()) == {0}
        wins = page.get_by_role("region", name="Wins").get_by_role("listitem")
        await expect(wins.filter(has_text=winner)).to_have_text(f"{winner} 1")


async def test_a_phone_plays_a_game_by_touch(visit, raw):
    page = await against_a_bot(visit, **PHONE)
    while (thing := await next_thing(page)) == "roll":
        await make_move(page, thing, Locator.tap)

    for target in await dice(page).all() + await page.locator("main .button").all():
        box = await target.bounding_box()
        assert min(box["width"], box["height"]) >= 44, await target.evaluate("(it) => it.outerHTML")
    await expect(button(page, re.compile("^Roll"))).to_be_in_viewport(ratio=1)
    await assert_accessible(page)

    await play_to_the_end(page, Locator.tap)
    winner, totals = result(await final_state(raw, page))
    await expect(headline(page)).to_have_text(f"{winner} wins!")
    assert await scores(page) == totals
    await assert_accessible(page)


async def test_a_game_is_played_by_keys_from_what_the_live_regions_say(visit, raw):
    page = await against_a_bot(visit)
    await page.evaluate(LISTEN)
    story = []

    async def hear(pattern):
        """Everything said since last time, once it holds this."""
        said = "(pattern) => heard.join(' ').match(pattern) && heard.splice(0).join(' ')"
        handle = await page.wait_for_function(said, arg=pattern, polling=30)
        story.append(await handle.json_value())
        return story[-1]

    while " wins!" not in (news := await hear("Press R|Scoring dice| wins!")):
        if "Scoring dice" not in news:
            few_left = re.search(r"Press B: Bank \d+\. Press R: Roll [123] \w+\.\s*$", news)
            await page.keyboard.press("b" if few_left else "r")
            continue
        thrown = re.findall(r"Ada throws ([\d, ]+)\.", news)[-1].split(", ")
        offered = re.findall(r"key (\d) for a (\d)", news.rpartition("Scoring dice")[2])
        assert all(thrown[int(key) - 1] == face for key, face in offered)
        keys = [key for key, face in offered if face in "15" or thrown.count(face) >= 3]
        for key in keys:
            await page.keyboard.press(key)
        lifted = ", ".join(sorted(thrown[int(key) - 1] for key in keys))
        choice = await hear(rf"Lifted: {lifted}\. Press B: Bank \d+\. Press R: Roll \d")
        await page.keyboard.press("r" if re.search(r"Roll [456] dice\.\s*$", choice) else "b")

    winner, totals = result(await final_state(raw, page))
    await expect(headline(page)).to_have_text(f"{winner} wins!")
    told = " ".join(story)
    assert f"{winner} wins!" in told
    assert re.findall(rf"{winner} banks \d+, and has (\d+)", told)[-1] == str(totals[winner])
