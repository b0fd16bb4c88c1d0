"""What a first visit transfers."""

from typing import Any

from playwright.async_api import Locator, Page

from benchmarks.page.tavern import start_game
from tests.browser.support.playing import ROLL, next_thing, send_move


async def first_visit(page: Page, url: str) -> dict[str, int]:
    """Bytes on the wire by address, headers included, from the door to a throw on the table."""
    network = await page.context.new_cdp_session(page)
    addresses: dict[str, str] = {}
    sizes: dict[str, int] = {}

    def asked(event: dict[str, Any]) -> None:
        addresses[event["requestId"]] = event.get("url") or event["request"]["url"]

    def arrived(event: dict[str, Any]) -> None:
        sizes[event["requestId"]] = int(event["encodedDataLength"])

    network.on("Network.requestWillBeSent", asked)
    network.on("Network.webSocketCreated", asked)
    network.on("Network.loadingFinished", arrived)
    await network.send("Network.enable")
    await start_game(page, url)
    while await next_thing(page) == "roll":
        await send_move(page, ROLL, Locator.tap)
    await page.wait_for_load_state("networkidle")

    transferred: dict[str, int] = {}
    for request, address in addresses.items():
        if not address.startswith("data:"):
            transferred[address] = transferred.get(address, 0) + sizes.get(request, 0)
    return transferred
