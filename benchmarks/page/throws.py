"""The main thread's tasks during a throw."""

import json
from typing import Any

from playwright.async_api import Browser, Locator, Page, expect

from benchmarks.page.tavern import new_phone, slow_down, start_game
from tests.browser.support.playing import ROLL, next_thing, pick_all
from tests.browser.support.steps import button

_SUMS = """() => Math.min(...[1, 2, 3, 4].map(() => {
  const start = performance.now();
  for (let step = 0, sum = 0; step < 1e7; step++) window.sum = sum = (sum + step) % 7;
  return performance.now() - start;
}))"""


async def traced_throw(browser: Browser, page: Page) -> list[dict[str, Any]]:
    """The page's main-thread tasks, from the tap on the button until the dice lie judged."""
    while (thing := await next_thing(page)) == "over":
        await button(page, "Play Again").tap()
    if thing == "pick":
        await pick_all(page, Locator.tap)
    await page.evaluate("""() => void (window.settled = new Promise((done) => {
      let thrown = false;
      new MutationObserver((_, observer) => {
        const tumbling = Boolean(document.querySelector("[data-tumbling]"));
        if (thrown && !tumbling) { observer.disconnect(); setTimeout(done, 300); }
        thrown ||= tumbling;
      }).observe(document.body, {childList: true, subtree: true, attributes: true});
    }))""")
    # A button that has just changed its meaning lets taps pass, and the bare tap below won't wait.
    await expect(page.locator("[data-settling]")).to_have_count(0)
    roll = await button(page, ROLL).bounding_box()
    assert roll
    await browser.start_tracing(page=page, categories=["toplevel", "blink.user_timing"])
    await page.evaluate("void performance.mark('throw')")
    await page.touchscreen.tap(roll["x"] + roll["width"] / 2, roll["y"] + roll["height"] / 2)
    await page.evaluate("settled")
    events = json.loads(await browser.stop_tracing())["traceEvents"]
    mark = next(event for event in events if event["name"] == "throw")
    return [
        event
        for event in events
        if event["name"] == "ThreadControllerImpl::RunTask"
        and (event["pid"], event["tid"]) == (mark["pid"], mark["tid"])
        and event["ts"] > mark["ts"]
        and "dur" in event
    ]


async def longest_tasks(browser: Browser, url: str, throws: int) -> list[float]:
    """In ms, for each of a new phone's first throws, while none of its code is warm."""
    async with await new_phone(browser) as phone:
        page = await phone.new_page()
        await start_game(page, url)
        await slow_down(page)
        traces = [await traced_throw(browser, page) for _ in range(throws)]
    return [max(task["dur"] for task in tasks) / 1000 for tasks in traces]


async def real_slowdown(browser: Browser) -> float:
    """Chromium slows a thread by interrupting it, which on some machines costs more than asked."""
    async with await new_phone(browser) as phone:
        page = await phone.new_page()
        usual: float = await page.evaluate(_SUMS)
        await slow_down(page)
        slowed: float = await page.evaluate(_SUMS)
    return slowed / usual
