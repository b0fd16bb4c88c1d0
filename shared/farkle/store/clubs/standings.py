"""A club's standings, kept ready to be read. They follow from its games, and can be made anew."""

import asyncio
from dataclasses import dataclass, field
from typing import NamedTuple

from pydantic_core import from_json, to_json

from farkle.clock import shown_date
from farkle.clubs import titles, view
from farkle.clubs.club import Club, no_such_club
from farkle.clubs.games import Game
from farkle.clubs.standings import Count, History, Rows
from farkle.protocol.encoding import adapter_for, decode, encode
from farkle.store.clubs import chores
from farkle.store.clubs.stored import CLUB_FORMAT, StoredClub
from farkle.store.data.entries import nudge
from farkle.store.redis import scripts
from farkle.store.redis.connection import Arg


@dataclass(frozen=True, slots=True)
class Progress:
    """How far the count has come, in the terms of `Club`."""

    revision: int = 0
    latest: int = 0
    notes: int = 0
    leaders: dict[int, list[str]] = field(default_factory=dict)
    """By season."""
    games: int = 0
    void: int = 0

    def has_reached(self, club: Club) -> bool:
        return (self.revision, self.latest, self.notes) == (club.revision, club.latest, club.notes)


class Summary(NamedTuple):
    json: bytes
    """A `ClubSummary`."""
    devices: dict[str, str]


class StoredStandings:
    def __init__(self, club: StoredClub) -> None:
        self._club = club
        self._link = club.shard.link
        self.key = club.shard.keys.club_standings(club.tag)

    async def summary(self) -> Summary:
        """The stored summary. If a change has yet to be counted, one is put together here."""
        version, (of_format, of_version, dates, summary, devices) = await self._link.call_all(
            [
                ("HGET", self._club.key, "stamp"),
                ("HMGET", self.key, "format", "of_version", "dates", "summary", "devices"),
            ]
        )
        if version and (of_format, of_version) == (CLUB_FORMAT, version) and _still_right(dates):
            return Summary(summary, from_json(devices))
        club = await self._club.read()
        if club is None:
            raise no_such_club()
        _, counted = await self.progress()
        if counted is None and of_version:  # an earlier release counted them, by other rules
            await self._link.call(*chores.queue(self._club.shard.keys, "standings", club.tag))
        so_far = counted or Progress()
        rows = await self.rows(club.season)
        behind = not so_far.has_reached(club)
        shown = view.summary(club, rows, so_far.leaders, shown_date, so_far.void, behind)
        return Summary(encode(shown), club.devices)

    async def fingerprint(self) -> object:
        """Differs whenever `summary` would give something else."""
        counted = ("HMGET", self.key, "of_version", "progress")
        return await self._link.call_all([("HGET", self._club.key, "stamp"), counted])

    async def progress(self) -> tuple[bytes, Progress | None]:
        """As it is stored, and as it is read. None unless it was counted by today's rules."""
        of_format, stored = await self._link.call("HMGET", self.key, "format", "progress")
        return stored or b"", decode(Progress, stored) if of_format == CLUB_FORMAT else None

    async def rows(self, season: int) -> Rows:
        return decode(Rows, await self._field(f"rows:{season}") or b"{}")

    async def history(self, season: int, member: str) -> History:
        return decode(History, await self._field(f"history:{season}:{member}") or b"{}")

    async def update(self, version: bytes, club: Club) -> bool:
        """Counts what is new, or everything if the past has changed. False if another lobby won."""
        began_from, so_far = await self.progress()
        if so_far is None:
            await self._club.upgrade_order()
        if so_far and so_far.revision != club.revision:
            so_far = None
        if so_far and (so_far.latest > club.latest or so_far.notes > club.notes):
            return False
        if so_far:
            count, void = await self._count_on(club, so_far), so_far.void
        else:
            count, void = await self._recount(club)

        leaders = dict(so_far.leaders) if so_far else {}
        leaders |= {each: titles.leaders(club, each, rows) for each, rows in count.rows.items()}
        progress = Progress(club.revision, club.latest, club.notes, leaders, count.games, void)
        fields: list[Arg] = [
            "progress",
            adapter_for(Progress).dump_json(progress),
            "of_version",
            version,
        ]
        fields += ("format", CLUB_FORMAT)
        shown = view.summary(club, count.rows[club.season], leaders, shown_date, void)
        fields += ("summary", encode(shown))
        dates = (club.founded, *(season.closed for season in club.seasons))
        fields += ("dates", to_json([(each, shown_date(each)) for each in dates]))
        fields += ("devices", to_json(club.devices))
        for season, rows in count.rows.items():
            fields += (f"rows:{season}", adapter_for(Rows).dump_json(rows))
            await asyncio.sleep(0)
        for (season, member), history in count.histories.items():
            fields += (f"history:{season}:{member}", adapter_for(History).dump_json(history))
            await asyncio.sleep(0)
        save = scripts.save_standings(
            self.key, began_from=began_from, is_recount=so_far is None, fields=fields
        )
        keep = scripts.preserve(self._club.shard.keys.snapshots, [self.key])
        _, saved, _ = await self._link.call_all([keep, save, nudge(self._club.key)])
        return bool(saved)

    async def _recount(self, club: Club) -> tuple[Count, int]:
        """Also gives the number of void games."""
        count, voided = Count(club), 0
        count.add_tallies()
        async for page in self._club.pages(until=club.latest):
            for game, _, void, notes in page:
                voided += void
                if not void:
                    count.add_game(game)
                    for note in notes:
                        if note.number < club.notes:
                            count.add_note(game, note)
                await asyncio.sleep(0)  # the lobby's commands run in between
        return count, voided

    async def _count_on(self, club: Club, so_far: Progress) -> Count:
        count = Count(club)
        count.games = so_far.games
        count.rows[club.season] = await self.rows(club.season)
        async for page in self._club.pages(so_far.latest, club.latest):
            for listed in page:
                if not listed.void:
                    await self._load(count, listed.game)
                    count.add_game(listed.game)
        for game, _, void, notes in await self._club.noted(so_far.notes, club.notes):
            for note in notes:
                if not void and so_far.notes <= note.number < club.notes:
                    await self._load(count, game)
                    count.add_note(game, note)
        return count

    async def _load(self, count: Count, game: Game) -> None:
        """What counting this game will touch."""
        await asyncio.sleep(0)
        for season in count.seasons_of(game):
            if season not in count.rows:
                count.rows[season] = await self.rows(season)
            for member in count.members_in(game):
                if (season, member) not in count.histories:
                    count.histories[season, member] = await self.history(season, member)

    async def _field(self, name: str) -> bytes | None:
        stored: bytes | None = await self._link.call("HGET", self.key, name)
        return stored


def _still_right(dates: bytes | None) -> bool:
    """Whether a stored summary's dates stand, as the clock may since have been found wrong."""
    return all(shown_date(stored) == shown for stored, shown in from_json(dates or b"[]"))
