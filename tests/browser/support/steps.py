"""What people do on their way to a game."""

import re
from contextlib import asynccontextmanager

from playwright.async_api import Locator, Page, expect


def button(page: Page | Locator, name: str | re.Pattern) -> Locator:
    return page.get_by_role("button", name=name, exact=True)


def players(page: Page) -> Locator:
    """The lobby's list, one item a seat."""
    return page.get_by_role("list", name="Players").get_by_role("listitem")


def room_of(page: Page) -> str:
    return page.url.rsplit("/", 1)[1]


async def knock(page: Page, name: str):
    await page.get_by_label("Your name").fill(name)
    await button(page, "Join Game").click()


async def host_as(page: Page, name: str):
    """From the front door, or from its "Play with friends"."""
    if "/friends" not in page.url:
        await button(page, "Play with friends").click()
    await page.get_by_label("Your name").fill(name)
    await button(page, "Open a table").click()


async def open_table(visit, name="Ada", game=None, path="/", **options) -> Page:
    """The host's page, in the lobby. `game` is a title on the notice board, such as "Rush"."""
    page = await visit(path, **options)
    await host_as(page, name)
    await page.wait_for_url(re.compile(r"/r/\w+$"))
    await expect(players(page)).to_have_count(1)
    if game:
        await choose_game(page, game)
    return page


async def choose_game(host: Page, game: str):
    if game not in ("Rush", "Sprint", "Marathon"):
        await button(host, "Other games").click()
        await button(host.get_by_role("dialog"), game).click()
    else:
        await button(host, game).click()
    if game != "High Roll":  # which has no lobby
        await expect(button(host, game)).to_have_attribute("aria-pressed", "true")


@asynccontextmanager
async def table_settings(page: Page):
    await button(page, "Table settings").click()
    dialog = page.get_by_role("dialog", name="Table settings")
    yield dialog
    await button(dialog, "Close").click()


async def join(visit, host: Page, name: str, **options) -> Page:
    """A guest's page, by way of the host's invitation link."""
    page = await visit(host.url, **options)
    await knock(page, name)
    await expect(button(page, "Menu")).to_be_visible()
    return page


async def start(host: Page):
    await button(host, "Start Farkle!").click()
    await expect(button(host, "Start Farkle!")).to_be_hidden()


async def from_menu(page: Page, action: str):
    await button(page, "Menu").click()
    await button(page.get_by_role("dialog"), action).click()


def scores(page: Page) -> Locator:
    """The game's scoreboard, one item a seat."""
    return page.get_by_role("region", name="Scores").get_by_role("listitem")
