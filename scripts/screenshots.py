"""Takes the README's pictures from a real game, and the link preview from the gallery.

Run `npm run build` in frontend/, then `python -m scripts.screenshots` from the top of the checkout.
"""

import asyncio
import subprocess
from pathlib import Path
from typing import Any

from playwright.async_api import Browser, Page, expect

from benchmarks.page.tavern import tavern
from tests.browser.support.playing import dice, faces, make_move, next_thing, scores, worth_keeping
from tests.browser.support.steps import button, join, open_table, players, start
from tests.browser.support.visitors import DESKTOP, PHONE, Visitors
from tests.support.waiting import free_port

ROOT = Path(__file__).parent.parent
IMAGES = ROOT / "docs" / "images"
FRONTEND = ROOT / "frontend"


async def shoot(page: Page, path: Path, **options: Any) -> None:
    await page.mouse.move(0, 0)
    await page.evaluate("document.fonts.ready.then(() => document.activeElement.blur())")
    await page.screenshot(path=path, quality=80, **options)
    print(f"{path.relative_to(ROOT)}: {path.stat().st_size / 1000:.0f} KB")


async def is_worth_a_picture(page: Page) -> bool:
    """A full tray, dice of both kinds, and everyone on the board."""
    thrown = await faces(page)
    return (
        len(thrown) >= 4
        and 2 <= len(worth_keeping(thrown)) < len(thrown)
        and await page.locator(".tray-dice").count() > 0
        and all((await scores(page)).values())
    )


async def play_to_a_picture(page: Page) -> None:
    while (thing := await next_thing(page)) != "pick" or not await is_worth_a_picture(page):
        await (button(page, "Play Again").click() if thing == "over" else make_move(page, thing))
    for place in worth_keeping(await faces(page)):
        await dice(page).nth(place).click()


async def game_pictures(browser: Browser, url: str) -> None:
    visitors = Visitors(browser, url)
    page = await open_table(visitors.visit, "Ada", game="Marathon", device_scale_factor=2)
    for seats, bot in enumerate(("Marta the Miller", "Old Corvin"), 2):
        await button(page, "Add a bot").click()
        await page.get_by_role("dialog").get_by_role("button", name=bot).click()
        await expect(players(page)).to_have_count(seats)
    guest = await join(visitors.visit, page, "Bo")
    await expect(players(page)).to_have_count(4)
    await shoot(page, IMAGES / "lobby.jpg", scale="css")

    async def play_along() -> None:
        while True:
            if (thing := await next_thing(guest)) == "over":
                await expect(guest.locator(".moment-win")).to_be_hidden()
            else:
                await make_move(guest, thing)

    await start(page)
    company = asyncio.create_task(play_along())
    await play_to_a_picture(page)
    company.cancel()
    await page.set_viewport_size(DESKTOP["viewport"])
    await shoot(page, IMAGES / "table.jpg", scale="css")
    await page.set_viewport_size(PHONE["viewport"])
    await page.evaluate("scrollTo(0, 0)")
    await shoot(page, IMAGES / "phone.jpg")
    await visitors.close()


async def link_preview(browser: Browser) -> None:
    port = free_port()
    command = ["node", "node_modules/vite/bin/vite.js", "--host", "127.0.0.1", "--port", str(port)]
    vite = await asyncio.create_subprocess_exec(
        *command, cwd=FRONTEND, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE
    )
    try:
        assert vite.stdout
        await vite.stdout.readuntil(b"Local")
        page = await browser.new_page(
            viewport={"width": 1200, "height": 630}, reduced_motion="reduce"
        )
        await page.goto(f"http://127.0.0.1:{port}/gallery.html?show=poster")
        await expect(dice(page)).to_have_count(6)
        await page.wait_for_load_state("networkidle")
        await shoot(page, FRONTEND / "public" / "preview.jpg")
    finally:
        vite.terminate()
        await vite.wait()


async def main() -> None:
    async with tavern(public_url="https://tavern.example") as (browser, url):
        await link_preview(browser)
        await game_pictures(browser, url)


if __name__ == "__main__":
    asyncio.run(main())
