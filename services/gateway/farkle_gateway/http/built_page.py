"""The built web page, served from memory."""

import gzip
import hashlib
import html
import mimetypes
from functools import cached_property, lru_cache
from pathlib import Path

from fastapi import Request, Response

from farkle_gateway.http.responses import accepts_gzip

WEB = Path(__file__).parent.with_name("web")
_NOT_BUILT = "The page has not been built. Run `make run`, or `npm run build` in frontend/.\n"
_COMPRESSIBLE = (".js", ".css", ".svg", ".json", ".webmanifest", ".txt")
# `mimetypes` reads the system's tables, which lack these or differ on them.
_TYPES = {
    ".ico": "image/x-icon",
    ".js": "text/javascript",
    ".webmanifest": "application/manifest+json",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
}


class BuiltPage:
    def __init__(self) -> None:
        # Read once: a page being rebuilt or upgraded is never served half old and half new.
        self._files = {
            path.relative_to(WEB).as_posix(): path.read_bytes()
            for path in WEB.rglob("*")
            if path.is_file()
        }
        self._index = self._files.pop("index.html", b"").decode()

    @cached_property
    def build(self) -> str:
        """The index names every asset by its hash, so its own hash covers them all."""
        return hashlib.sha256(self._index.encode()).hexdigest()[:12]

    def index(self, depth: int, base_url: str, status: int, club: str = "") -> Response:
        """A relative <base> makes the page work under any sub-path."""
        if not self._index:
            return Response(_NOT_BUILT, 503, media_type="text/plain")
        text = (
            self._index.replace('<base href="./"', f'<base href="{"../" * depth or "./"}"')
            .replace("__BUILD__", self.build)
            .replace("__BASE_URL__", html.escape(base_url))
        )
        if club:  # Safari may read the manifest before any script has run
            text = text.replace('"./manifest.webmanifest"', f'"./c/{club}/manifest.webmanifest"')
        return Response(text, status, media_type="text/html", headers={"Cache-Control": "no-cache"})

    def source(self, name: str) -> bytes | None:
        return self._files.get(name)

    def file(self, name: str, request: Request) -> Response | None:
        body = self._files.get(name)
        if body is None:
            return None
        hashed = name.startswith("assets/")
        headers = {"Cache-Control": "max-age=31536000, immutable" if hashed else "max-age=86400"}
        if name == "sw.js":  # it lists a release's files, so no proxy may keep an old one
            headers["Cache-Control"] = "no-cache"
        if name.endswith(_COMPRESSIBLE):
            headers["Vary"] = "Accept-Encoding"
            if accepts_gzip(request):
                body, headers["Content-Encoding"] = _gzipped(body), "gzip"
        kind = _TYPES.get(Path(name).suffix) or mimetypes.guess_type(name)[0]
        return Response(body, media_type=kind or "application/octet-stream", headers=headers)


@lru_cache(maxsize=256)
def _gzipped(body: bytes) -> bytes:
    return gzip.compress(body, mtime=0)
