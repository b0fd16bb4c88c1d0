"""A newcomer's day: the daily game, its result and its review."""

import re

from playwright.async_api import expect

from tests.browser.support.reviewing import play_safe, second_socket
from tests.browser.support.steps import button
from tests.browser.support.visitors import PHONE, assert_accessible


async def test_the_daily_game_is_played_shared_and_reviewed(stack, visit):
    page = await visit("/alone", **PHONE)
    await button(page, "The daily game").tap()
    await button(page, "Play today’s game").tap()
    await page.wait_for_url(re.compile("/r/"))
    other_tab = await second_socket(stack, page)
    while other_tab.state["phase"] != "finished":  # badly, whatever the day's dice are
        await play_safe(other_tab)
    score = other_tab.seat()["score"]
    await other_tab.close()

    await expect(button(page, "Play Again")).to_have_count(0)
    await button(page, "See how you did").tap()
    shared = page.get_by_role("textbox", name="Share your result")
    lines = rf"^🎲 .*\n{score} points · best play \d+\n[🟩🟨🟥]{{20}}\nhttp.*/daily$"
    await expect(shared).to_have_value(re.compile(lines))
    await assert_accessible(page)

    await page.get_by_role("link", name="Review").tap()
    await expect(page.get_by_role("region", name="The result")).to_contain_text("est play")
    await expect(page.get_by_text(re.compile(r"Gave up \d+ points")).first).to_be_visible()
    await expect(page.get_by_text("They can be checked from")).to_be_visible()
    stranger = await visit(page.url, **PHONE)
    await expect(stranger.get_by_role("heading", name="still a secret")).to_be_visible()

    await page.goto(f"{stack.url}/alone")
    await button(page, "Ten turns").tap()
    await button(page.get_by_role("dialog"), re.compile("throw|roll", re.I)).tap()
    await expect(page.get_by_text(f"your best, {score}")).to_be_visible()
