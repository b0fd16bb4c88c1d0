"""The time from opening a table's link to sitting at it, on a slow phone with a poor line."""

from dataclasses import dataclass

from playwright.async_api import Browser, BrowserContext, expect

from benchmarks.page.slow_line import slow_line
from benchmarks.page.tavern import new_phone, slow_down
from tests.browser.support.steps import button, host_as, players, room_of
from tests.browser.support.visitors import PHONE
from tests.support.waiting import free_port

# The page keeps the times itself, so that none of Playwright's own delays are in them.
_STOPWATCH = """
const painted = (selector) => new Promise((done) => {
  new MutationObserver((_, observer) => {
    if (!document.querySelector(selector)) return;
    observer.disconnect();
    requestAnimationFrame(() => scheduler.postTask(
      () => done(performance.now()), {priority: "user-blocking"}));
  }).observe(document, {childList: true, subtree: true});
});
window.doorShown = painted("form [type=submit]");
window.seatShown = painted(".round-table");
addEventListener("pointerdown", ({timeStamp}) => (window.tapped = timeStamp), true);
"""


@dataclass(frozen=True)
class Visit:
    """In ms. Between the two, a name is typed and a button found, as fast as a script can."""

    link_to_door: float
    tap_to_seat: float


async def open_table(browser: Browser, url: str) -> str:
    """The code of a table whose host waits in the lobby, with no page left to use the CPU."""
    host = await browser.new_page(locale="en-GB", reduced_motion="reduce", **PHONE)
    await host.goto(f"{url}/friends")
    await host_as(host, "Ada")
    await expect(players(host)).to_have_count(1)
    room = room_of(host)
    await host.close()
    return room


async def take_a_seat(phone: BrowserContext, link: str) -> Visit:
    page = await phone.new_page()
    await page.add_init_script(_STOPWATCH)
    await slow_down(page)
    await page.goto(link, wait_until="commit")
    door_shown = await page.evaluate("doorShown")
    name = page.get_by_label("Your name")
    if await name.input_value() != "Bo":
        await name.fill("Bo")
    await button(page, "Join Game").tap()
    seat_shown, tapped = await page.evaluate("async () => [await seatShown, tapped]")
    await expect(players(page)).to_have_count(2)
    await page.wait_for_load_state("networkidle")
    await page.close()
    return Visit(door_shown, seat_shown - tapped)


async def two_visits(browser: Browser, url: str) -> tuple[Visit, Visit]:
    """A new phone follows a link. Later, in a new tab, it follows one to another table."""
    rooms = [await open_table(browser, url) for _ in range(2)]
    port = free_port()
    async with await new_phone(browser) as phone:

        async def visit(room: str) -> Visit:
            # A line for each visit, so that the second finds no connection still open.
            async with slow_line(url, port) as far_url:
                return await take_a_seat(phone, f"{far_url}/r/{room}")

        return await visit(rooms[0]), await visit(rooms[1])
