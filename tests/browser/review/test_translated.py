"""The review and Practice under a browser's translator, which swaps every text node."""

from playwright.async_api import expect

from tests.browser.support.reviewing import finished_game
from tests.browser.support.steps import button
from tests.browser.support.translator import translate


async def assert_reads_as_when_fresh(page):
    papers = page.locator(".study-bar, .study-controls, .study-papers")
    translated = await papers.all_text_contents()
    await page.reload()
    await expect(papers).to_have_text(translated)


async def test_figures_and_words_go_on_changing(stack, visit, raw):
    page, game = await finished_game(stack, visit, raw)
    await page.goto(f"{stack.url}/g/{game}")
    await expect(page.get_by_role("slider")).to_be_attached()
    await translate(page)
    for key in ("m", *["ArrowRight"] * 12, "End", "m", "m"):
        await page.keyboard.press(key)
    move = await page.get_by_role("slider").input_value()
    await expect(page).to_have_url(f"{stack.url}/g/{game}?move={move}")
    await assert_reads_as_when_fresh(page)

    await page.goto(f"{stack.url}/practice?scores=0_0&points=100&throw=12346&opening=500")
    answer = page.get_by_role("region", name="s answer")
    await expect(answer).to_contain_text("not possible")
    await translate(page)
    await button(page, "Drop the house rules").click()
    await page.get_by_label("Points this turn").fill("1000")
    await page.get_by_label("roll or bank?").fill("2")
    await page.keyboard.press("Enter")
    await expect(answer).to_contain_text("Best: Bank 1000")
    await assert_reads_as_when_fresh(page)
