"""The language with the longest words, on the narrowest phone."""

from playwright.async_api import expect

from tests.browser.support.reviewing import finished_game

BROKEN_WORDS = r"""() => {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), broken = [];
  while (texts.nextNode()) {
    const text = texts.currentNode, parent = text.parentElement;
    if (parent.closest(".sr-only, code, .invite-address, [role=log]")) continue;
    for (const {0: word, index} of text.data.matchAll(/[\p{L}\p{N}]+/gu)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      if (new Set([...range.getClientRects()].map(({top}) => Math.round(top))).size > 1)
        broken.push(`${location.pathname}: ${word} in .${parent.closest("[class]").className}`);
    }
  }
  return broken;
}"""
FILL_THE_PURSE = "(all) => all.forEach((coins) => (coins.textContent = 12500))"


async def test_german_breaks_no_word_or_number_at_320_pixels(stack, visit, raw):
    page, game = await finished_game(stack, visit, raw)
    table = page.url.removeprefix(stack.url)
    await page.set_viewport_size({"width": 320, "height": 568})
    await page.evaluate("localStorage['farkle.language'] = '\"de\"'")
    broken = []
    for path in (
        table,
        "/",
        "/friends",
        "/alone",
        "/road",
        "/road/pip",
        f"/g/{game}",
        "/daily",
        "/puzzles",
        "/games",
        "/me",
        "/practice",
    ):
        await page.goto(stack.url + path, wait_until="networkidle")
        await expect(page.get_by_role("heading").first).to_be_visible()
        await page.locator(".road-coins b").evaluate_all(FILL_THE_PURSE)
        broken += await page.evaluate(BROKEN_WORDS)
    assert broken == []
