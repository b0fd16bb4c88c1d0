"""Any position, set up and asked about."""

import re

from playwright.async_api import expect

from farkle.protocol.chart import ChartQuestion
from farkle.strategy.chart import bank_chart
from tests.browser.support.playing import faces
from tests.browser.support.reviewing import as_shown, odds
from tests.browser.support.steps import button
from tests.browser.support.visitors import PHONE, assert_accessible


async def test_a_position_is_answered_or_refused_with_the_reason(stack, visit):
    page = await visit("/alone", **PHONE)
    await page.get_by_role("button", name="Practice").tap()
    answer = page.get_by_role("region", name="The coach\N{RIGHT SINGLE QUOTATION MARK}s answer")
    await expect(answer).to_contain_text("Best:")

    await page.get_by_role("combobox").select_option("rush")
    await page.get_by_label("You: score").fill(" 1,200")
    await page.get_by_label("Rival 1: score").fill("850")
    await page.get_by_label("Points this turn").fill("400")
    await button(page, "Clear").tap()
    for face in (5, 3, 1):
        await button(page, f"Add a {face}").tap()
    await button(page, "Ask the coach").tap()

    advice = await odds(stack, preset="rush", scores=[1200, 850], points=400, dice=[5, 3, 1])
    wins = page.get_by_role("table").locator("td:last-child")
    await expect(wins).to_have_text([as_shown(move["win"]) for move in advice["moves"]])
    await expect(answer).to_be_focused()
    await expect(answer).not_to_contain_text("estimate")
    await assert_accessible(page)

    await page.reload()
    await expect(answer).to_contain_text(f"Your chance of winning: {as_shown(advice['win'])}")
    assert await faces(page) == [5, 3, 1]

    await button(page, "Add a rival").tap()
    await button(page, "Ask the coach").tap()
    await expect(answer).to_contain_text("estimate")

    for typed, reason in (("lots", "is not a whole number"), ("1225", "a multiple of 50")):
        await page.get_by_label("You: score").fill(typed)
        await page.keyboard.press("Enter")
        await expect(page.get_by_role("alert")).to_contain_text(reason)
        await expect(answer).to_be_hidden()


async def test_a_link_back_and_the_form_all_lead_to_possible_positions(stack, visit):
    page = await visit("/practice?scores=0_0&points=150&throw=12346", **PHONE)
    answer = page.get_by_role("region", name="s answer")
    alert, ask = page.get_by_role("alert"), button(page, "Ask the coach")
    await expect(alert).to_contain_text("No turn is worth 150 with 5 of 6 dice")
    await expect(alert).to_be_in_viewport(ratio=1)

    await page.get_by_label("Points this turn").fill("1000")
    await page.get_by_label("roll or bank?").fill("2")
    await ask.tap()
    await expect(answer).to_contain_text("Best: Bank 1000")
    link = f"{stack.url}/practice?preset=sprint&scores=0_0&points=1000&left=2"
    await expect(page).to_have_url(link)
    await expect(page.get_by_role("textbox", name="Link to this position")).to_have_value(link)

    await page.get_by_label("Points this turn").fill("0")
    await button(page, "Throw for me").tap()
    await page.get_by_role("combobox").select_option("five_dice")
    five = re.compile(r"^\d( \d){4}$")
    await expect(page.get_by_label("Dice on the table").last).to_have_value(five)
    await button(page, "Throw for me").tap()
    for _ in range(11):
        await button(page, "Add a rival").press("Enter")
    await expect(page.get_by_label(": score")).to_have_count(12)
    await ask.tap()
    await expect(page).to_have_url(re.compile(r"five_dice&scores=0(_0){11}&"))
    assert len(await faces(page)) == 5

    await page.go_back()
    await expect(answer).to_contain_text("Best: Bank 1000")
    await expect(page.get_by_label("roll or bank?")).to_have_value("2")
    await page.get_by_label("You: score").fill("25")
    await page.keyboard.press("Enter")
    await expect(alert).to_be_in_viewport(ratio=0.9)

    await page.evaluate("""localStorage.setItem("farkle.language", '"de"')""")
    await page.goto(f"{stack.url}/practice?scores=0_0&points=150&throw=12346")
    await expect(alert).to_contain_text("Kein Zug ist 150 wert")


async def test_the_card_of_when_to_bank_is_all_that_is_printed(visit):
    page = await visit("/practice?preset=rush&scores=0_0", **PHONE)
    card = page.get_by_role("region", name="When to bank")
    await button(page, "Show the card").tap()
    rows = bank_chart(ChartQuestion(preset="rush")).rows
    cells = [str(points or "roll") for row in rows for points in row.bank_at]
    await expect(card.get_by_role("cell")).to_have_text(cells)
    await assert_accessible(page)

    await page.emulate_media(media="print")
    assert (await page.inner_text("body")).strip() == (await card.inner_text()).strip()
    await expect(card.get_by_role("table")).to_be_visible()
    await expect(card).to_have_css("border-image-source", "none")
    await expect(page.get_by_role("button")).to_have_count(0)


async def test_an_estimate_turns_exact_by_itself(visit):
    responses = []

    async def listen(page):
        page.on("response", lambda response: responses.append(response))

    page = await visit("/practice?preset=duel&target=650&scores=0_0&throw=155236", prepare=listen)
    await expect(page.get_by_text("These chances are exact")).to_be_visible()
    await expect(page.get_by_role("region", name="s answer")).not_to_contain_text("estimate")
    first = next(response for response in responses if response.url.endswith("/odds"))
    assert (await first.json())["exact"] is False
