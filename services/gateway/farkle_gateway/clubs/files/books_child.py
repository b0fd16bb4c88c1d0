"""Slow work on a club's books, in a process of its own so that no table's moves wait for it."""

import asyncio
import os
import pickle
import sys
import time
from asyncio.subprocess import PIPE
from collections.abc import Callable
from functools import partial
from typing import TypeVar, TypeVarTuple, cast

from farkle.clock import CLOCK, calendar_ms
from farkle.club_files.books import Books, read_pages
from farkle.rules import Refusal
from farkle.store.clubs.stored import StoredClub
from farkle.store.tournaments.stored import read_tournaments
from farkle_gateway.clubs.lookup import read_club
from farkle_gateway.routing.retry import answer_deadline, retry_until, unavailable

_T = TypeVar("_T")
_Arguments = TypeVarTuple("_Arguments")

_AT_ONCE = 2
_READING_S = 60


class BooksChild:
    def __init__(self) -> None:
        self._turns = asyncio.Semaphore(_AT_ONCE)

    async def run(
        self, work: Callable[[Books, *_Arguments], _T], stored: StoredClub, *rest: *_Arguments
    ) -> _T:
        """Gives `work` the club's books, and raises any `Refusal` of its own."""
        async with self._turns:
            question = pickle.dumps((vars(CLOCK), work, (await _books(stored), *rest)))
            child = await asyncio.create_subprocess_exec(
                *(sys.executable, "-P", "-m", "farkle.club_files"),
                stdin=PIPE,
                stdout=PIPE,
                env={"OPENBLAS_NUM_THREADS": "1", **os.environ},
            )
            try:
                answer, _ = await child.communicate(question)
            finally:
                if child.returncode is None:
                    child.kill()
        if child.returncode:
            raise Refusal(
                "The tavern could not get through that: it is damaged, or too big.", "bad_file"
            )
        outcome = pickle.loads(answer)
        if isinstance(outcome, Refusal):
            raise outcome
        return cast(_T, outcome)


async def _books(stored: StoredClub) -> Books:
    """Read again if the past changed meanwhile, or an import might be half in them."""
    deadline, club = time.monotonic() + _READING_S, await read_club(stored, answer_deadline())
    while time.monotonic() < deadline:
        before = club
        pages = await retry_until(deadline, partial(read_pages, stored, before))
        tournaments = await retry_until(deadline, partial(read_tournaments, stored, before))
        club = await read_club(stored, answer_deadline())
        if club.revision == before.revision:
            return Books(before, pages, calendar_ms(), stored.shard.number, tuple(tournaments))
    raise unavailable("The club keeps changing.")
