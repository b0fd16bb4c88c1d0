"""The score pad while the tavern is stopped."""

import csv
import re

import pytest_asyncio
from playwright.async_api import expect

from farkle.client import Client
from tests.browser.game.test_score_book import tap, type_names
from tests.browser.support.playing import headline
from tests.browser.support.steps import button
from tests.browser.support.visitors import INSECURE_HOST, PHONE, Visitors, assert_accessible
from tests.support.clubs import Club
from tests.support.player import Player
from tests.support.stack import is_ready
from tests.support.waiting import eventually

TO_1000 = "/?preset=basic&target=1000"


@pytest_asyncio.fixture(loop_scope="session")
async def tavern(browser, stack):
    """A gateway that may be stopped, and visitors to it."""
    gateway = stack.add("gateway")
    await eventually(lambda: is_ready(gateway.url))
    visitors = Visitors(browser, gateway.url)
    yield gateway, visitors.visit
    await visitors.close()
    gateway.stop()
    stack.processes.remove(gateway)
    assert visitors.faults == []


async def test_on_plain_http_an_open_pad_goes_on_and_a_reload_loses_nothing(tavern):
    gateway, visit = tavern
    page = await visit(gateway.url.replace("127.0.0.1", INSECURE_HOST) + TO_1000, **PHONE)
    await type_names(page, "Ada", "Bo")
    await page.keyboard.press("Enter")
    await tap(page, "Farkle")
    await expect(headline(page)).to_have_text("Bo’s turn")
    address = page.url

    gateway.stop()
    await page.keyboard.type("500\n350\n1")
    await expect(page.locator(".pad-mark")).to_contain_text("entries only on this phone")
    await button(page, "Score sheet").first.tap()
    await page.get_by_role("button", name=re.compile("^Farkle")).first.tap()
    await page.get_by_label("It says Farkle").fill("300")
    await button(page, "Mend it").tap()
    await expect(page.locator("dialog tfoot td")).to_have_text(["650", "500"])
    await assert_accessible(page)

    async with page.expect_event("dialog") as warning:
        await page.evaluate("void setTimeout(() => location.reload())")
    async with page.expect_event("requestfailed", lambda request: request.is_navigation_request()):
        await (await warning.value).accept()
    gateway.start()
    await eventually(lambda: is_ready(gateway.url))
    await page.goto(address)
    await expect(page.locator(".pad-display")).to_have_text("1")
    watcher = await Player.connect(gateway.url)
    await watcher.do("watch", room=address.rsplit("/", 1)[1])
    await eventually(lambda: [seat["score"] for seat in watcher.state["players"]] == [650, 500])
    await watcher.close()


async def test_a_clubs_game_is_begun_and_finished_with_no_server(tavern, stack):
    gateway, visit = tavern
    keeper = await Player.connect(stack.url)
    club = await Club.found(stack, keeper)
    await club.do(keeper, "add_member", name="Bo")
    await club.do(keeper, "configure_club", preset="basic", rules={"target": 1000})
    await keeper.close()

    async def as_ada(page):
        await page.add_init_script(f"localStorage['farkle.token'] = '\"{keeper.token}\"'")

    page = await visit(f"/c/{club.link}", prepare=as_ada, service_workers="allow", **PHONE)
    await eventually_true(page, "navigator.serviceWorker.controller")
    await eventually_true(page, "localStorage['farkle.rulebooks']?.includes('\"target\\\\\":1000')")
    gateway.stop()

    await page.goto(gateway.url)
    await button(page, re.compile("Keep score")).tap()
    await page.get_by_label("For which club?").select_option(label="Sundays")
    await button(page, "Bo").tap()
    await button(page, "Start scoring").tap()
    await tap(page, "5", "00", "Bank 500")
    await page.reload()
    await button(page, "Tap dice").tap()
    await page.keyboard.type("111555\nb")
    await button(page, "End the game").tap()
    async with page.expect_download() as saving:
        await button(page, "Save the sheet").tap()
    file = (await (await saving.value).path()).read_bytes()
    rows = list(csv.DictReader(file.decode("utf-8-sig").splitlines()))
    importing = Client(stack.url, token=keeper.token).import_file
    report = await importing(club.link, file, preview=True)
    assert (report.games, [each.name for each in report.names]) == (1, ["Ada", "Bo"])
    assert [(row["name"], row["won"]) for row in rows] == [("Ada", "0"), ("Bo", "1")]
    await assert_accessible(page)

    gateway.start()
    await expect(page.get_by_text("This game is in the book of")).to_be_visible()
    assert await club.tally(1) == {"Ada": (1, 0), "Bo": (1, 1)}
    assert (await importing(club.link, file)).repeats == 1


async def eventually_true(page, expression):
    await page.wait_for_function(f"() => Boolean({expression})")
