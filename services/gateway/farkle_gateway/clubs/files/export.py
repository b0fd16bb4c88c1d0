"""The routes by which a club's games, or all of it, are taken away."""

import asyncio
import csv
import io
import itertools
from collections.abc import AsyncIterator, Iterable
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse

from farkle.club_files.formulas import disarmed
from farkle.club_files.game_rows import GAME_COLUMNS, Value, rows_of
from farkle.club_files.to_saved_club import saved_file
from farkle.club_files.workbook import workbook_of
from farkle.clubs.club import Club
from farkle.store.clubs.stored import StoredClub
from farkle_gateway import limits
from farkle_gateway.clubs.files.books_child import BooksChild
from farkle_gateway.clubs.lookup import admit_keeper, admit_reader
from farkle_gateway.hub import Hub
from farkle_gateway.players.bearer import TAKES_TOKEN

_CSV = "text/csv"
_WORKBOOK = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
_SAVED_CLUB = "application/octet-stream"
_BYTE_ORDER_MARK = "\ufeff"  # without it, Excel doesn't read UTF-8


def export_routes(hub: Hub, child: BooksChild) -> APIRouter:
    router = APIRouter(prefix="/api/v1/clubs/{link}", default_response_class=Response)

    async def admit(link: str, request: Request) -> tuple[StoredClub, Club]:
        stored, club, _ = await admit_reader(hub, link, request)
        hub.limits.spend(limits.EXPORTED_GAMES, limits.address_of(request.client), club.games)
        return stored, club

    @router.get("/games.csv", responses=_answers(_CSV))
    async def export_csv(link: str, request: Request) -> Response:
        """A row for each player of each game that counts."""
        lines = _games_csv(*await admit(link, request))
        return StreamingResponse(lines, 200, _saved_as("games.csv"), _CSV)

    @router.get("/games.xlsx", responses=_answers(_WORKBOOK))
    async def export_workbook(link: str, request: Request) -> Response:
        """Games, opening tallies and all-time standings."""
        stored, _ = await admit(link, request)
        hub.limits.spend(limits.CLUB_FILES, limits.address_of(request.client))
        workbook = await child.run(workbook_of, stored)
        return Response(workbook, 200, _saved_as("games.xlsx"), _WORKBOOK)

    @router.get("/club.farkle", responses=_answers(_SAVED_CLUB), dependencies=[TAKES_TOKEN])
    async def export_club(link: str, request: Request) -> Response:
        """For keepers: the whole club, records included. Import it into a new club."""
        stored, club, _ = await admit_keeper(hub, link, request)
        hub.limits.spend(limits.EXPORTED_GAMES, limits.address_of(request.client), club.games)
        file = saved_file(hub.store, stored, club)
        return StreamingResponse(file, 200, _saved_as("club.farkle"), _SAVED_CLUB)

    return router


def _answers(media_type: str) -> dict[int | str, dict[str, Any]]:
    return {200: {"content": {media_type: {}}}}


def _saved_as(name: str) -> dict[str, str]:
    return {"Cache-Control": "no-store", "Content-Disposition": f'attachment; filename="{name}"'}


async def _games_csv(stored: StoredClub, club: Club) -> AsyncIterator[str]:
    yield _BYTE_ORDER_MARK + _lines([GAME_COLUMNS])
    order = itertools.count(1)
    async for page in stored.pages(until=club.latest):
        games = []
        for each in page:
            if not each.void:
                games.append(_lines(rows_of(club, each, next(order))))
                await asyncio.sleep(0)  # moves pass through the gateway in between
        yield "".join(games)


def _lines(rows: Iterable[Iterable[Value]]) -> str:
    text = io.StringIO()
    safe = ([disarmed(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    csv.writer(text).writerows(safe)
    return text.getvalue()
