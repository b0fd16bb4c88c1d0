"""A club's page, as its members and its keeper use it."""

import re

from playwright.async_api import Page, expect

from tests.browser.support.playing import headline
from tests.browser.support.steps import button
from tests.browser.support.visitors import PHONE, assert_accessible


def dialog(page: Page):
    return page.get_by_role("dialog").last


def standings(page: Page):
    """The names, from the top."""
    return page.get_by_role("table", name="Standings").get_by_role("rowheader")


async def turn_to(page: Page, leaf: str):
    await page.get_by_role("tab", name=leaf).click()


async def confirm(page: Page, action: str):
    submit = dialog(page).locator("[type=submit]")
    await expect(submit).to_have_text(action)
    await submit.press("Enter")
    await expect(page.locator("dialog [type=submit]")).to_have_count(0)


async def test_an_evening_becomes_a_club_that_keeps_score_by_name(visit):
    ada = await visit("/?preset=basic&target=1000", **PHONE)
    await button(ada, re.compile("Keep score")).click()
    await ada.get_by_label("Player 1").fill("Ada")
    await ada.get_by_label("Player 2").fill("Бабушка")
    await button(ada, "Start scoring").press("Enter")
    await expect(headline(ada)).to_have_text("Ada’s turn")
    await ada.keyboard.type("1000\n")
    await button(ada, "End the game").press("Enter")

    await button(ada, "Found a club").click()
    await ada.get_by_label("Your name in the club").fill("Ada")
    await ada.get_by_label("The club’s name").fill("<b>Sundays</b>")
    await ada.keyboard.press("Enter")
    link = await ada.get_by_label("The club’s link").input_value()
    await ada.keyboard.press("Escape")
    await ada.get_by_role("link", name="Back to the club").click()
    await expect(ada.get_by_role("heading", level=1)).to_have_text("<b>Sundays</b>")
    await expect(standings(ada)).to_have_text(["Ada", "Бабушка"])
    await assert_accessible(ada)

    requests = []

    async def listen(page):
        page.on("request", lambda request: requests.append(request))

    bo = await visit(f"/c/{link.rsplit('/', 1)[1]}", prepare=listen)
    await expect(bo.get_by_text("as trusting as the pad")).to_be_visible()
    await button(bo, re.compile("^Ada.*locked")).click()
    await expect(bo.get_by_role("alert")).to_contain_text("locked to its owner")
    await bo.get_by_label("Add a name").fill(" Bo ")
    await bo.keyboard.press("Enter")
    await expect(standings(ada)).to_have_text(["Ada", "Бабушка", "Bo"])

    await button(bo, "Lock or change").press("Enter")
    await button(bo, "Lock my name").press("Enter")
    await expect(dialog(bo)).to_contain_text("Your name is locked to your devices.")
    await bo.keyboard.press("Escape")
    await bo.get_by_role("link", name="Front door").press("Enter")
    await bo.get_by_role("navigation", name="Your clubs").get_by_role("link").press("Enter")
    await turn_to(bo, "Games")
    await expect(bo.get_by_role("link", name="Sheet and review")).to_be_visible()
    await expect(button(bo, re.compile("Void|Correct|Enter a result"))).to_have_count(0)

    await button(ada, "Keep score").click()
    for name in ("Bo", "Ada"):
        await button(dialog(ada), name).press("Enter")
    await button(ada, "Start scoring").press("Enter")
    await expect(headline(ada)).to_have_text("Bo’s turn")
    await button(bo, "Take your seat").click()
    await expect(headline(bo)).to_have_text("Your turn")
    assert requests
    assert not [each.url for each in requests if each.headers.get("referer")]


async def test_a_keeper_keeps_the_book(visit):
    page = await visit("/friends")
    await button(page, "Found a club").click()
    await page.get_by_label("The club’s name").fill("Sundays")
    await page.get_by_label("Your name in the club").fill("Ada")
    await page.keyboard.press("Enter")
    await turn_to(page, "Members")
    for name in ("Bo", "Bob"):
        await page.get_by_label("Add a name").fill(name)
        await button(page, f"Add {name} to the club").click()
        await expect(button(page, name)).to_be_visible()

    await turn_to(page, "Games")
    await button(page, "Enter a result").click()
    for name, score in (("Ada", "4000"), ("Bob", "3500")):
        await button(dialog(page), name).press("Enter")
        await page.get_by_label(f"Score: {name}").fill(score)
    await assert_accessible(page)
    await confirm(page, "Save")
    await button(page, "Correct").press("Enter")
    await page.get_by_label("Won: Ada").press("Space")
    await page.get_by_label("Score: Bob").fill("4500")
    await confirm(page, "Save")

    await turn_to(page, "Standings")
    await expect(standings(page)).to_have_text(["Bob", "Ada", "Bo"])
    await button(standings(page), "Bob").click()
    await expect(dialog(page)).to_contain_text("1 ahead, 0 behind")
    await button(page, "Merge").press("Enter")
    await button(dialog(page), "Bo").press("Enter")
    await expect(dialog(page)).to_contain_text("This can’t be undone.")
    await confirm(page, "Merge")
    await expect(standings(page)).to_have_text(["Bo", "Ada"])

    await turn_to(page, "Club")
    await button(page, "Close the season").click()
    await confirm(page, "Close the season")
    await expect(page.get_by_text("Season 2 · Champion: Bo")).to_be_visible()

    leaked = page.url
    await button(page, "Code for a television").press("Enter")
    code = await dialog(page).locator("strong").inner_text()
    await page.keyboard.press("Escape")
    television = await visit("/tv")
    await television.get_by_label("Code for a television").fill(code.lower())
    await television.keyboard.press("Enter")
    await expect(television).to_have_url(f"{leaked}/tv")
    await expect(television.get_by_role("region", name="Latest games")).to_contain_text("Bo 4500")
    await button(page, "Replace the link").press("Enter")
    await confirm(page, "Replace the link")
    await expect(page).not_to_have_url(leaked)
    await television.reload()
    await expect(television.get_by_role("alert")).to_contain_text("No club has this link.")

    await page.get_by_role("link", name="Front door").click()
    await page.get_by_role("link", name="Sundays").click()
    await button(page, "Delete the club").click()
    await page.get_by_label("Type “Sundays” to confirm").fill("sundays")
    await confirm(page, "Delete the club")
    await expect(page.get_by_text("Sundays is deleted.")).to_be_visible()
