"""Saves a whole club as one file, a page of games at a time."""

import asyncio
import contextlib
import zlib
from collections.abc import AsyncIterator
from dataclasses import asdict, astuple, replace

from pydantic_core import to_json

from farkle.clock import shown_date
from farkle.club_files.books import shown
from farkle.clubs import view
from farkle.clubs.club import Club
from farkle.clubs.games import Listed
from farkle.protocol import saved_club as s
from farkle.rules.refusals import Refusal
from farkle.store.clubs.stored import StoredClub
from farkle.store.rooms.records import read_record
from farkle.store.store import Store
from farkle.store.tournaments.stored import read_tournaments
from farkle.tournaments import saving
from farkle.tournaments.tournament import Tournament

_AS_GZIP = 31


async def saved_file(store: Store, stored: StoredClub, club: Club) -> AsyncIterator[bytes]:
    """A download that breaks off lacks gzip's ending, and so can't pass for a whole club."""
    packer = zlib.compressobj(wbits=_AS_GZIP)
    head = _saved_club(club, await read_tournaments(stored, club))
    yield packer.compress(head.model_dump_json(exclude_none=True).encode() + b"\n")
    async for page in stored.pages(until=club.latest):
        lines = [await _line(store, club, each) for each in page]
        yield await asyncio.to_thread(packer.compress, b"".join(lines))
    yield packer.flush()


def _saved_club(club: Club, tournaments: list[Tournament]) -> s.SavedClub:
    dated = view.summary(club, {}, {}, shown_date).seasons
    return s.SavedClub(
        farkle_club=1,
        name=club.name,
        founded=shown_date(club.founded),
        rules=club.rules,
        time_zone=club.time_zone,
        stretches=[astuple(each) for each in club.stretches],
        members=[
            s.SavedMember(name=each.name, removed=each.removed, merged_into=each.merged_into)
            for each in club.members
        ],
        seasons=[
            s.SavedSeason(
                closed=dates.closed or season.closed,
                last_day=dates.last_day or season.last_day,
                until=season.until,
                name=season.name,
                champion=season.champion,
            )
            for season, dates in zip(club.seasons, dated, strict=False)
        ],
        tallies=[
            s.SavedTally(member=each.member, season=each.season, **asdict(each.tally))
            for each in club.tallies
        ],
        tournaments=[
            saving.saved(replace(each, opened=shown_date(each.opened))) for each in tournaments
        ],
    )


async def _line(store: Store, club: Club, listed: Listed) -> bytes:
    """A `SavedGame`, put together around its record so that the record isn't parsed."""
    game, past, record = listed.game, shown(club, listed), b"null"
    if game.preset and not listed.void:
        with contextlib.suppress(Refusal):  # it has none
            record = await read_record(store, game.id)
    seats = [
        s.SavedSeat(
            seat=seat.seat or None,
            member=seat.member,
            name=seat.name,
            bot=seat.bot,
            score=seat.score,
            won=seat.won,
            left=seat.left,
            best_turn=figures.best_turn,
            turns=figures.turns,
            farkles=figures.farkles,
            accuracy=figures.accuracy,
        )
        for seat, figures in zip(game.seats, past.seats, strict=True)
    ]
    saved = s.SavedGame(
        game=game.id,
        source=game.source,
        ended=past.ended,
        day=past.day,
        place=game.when.place,
        preset=game.preset,
        seats=seats,
        corrected=listed.corrected,
        void=listed.void,
    )
    await asyncio.sleep(0)  # moves pass through the gateway in between
    return b'%s,"record":%s}\n' % (to_json(saved.model_dump(exclude_defaults=True))[:-1], record)
