"""A tavern of the benchmark's own, and the phones that visit it."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from playwright.async_api import Browser, BrowserContext, Page, async_playwright

from tests.browser.support.chromium import FEATURES_OFF, find_chromium
from tests.browser.support.steps import button
from tests.browser.support.visitors import INSECURE_HOST, PHONE
from tests.support.stack import temporary_stack

SLOWDOWN = 4


@asynccontextmanager
async def tavern(**settings: object) -> AsyncIterator[tuple[Browser, str]]:
    """A browser, and the address of a tavern of its own on loopback."""
    with temporary_stack(**settings) as stack:
        async with async_playwright() as playwright:
            flags = [
                # An emulated GPU, and the browser's own address bar, would compete with the page.
                "--disable-gpu",
                f"--disable-features={FEATURES_OFF}",
                f"--host-resolver-rules=MAP {INSECURE_HOST} 127.0.0.1",
                "--no-proxy-server",
                # Playwright asks where each error was made, for which V8 would otherwise parse
                # the whole script a second time. No player's browser does that.
                "--js-flags=--no-enable-lazy-source-positions",
            ]
            browser = await playwright.chromium.launch(executable_path=find_chromium(), args=flags)
            yield browser, stack.url
            await browser.close()


async def new_phone(browser: Browser) -> BrowserContext:
    return await browser.new_context(locale="en-GB", **PHONE)


async def start_game(page: Page, url: str) -> None:
    """From the front door to a long game for two on this device."""
    await page.goto(url)
    await button(page, "Play with friends").tap()
    await button(page, "Play on this device").tap()
    await page.get_by_role("combobox", name="Game").select_option("marathon")
    await button(page, "Throw the dice").tap()


async def slow_down(page: Page) -> None:
    cpu = await page.context.new_cdp_session(page)
    await cpu.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
