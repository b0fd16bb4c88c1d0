"""Today's page in a browser that the second release's page has filled."""

import re

from playwright.async_api import expect

from tests.browser.support.steps import button
from tests.compat.evening import BROWSER, PEOPLE, reopened


async def test_a_browser_keeps_its_player_rules_best_score_and_games(visit, tmp_path):
    with reopened(tmp_path) as up:
        page = await visit(f"{up.url}/api/v1/info")
        await page.evaluate("saved => void Object.assign(localStorage, saved)", BROWSER["local"])
        await page.evaluate(
            "saved => void Object.assign(sessionStorage, saved)", BROWSER["session"]
        )
        await page.goto(f"{up.url}/alone")
        await expect(page.get_by_label("Your name")).to_have_value("Ada")
        await expect(page.get_by_text("Your best: 5150")).to_be_visible()
        await page.goto(f"{up.url}/me")
        await expect(page.get_by_text("Gran's").first).to_be_visible()
        await page.goto(f"{up.url}/games")
        await expect(page.get_by_text(re.compile("Won against .?Bo"))).to_be_visible()
        await expect(page.get_by_role("link", name=re.compile("Ten turns.*5150"))).to_be_visible()
        await expect(page.get_by_role("link", name="Tom")).to_have_count(0)
        assert await page.evaluate("localStorage['farkle.games']") == "[]"

        await page.goto(up.url)
        await button(page, re.compile("Keep score")).click()
        await expect(page.get_by_label("Player 2")).to_have_value("Tom")
        await page.goto(f"{up.url}/r/{PEOPLE['ada']['room']}")
        await expect(page.get_by_role("group", name="Score pad")).to_be_visible()
        await page.keyboard.type("600\n")
        await expect(page.get_by_role("log", name="Tavern talk")).to_contain_text("banks 600")
        await page.close()
