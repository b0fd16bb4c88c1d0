"""Browser profiles that report what goes wrong in them."""

from urllib.parse import urljoin

from playwright.async_api import Browser, BrowserContext, Page

from tests.support.paths import ROOT

PATIENCE_MS = 20_000
INSECURE_HOST = "tavern.test"
"""Leads to loopback, yet is no secure origin: it stands for a home network's address."""

DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}

_AXE = ROOT / "frontend/node_modules/axe-core/axe.min.js"
_REPORT_BREACHES = """
addEventListener("securitypolicyviolation", (event) =>
  reportError(new Error(`CSP ${event.violatedDirective}: ${event.blockedURI}`)));
"""


class Visitors:
    def __init__(self, browser: Browser, url: str):
        self.faults: list[str] = []
        self._browser = browser
        self._url = url
        self._contexts: list[BrowserContext] = []

    async def visit(self, path="/", *, prepare=None, **options) -> Page:
        """`options` are those of Playwright's `new_context`; motion is reduced unless they differ.

        `prepare` is awaited with the blank page, to add routes or scripts before it loads.
        """
        defaults = {**DESKTOP, "locale": "en-GB", "reduced_motion": "reduce"}
        # A worker would copy the whole page, and answer requests that a test means to intercept.
        defaults["service_workers"] = "block"
        context = await self._browser.new_context(**defaults | options)
        self._contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda fault: self.faults.append(str(fault.error)))
        await context.add_init_script(_REPORT_BREACHES)
        page = await context.new_page()
        if prepare:
            await prepare(page)
        await page.goto(urljoin(self._url, path))
        return page

    async def close(self):
        for context in self._contexts:
            await context.close()


async def assert_accessible(page: Page):
    """axe finds nothing serious, and the page does not scroll sideways."""
    if not await page.evaluate("'axe' in window"):
        await page.evaluate(_AXE.read_text())
    report = await page.evaluate("axe.run({resultTypes: ['violations'], preload: false})")
    serious = [
        (violation["id"], node["html"], node["failureSummary"])
        for violation in report["violations"]
        for node in violation["nodes"]
        if violation["impact"] in ("serious", "critical")
    ]
    assert serious == [], serious
    overflow = await page.evaluate(
        "document.documentElement.scrollWidth - document.documentElement.clientWidth"
    )
    assert overflow <= 0, f"The page scrolls {overflow} px sideways."
