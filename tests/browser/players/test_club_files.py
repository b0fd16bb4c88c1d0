"""A keeper brings a spreadsheet in, saves the club, and founds it again from that file."""

import re

from playwright.async_api import expect

from tests.browser.players.test_club import confirm, dialog, standings, turn_to
from tests.browser.support.steps import button
from tests.browser.support.visitors import PHONE, assert_accessible

BOOK = "Datum;Ada;Oma;Jürgen;Notiz\n01.02.2020;4.200;950;0;knapp\n02.02.2020;300;4.050;50;\n"


async def found(page, club):
    await page.get_by_label("The club’s name").fill(club)
    await dialog(page).get_by_label("Your name").fill("Ada")
    await page.keyboard.press("Enter")


async def test_a_spreadsheet_becomes_a_club_that_is_saved_and_founded_again(visit):
    ada = await visit("/friends", **PHONE)
    await button(ada, re.compile("Found a club")).click()
    await found(ada, "Sundays")
    await turn_to(ada, "Games")
    await button(ada, "Bring the past in").click()
    book = {"name": "book.csv", "mimeType": "text/csv", "buffer": BOOK.encode("cp1252")}
    await ada.get_by_label("Choose a file").set_input_files(book)
    await ada.get_by_label("The day comes first").check()
    await ada.get_by_label("Jürgen").select_option("A guest")
    await expect(dialog(ada).locator("[type=submit]")).to_be_enabled()
    await expect(dialog(ada)).to_contain_text("It adds 2 games. Played from 1 Feb 2020")
    await assert_accessible(ada)
    await confirm(ada, "Bring it in")
    await expect(ada.get_by_role("heading", name="2 games")).to_be_visible()
    await ada.get_by_text("Files brought in (1)").click()

    await turn_to(ada, "Club")
    await button(ada, "Save the whole club").click()
    async with ada.expect_download() as saving:
        await confirm(ada, "Save")
    await turn_to(ada, "Games")
    await ada.get_by_text("Files brought in (1)").click()
    await button(ada, "Take back").click()
    await expect(dialog(ada)).to_contain_text("go too")
    await confirm(ada, "Take back")
    await expect(ada.get_by_role("heading", name="0 games")).to_be_visible()

    again = await visit("/friends")
    await button(again, re.compile("Found a club")).click()
    await again.get_by_label("a saved club’s file").set_input_files(
        await (await saving.value).path()
    )
    await found(again, "For now")
    await expect(again.get_by_label("Which of them is you?")).to_have_value("Ada")
    await confirm(again, "Bring it in")
    await expect(again.get_by_role("heading", level=1)).to_have_text("Sundays")
    await expect(standings(again)).to_have_count(2)
