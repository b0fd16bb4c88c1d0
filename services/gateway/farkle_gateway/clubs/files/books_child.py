"""Slow work on a club's books, in a process of its own so that no table's moves wait for it."""

import asyncio
import time
from collections.abc import Callable
from functools import partial
from typing import TypeVar, TypeVarTuple

from farkle.children.calls import call_in
from farkle.children.child import Child
from farkle.children.fair_queue import NoAnswer, Waiter
from farkle.clock import calendar_ms
from farkle.club_files.books import Books, could_not_finish, read_pages
from farkle.rules import Refusal
from farkle.store.clubs.stored import StoredClub
from farkle.store.tournaments.stored import read_tournaments
from farkle_gateway.clubs.lookup import read_club
from farkle_gateway.routing.retry import answer_deadline, retry_until, unavailable

_T = TypeVar("_T")
_Arguments = TypeVarTuple("_Arguments")

_AT_ONCE = 2
_READING_S = 60
_WORKING_S = 300


class BooksChild:
    def __init__(self) -> None:
        self._turns = asyncio.Semaphore(_AT_ONCE)

    async def run(
        self, work: Callable[[Books, *_Arguments], _T], stored: StoredClub, *rest: *_Arguments
    ) -> _T:
        """Gives `work` the club's books, and raises any `Refusal` of its own."""
        async with self._turns:
            books = await _books(stored)
            # A new process each time, so that a large file's memory is given back at once.
            child = Child("farkle.club_files", niceness=10, patience_s=_WORKING_S, idle_s=0)
            try:
                outcome = await call_in(child, Waiter(), work, books, *rest)
            except NoAnswer:
                outcome = could_not_finish()
        if isinstance(outcome, Refusal):
            raise outcome
        return outcome


async def _books(stored: StoredClub) -> Books:
    """Reading takes many steps, so it starts again if a correction or an import came between."""
    deadline, club = time.monotonic() + _READING_S, await read_club(stored, answer_deadline())
    while time.monotonic() < deadline:
        before = club
        pages = await retry_until(deadline, partial(read_pages, stored, before))
        tournaments = await retry_until(deadline, partial(read_tournaments, stored, before))
        club = await read_club(stored, answer_deadline())
        if club.revision == before.revision:
            return Books(before, pages, calendar_ms(), stored.shard.number, tuple(tournaments))
    raise unavailable("The club keeps changing.")
