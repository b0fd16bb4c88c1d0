"""Keeping score for real dice, and taking moves back, as a family would."""

import re

from playwright.async_api import Page, expect

from tests.browser.support.playing import headline
from tests.browser.support.steps import button, open_table, room_of, scores, start
from tests.browser.support.visitors import PHONE, assert_accessible

SMALL_PHONE = PHONE | {"viewport": {"width": 360, "height": 640}}


def pad(page: Page):
    return page.get_by_role("group", name="Score pad")


def tale(page: Page):
    return page.get_by_role("log", name="Tavern talk")


def status(page: Page):
    return page.get_by_role("region", name="Your move").get_by_role("status")


async def tap(page: Page, *keys):
    for key in keys:
        await button(pad(page), key).tap()


async def type_names(page: Page, *names):
    await button(page, re.compile("Keep score")).click()
    await expect(page.get_by_label("Player 1")).to_be_focused()
    for name in names:
        await page.keyboard.insert_text(name)
        await page.keyboard.press("Enter")


async def test_a_family_keeps_score_by_totals_on_one_phone(visit):
    page = await visit(**SMALL_PHONE)
    await type_names(page, "Ada", " Bo ", "Cy")
    await page.keyboard.press("Enter")
    await expect(headline(page)).to_have_text("Ada’s turn")
    for part in (button(pad(page), "Farkle"), page.locator(".standings li").last):
        await expect(part).to_be_in_viewport(ratio=1)

    # Too little to open: it is explained, and what was typed stays.
    await tap(page, "3", "50", "Bank 350")
    await expect(status(page)).to_contain_text("It takes 500 in one turn to open.")
    await expect(page.locator(".pad-display")).to_have_text("350")
    await tap(page, "Erase", "Erase", "Erase", "1", "2", "50", "Bank 1250")
    await expect(tale(page)).to_contain_text("Ada banks 1250, and has 1250. Written in by hand.")

    # A second tap that comes as the turn passes is not Cy's farkle.
    await page.evaluate(
        """() => new MutationObserver((_, observer) => {
          if (!document.querySelector(".controls h2").textContent.includes("Cy")) return;
          observer.disconnect();
          const key = document.querySelector(".pad .button-wax");
          const { x, y } = key.getBoundingClientRect();
          window.farkleTakesTaps = key.contains(document.elementFromPoint(x + 20, y + 20));
        }).observe(document.body, { subtree: true, childList: true })"""
    )
    await tap(page, "Farkle")
    await expect(headline(page)).to_have_text("Cy’s turn")
    assert await page.evaluate("farkleTakesTaps") is False

    await button(page, "Undo the last move for Bo").tap()
    await expect(tale(page)).to_contain_text("Bo’s turn is taken back.")
    await page.keyboard.type("600\n")
    await expect(headline(page)).to_have_text("Cy’s turn")
    await assert_accessible(page)

    await page.keyboard.press("s")
    await button(page, "600. Correct the total of Bo").tap()
    await page.get_by_label("It says 600").fill("1 825")
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("alert")).to_have_text("Points are a multiple of 50.")
    await page.get_by_label("It says 600").fill("1 850")
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("dialog").locator("tbody")).to_contain_text("Corrected +1250")
    await page.keyboard.press("Escape")
    await expect(tale(page)).to_contain_text("The host corrects Bo’s total from 600 to 1850.")

    await page.keyboard.type("10000\n")
    await expect(status(page)).to_contain_text("Ada needs 8800 more")
    await tap(page, "Farkle")
    await expect(headline(page)).to_have_text("Bo’s turn")
    await page.keyboard.type("500\n")
    await expect(page.get_by_role("dialog")).to_contain_text("Bo: 500. That makes 2350.")
    await button(page, "Go back").tap()
    await tap(page, "Bank 500")
    await button(page, "End the game").tap()
    await expect(headline(page)).to_have_text("Cy wins!")

    await page.goto(await page.locator("a[href*='/g/']").get_attribute("href"))
    await button(page, re.compile("Real dice can’t be checked")).tap()
    await expect(page.get_by_text(re.compile("written in as a total: 6"))).to_be_visible()
    await page.emulate_media(media="print")
    await expect(page.locator("#root")).to_be_hidden()
    await expect(page.locator(".sheet-paper tfoot td")).to_have_text(["1250", "2350", "10000"])
    await page.emulate_media(media="screen")

    await page.get_by_role("navigation").get_by_role("link").last.tap()
    await button(page, re.compile("Keep score")).tap()
    await expect(page.get_by_label("Player 2")).to_have_value("Bo")


