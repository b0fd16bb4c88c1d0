"""Paints the room's textures from frontend/src/kit/scene/paint into frontend/src/kit/scene/art.

They are painted ahead of time so that an old phone only has pictures to decode.
"""

import base64
import shutil
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

SCENE = Path(__file__).parent.parent / "frontend" / "src" / "kit" / "scene"
ORIGIN = "http://localhost/"

# name: (module, pixels a side, WebP quality)
TEXTURES = {
    "table": ("oak.js", 1280, 0.42),
    "barrel": ("oak.js", 320, 0.55),
    "floor": ("stone.js", 800, 0.5),
    "parchment": ("stone.js", 512, 0.75),
    "wall": ("door.js", 560, 0.45),
    "planks": ("door.js", 480, 0.5),
}
PAINT = """async ([name, module, size, quality]) =>
    (await import(`./${module}`))[name](size).toDataURL("image/webp", quality)"""


def main(names: list[str]) -> None:
    if unknown := set(names) - TEXTURES.keys():
        sys.exit(f"There is no texture {min(unknown)!r}. The textures: {', '.join(TEXTURES)}.")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.route(ORIGIN, lambda route: route.fulfill(content_type="text/html", body=""))
        page.route(
            f"{ORIGIN}*.js",
            lambda route: route.fulfill(path=SCENE / "paint" / Path(route.request.url).name),
        )
        page.goto(ORIGIN)
        for name in names or TEXTURES:
            picture = base64.b64decode(page.evaluate(PAINT, [name, *TEXTURES[name]]).split(",")[1])
            (SCENE / "art" / f"{name}.webp").write_bytes(picture)
            print(f"{name}.webp: {len(picture) / 1000:.0f} KB")


if __name__ == "__main__":
    main(sys.argv[1:])
