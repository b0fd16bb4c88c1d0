"""A club's files: bringing one in, taking that back, and taking the club away."""

import json
from abc import ABC, abstractmethod
from collections.abc import Mapping
from urllib.parse import quote, urlencode, urlsplit

from farkle.client.address import Address
from farkle.client.errors import Refused
from farkle.client.web import transfer
from farkle.protocol import club_files as f
from farkle.protocol.encoding import decode


def club_route(club: str) -> str:
    """`club` is its link, or the key in it."""
    key = urlsplit(club.strip()).path.rpartition("/c/")[2].partition("/")[0]
    return f"clubs/{quote(key, safe='')}"


class ClubFiles(ABC):
    address: Address

    @property
    @abstractmethod
    def token(self) -> str | None: ...

    async def import_file(
        self,
        club: str,
        data: bytes,
        *,
        preview: bool = False,
        dates: f.DateOrder | None = None,
        names: Mapping[str, str] | None = None,
        file: str = "",
    ) -> f.ImportReport:
        """A workbook, a CSV, or what `save_club` gave. It adds all of it, or raises `Refused`."""
        if len(data) > f.MOST_FILE_BYTES:
            raise Refused("file_too_large", f"A file has at most {f.MOST_FILE_BYTES} bytes.")
        asked = {"preview": preview, "dates": dates, "names": names and json.dumps(dict(names))}
        query = urlencode({name: value for name, value in asked.items() if value} | {"file": file})
        answer = await self._transfer("POST", club, f"import?{query}", data)
        return decode(f.ImportReport, answer)

    async def imports(self, club: str) -> list[f.PastImport]:
        answer = await self._transfer("GET", club, "imports")
        return decode(f.PastImports, answer).imports

    async def take_back_import(self, club: str, id: str, *, preview: bool = False) -> f.TakenBack:
        route = f"imports/{quote(id, safe='')}?preview={preview}"
        return decode(f.TakenBack, await self._transfer("DELETE", club, route))

    async def workbook(self, club: str) -> bytes:
        """The games, opening tallies and standings, as an .xlsx file."""
        return await self._transfer("GET", club, "games.xlsx")

    async def save_club(self, club: str) -> bytes:
        """All of it, records included. `found_club` and then `import_file` found it again."""
        return await self._transfer("GET", club, "club.farkle")

    async def _transfer(
        self, method: str, club: str, route: str, data: bytes | None = None
    ) -> bytes:
        return await transfer(self.address, method, f"{club_route(club)}/{route}", data, self.token)
