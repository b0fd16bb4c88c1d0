"""The page on a slow phone: a first visit's weight, the time to a seat, and a throw's tasks.

Run `make page` first. Exits 1 if the median of the runs misses a target.
"""

import argparse
import asyncio
import sys
from collections import defaultdict
from statistics import median

from playwright.async_api import Browser

from benchmarks.page.seat import two_visits
from benchmarks.page.tavern import SLOWDOWN, new_phone, tavern
from benchmarks.page.throws import longest_tasks, real_slowdown
from benchmarks.page.weight import first_visit
from tests.browser.support.visitors import INSECURE_HOST

LIMITS = {
    "first visit, KB": 400,
    "other hosts asked": 1,
    "link to seat, first visit, ms": 3000,
    "link to seat, second visit, ms": 1000,
    "longest task, worst throw, ms": 50,
}
"""Each figure must stay under its limit."""


async def weigh(browser: Browser, url: str, listed: bool) -> dict[str, float]:
    """On plain HTTP, as at home, where a browser takes only gzip."""
    url = url.replace("127.0.0.1", INSECURE_HOST)
    async with await new_phone(browser) as phone:
        transferred = await first_visit(await phone.new_page(), url)
    if listed:
        for address, size in sorted(transferred.items(), key=lambda item: -item[1]):
            print(f"{size / 1000:7.1f} KB  {address.removeprefix(url)}")
    hosts = {address.split("/")[2] for address in transferred}
    return {
        "first visit, KB": sum(transferred.values()) / 1000,
        "other hosts asked": len(hosts - {url.split("/")[2]}),
    }


async def time_seats(browser: Browser, url: str) -> dict[str, float]:
    figures = {}
    for which, visit in zip(("first", "second"), await two_visits(browser, url), strict=True):
        figures[f"link to seat, {which} visit, ms"] = visit.link_to_door + visit.tap_to_seat
        figures[f"  of which to the door, {which} visit"] = visit.link_to_door
    return figures


async def time_throws(browser: Browser, url: str, throws: int) -> dict[str, float]:
    longest = await longest_tasks(browser, url, throws)
    return {
        "longest task, median throw, ms": median(longest),
        "longest task, worst throw, ms": max(longest),
        f"slowdown of a plain loop, {SLOWDOWN} asked for": await real_slowdown(browser),
    }


async def measure(runs: int, throws: int, listed: bool) -> bool:
    figures = defaultdict(list)
    async with tavern() as (browser, url):
        for run in range(runs):
            found = await weigh(browser, url, listed and not run)
            found |= await time_seats(browser, url)
            found |= await time_throws(browser, url, throws)
            for name, figure in found.items():
                figures[name].append(figure)

    missed = [name for name, limit in LIMITS.items() if median(figures[name]) >= limit]
    print(f"{'':40}{'median':>8}  runs")
    for name, each in figures.items():
        listing = " ".join(f"{figure:.4g}" for figure in each)
        verdict = f"  MISSED: not under {LIMITS[name]}" if name in missed else ""
        print(f"{name:40}{median(each):8.4g}  {listing}{verdict}")
    return not missed


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--throws", type=int, default=10, help="in each run")
    parser.add_argument("--files", action="store_true", help="list what a first visit fetches")
    options = parser.parse_args()
    if min(options.runs, options.throws) < 1:
        parser.error("--runs and --throws are 1 or more")
    sys.exit(0 if asyncio.run(measure(options.runs, options.throws, options.files)) else 1)
