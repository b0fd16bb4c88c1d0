"""A browser's translator, which swaps every text node for one of its own."""

from playwright.async_api import Page

_TRANSLATE = """(capitals) => {
  function translate() {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      if (!text.data.trim() || text.parentElement.closest("font, [translate=no]")) continue;
      const textContent = capitals ? text.data.toUpperCase() : text.data;
      text.replaceWith(Object.assign(document.createElement("font"), {textContent}));
    }
  }
  translate();
  new MutationObserver(translate).observe(document.body, {subtree: true, childList: true});
}"""


async def translate(page: Page, capitals=False):
    """Now and at every change. It keeps the words; `capitals` shows which ones it has touched."""
    await page.evaluate(_TRANSLATE, capitals)
