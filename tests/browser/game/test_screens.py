"""The table on small screens, and in browsers that recolour or translate it."""

import time

from playwright.async_api import expect

from tests.browser.support.playing import dice, headline
from tests.browser.support.staging import Stage, turn
from tests.browser.support.steps import button
from tests.browser.support.translator import translate
from tests.browser.support.visitors import PHONE, assert_accessible

SIX = turn("152346", {"1": 100, "5": 50, "15": 150, "123456": 1500}, points=1250)
FULL_TRAY = turn("5", {"5": 50}, aside=["1", "5", "1", "5", "1"], points=10400)

# The pairs of which one lies over the other. Dice and plates must also be on the screen.
COVERED = """() => {
  const all = (selector) => [...document.querySelectorAll(selector)]
    .filter((each) => each.checkVisibility({visibilityProperty: true}));
  const overlap = (one, other) => {
    const [a, b] = [one, other].map((each) => each.getBoundingClientRect());
    return Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
      && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  };
  const pairs = (ones, others) => all(ones).flatMap((one) => all(others)
    .filter((other) => other !== one && overlap(one, other))
    .map((other) => `${one.className} ${one.innerText} over ${other.className}`));
  const offScreen = all(".seat-plate, .throw .die").filter((each) => {
    const {left, right} = each.getBoundingClientRect();
    return left < 0 || right > innerWidth;
  });
  return [
    ...pairs(".tray, .moment-farkle", ".throw .die-top, .seat-caption"),
    ...pairs(".seat-plate", ".throw .die-top, .seat-plate"),
    ...offScreen.map((each) => `${each.className} off the screen`),
  ];
}"""
CUT_NAMES = """(all) => all.filter((name) => name.scrollHeight > name.clientHeight + 3
  || name.scrollWidth > name.clientWidth).map((name) => name.innerText)"""


async def test_nothing_on_a_phone_covers_a_die_a_score_or_the_clock(visit, raw):
    stage = await Stage.open(visit, raw, **PHONE)
    page = stage.page
    for width, height in ((360, 640), (390, 844), (844, 390)):
        await page.set_viewport_size({"width": width, "height": height})
        for count, mover in ((2, "s1"), (8, "s3"), (8, "s1"), (12, "s6"), (12, "s0")):
            where = (width, count, mover)
            for position in (FULL_TRAY, SIX):
                stage.show(players=stage.seats(count), waiting_for=[mover], turn=position)
                await expect(dice(page)).to_have_count(len(position["dice"]))
                assert await page.evaluate(COVERED) == [], where
            stage.show(
                {"type": "rolled", "player": mover, "dice": [2, 3, 4, 6, 6, 2]},
                {"type": "farkled", "player": mover, "lost": 1250},
                turn=turn(),
            )
            await expect(page.locator(".moment-farkle")).to_be_visible()
            assert await page.evaluate(COVERED) == [], where
            assert await page.locator(".seat-name").evaluate_all(CUT_NAMES) == [], where
            await page.keyboard.press("Escape")

    await page.set_viewport_size({"width": 360, "height": 640})
    now = int(time.time() * 1000)
    last_round = {"closer": "s1", "to_beat": 4200, "to_survive": 4250, "remaining": ["s0"]}
    for reason, said in (("away", "is away"), ("turn_clock", "Time left")):
        countdown = {"seat": "s0", "reason": reason, "since": now, "until": now + 600_000}
        stage.show(turn=SIX, last_round=last_round, countdown=countdown)
        await expect(page.get_by_role("timer")).to_contain_text(said)
        await expect(page.get_by_role("timer")).to_be_in_viewport(ratio=1)

    await dice(page).first.tap()
    await expect(button(page, "Bank 1350")).to_contain_text("Loses")
    await expect(page.locator(".notice-strip").first).to_contain_text("needs 750 more")
    tick = await page.locator(".die-mark").bounding_box()
    top_face = await page.locator("[data-lifted] .die-top").bounding_box()
    assert tick["y"] > top_face["y"] + top_face["height"] * 0.9
    await assert_accessible(page)

    # A desktop's window at 400% zoom.
    await page.set_viewport_size({"width": 320, "height": 256})
    for place in range(1, 6):
        await dice(page).nth(place).tap()
    await expect(button(page, "Bank 2750")).not_to_contain_text("Loses")
    await assert_accessible(page)


async def test_a_short_phone_shows_a_first_turn_whole_and_a_bubble_takes_its_own_tap(visit, raw):
    stage = await Stage.open(visit, raw, **PHONE | {"viewport": {"width": 360, "height": 560}})
    page = stage.page
    for count in (2, 6):
        stage.show(players=stage.seats(count), waiting_for=["s0"], turn=SIX)
        await expect(page.locator(".seat-plate")).to_have_count(count)
        await expect(dice(page)).to_have_count(6)
        assert await page.evaluate(COVERED) == []
    for part in ("[aria-keyshortcuts=B]", "[aria-keyshortcuts=R]", ".personal-note p"):
        await expect(page.locator(part)).to_be_in_viewport(ratio=1)

    mute = page.locator(".game-menu [aria-pressed]")
    place = await mute.bounding_box()
    stage.show({"type": "chat", "player": "s1", "name": "Bo", "text": "Roll on!"})
    await expect(page.locator(".notification-speech")).to_be_visible()
    await page.touchscreen.tap(place["x"] + 20, place["y"] + 20)
    await expect(page.get_by_role("textbox")).to_be_attached()
    await expect(mute).to_have_attribute("aria-pressed", "false")


async def test_a_small_television_shows_all_of_a_game_at_once(visit, raw):
    host = await raw("create", name="Ada", players=["Ada", "Bo", "Cy", "Di"], start=True)
    page = await visit(f"/tv/{host.room}", viewport={"width": 960, "height": 540})
    for part in ("Scores", "Tavern talk", "Invite friends"):
        await expect(page.get_by_role("region", name=part)).to_be_in_viewport(ratio=1)


async def test_the_table_holds_under_a_forced_dark_theme_and_a_translator(visit, raw):
    # A browser that darkens pages also asks them for a dark theme.
    stage = await Stage.open(visit, raw, color_scheme="dark", **PHONE)
    page = stage.page
    stage.show(players=stage.seats(2), waiting_for=["s0"], turn=SIX)
    await expect(dice(page)).to_have_count(6)
    bone = await dice(page).first.screenshot()
    tools = await page.context.new_cdp_session(page)
    await tools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert await dice(page).first.screenshot() == bone

    await translate(page, capitals=True)
    await dice(page).first.tap()
    await expect(page.locator("[aria-keyshortcuts=B]")).to_have_text("BANK 1350")
    await expect(page.locator(".seat[aria-current] .seat-plate")).to_have_text("Ada2150 +1350")
    stage.show(players=stage.seats(2, s0={"score": 3500}), waiting_for=["s1"], turn=turn())
    await expect(headline(page)).to_have_text("Wilhelmina the Bold’S TURN")
    await expect(page.locator(".seat-plate").first).to_have_text("Ada3500")