async def test_typed_faces_and_the_servers_dice_share_a_table(visit, raw):
    page = await visit("/?preset=rush&last_die_tries=2&confirm=true&turns=2", **SMALL_PHONE)
    await type_names(page, "Ada")
    await page.get_by_label("Allow the coach").check()
    await button(page, re.compile("First add a bot")).tap()
    await page.wait_for_url(re.compile(r"/r/\w+$"))
    aunt = await raw("join", room=room_of(page), name="Aunt")
    await start(page)
    await expect(page.get_by_role("heading", level=1)).to_contain_text("round 1 of 2")
    await expect(page.locator("section.coach")).to_be_visible()

    await button(page, "Tap dice").tap()
    await expect(button(pad(page), "Enter throw")).to_be_in_viewport(ratio=1)
    await tap(page, *"222153", "Enter throw")
    await expect(tale(page)).to_contain_text("Ada throws 2, 2, 2, 1, 5, 3 with real dice.")
    await expect(status(page)).to_contain_text("Worth 350. That line must be conf")
    await assert_accessible(page)
    await page.keyboard.type("r4\n")
    await expect(status(page)).to_contain_text("Tries left for the last die: 1.")
    await page.keyboard.type("1\n")
    await tap(page, "Bank 450")

    # The aunt's turn is her own, until the host offers to write it in.
    await expect(button(page, "Score for Aunt")).to_be_visible()
    await expect(pad(page)).to_be_hidden()
    await aunt.until(lambda state: state["waiting_for"] == [aunt.id])
    await aunt.move()
    await expect(tale(page)).to_contain_text(re.compile(r"Aunt throws (\d, ){5}\d\."))
    await expect(button(page, "Undo")).to_be_disabled()


async def test_a_bank_is_taken_back_at_a_table_with_the_servers_dice(visit, raw):
    page = await open_table(visit, path="/?preset=marathon&opening_die=false&nothing=500")
    bo = await raw("join", room=room_of(page), name="Bo")
    await start(page)
    # With "nothing in six" every first throw scores.
    await button(page, "Roll 6 dice").click()
    await expect(status(page)).to_contain_text(re.compile("Scoring dice|Lifted"))
    await page.keyboard.type("a")
    await button(page, re.compile(r"Bank \d+")).click()
    await button(page, "Undo bank").click()
    await expect(tale(page)).to_contain_text("Ada’s bank is taken back. The total is 0 again.")
    await expect(scores(page).first.locator("b")).to_have_text("0")
    assert (await bo.do("sync"))["state"]["turn"]["dice"]
    await button(page, "Score sheet").click()
    await expect(page.get_by_role("dialog")).to_contain_text("No turn has been played yet.")


async def test_a_latecomer_a_second_phone_and_the_television(visit, raw):
    page = await visit(**SMALL_PHONE)
    await type_names(page, "Ada", "Aunt")
    await button(page, "Our house rules").press("Enter")
    await page.get_by_label("How many points win?").fill("2000")
    await page.keyboard.press("Escape")
    await button(page, "Keep editing").press("Enter")
    await button(page, "Save the rules").press("Enter")
    await expect(page.get_by_role("dialog")).to_have_count(1)
    await button(page, "Start scoring").press("Enter")
    await expect(headline(page)).to_have_text("Ada’s turn")

    aunt = await raw("watch", room=room_of(page), name="aunt")
    await expect(button(page, "Offer a chair")).to_be_visible()
    await button(page, "Menu").tap(timeout=10_000)  # sooner than the offer goes by itself
    menu = page.get_by_role("dialog")
    await button(menu, "Add a seat").press("Enter")
    await page.get_by_label("Their name").fill("Cy")
    await page.keyboard.press("Enter")
    await expect(menu).to_have_count(1)
    await button(menu, "Give them Aunt’s seat").press("Enter")
    await aunt.until(lambda state: state["players"][1]["owner"] == aunt.id)
    await aunt.close()
    await page.keyboard.press("Escape")
    await tap(page, "6", "00", "Bank 600")
    await expect(button(page, "Skip their turn")).to_be_in_viewport(ratio=1)
    await button(page, "Skip their turn").tap()
    await expect(headline(page)).to_have_text("Cy’s turn")

    television = await visit(f"/tv/{room_of(page)}")
    sheet = television.get_by_role("region", name="Score sheet")
    await expect(sheet.locator("tbody td")).to_contain_text(["+600", "Skipped"])
