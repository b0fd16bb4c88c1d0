"""Does the clubs' chores in the lobby's background: standings, records and accuracy."""

import asyncio
import contextlib
from collections.abc import Sequence

from farkle.clubs.turns import turn_figures
from farkle.protocol.internal import Request
from farkle.protocol.internal.address import Address
from farkle.protocol.internal.clubs import NoteGame, SeatFigures, Topic
from farkle.rules.refusals import Refusal
from farkle.store import space
from farkle.store.clubs.chores import Chore
from farkle.store.clubs.standings import StoredStandings
from farkle.store.clubs.stored import StoredClub
from farkle.store.clubs.sweeping import sweep_imports
from farkle.store.data.keys import Keys
from farkle.store.data.lifetimes import keep_for
from farkle.store.redis import scripts
from farkle.store.rooms.records import keep_record, read_record, release_record
from farkle.store.solver.reviews import accuracy_of
from farkle.store.store import Store
from farkle.store.worker.chores import SHORTLY_MS, ChoreLoop
from farkle.store.worker.commit import Entry
from farkle.store.worker.settler import Settler

_DELETED_CLUB_MS = 120_000
_GAME_BYTES = 1500
"""What a club and its players' profiles hold of a game, beside its record."""


class Bookkeeper(ChoreLoop):
    at_once = 16

    def __init__(self, store: Store, settlers: Sequence[Settler]) -> None:
        """`settlers` has one for each shard."""
        super().__init__(store)
        self._settlers = settlers

    def queue_in(self, keys: Keys) -> str:
        return keys.club_chores

    async def do(self, name: str) -> int | None:
        return None if await self._finishes(Chore(*name.split(" ", 3))) else SHORTLY_MS

    async def _finishes(self, chore: Chore) -> bool:
        stored = StoredClub(self._store, chore.tag)
        match chore.task:
            case "standings":
                return await self._update_standings(stored)
            case "record":
                return await self._see_to_record(stored, chore.game)
            case "accuracy":
                return await self._note_accuracy(stored, chore.game)
            case "charge":
                return await self._charge(chore)
            case "imports":
                return await sweep_imports(stored, self._settlers[stored.shard.number])
        return False  # a later version's

    async def _update_standings(self, stored: StoredClub) -> bool:
        version, club = await stored.read_with_version()
        if club is None:
            return True
        standings = StoredStandings(stored)
        if not club.deleted:
            return await standings.update(version, club)
        async for page in stored.pages(hidden_too=True):
            games = [each.game.id for each in page if each.game.preset and not each.void]
            await asyncio.gather(*(release_record(self._store, one, club.tag) for one in games))
        keys = stored.shard.keys
        # All that stays is the emptied club, which answers a repeat of the deletion.
        emptied = await stored.shard.link.call("HGET", stored.key, "club")
        await stored.shard.link.call_all(
            [
                scripts.preserve(keys.snapshots, [stored.order, standings.key]),
                ("MULTI",),
                ("UNLINK", stored.key, stored.order, standings.key),
                ("HSET", stored.key, "club", emptied, "stamp", version, "seq", 0),
                keep_for(keys, stored.key, _DELETED_CLUB_MS),
                ("EXEC",),
            ]
        )
        return True

    async def _see_to_record(self, stored: StoredClub, game: str) -> bool:
        """A record is kept for as long as its game counts in a club."""
        listed = await stored.game(game) if await stored.read() else None
        if listed is None or listed.void:
            await release_record(self._store, game, stored.tag)
            return True
        await keep_record(self._store, game)
        with contextlib.suppress(Refusal):  # it has no record
            figures = await asyncio.to_thread(turn_figures, await read_record(self._store, game))
            await self._note(stored, game, "turns", figures)
        return True

    async def _charge(self, chore: Chore) -> bool:
        """A club keeps a game for good, so it counts against the address that opened its table."""
        size = _GAME_BYTES
        with contextlib.suppress(Refusal):  # it has no record
            size += len(await read_record(self._store, chore.game))
        await space.count(self._store, chore.origin, size)
        return True

    async def _note_accuracy(self, stored: StoredClub, game: str) -> bool:
        club = await stored.read()
        accuracy = await accuracy_of(self._store, game, club.origin) if club else {}
        if accuracy:
            figures = {seat: SeatFigures(accuracy=value) for seat, value in accuracy.items()}
            await self._note(stored, game, "accuracy", figures)
        return accuracy is not None

    async def _note(
        self, stored: StoredClub, game: str, topic: Topic, seats: dict[str, SeatFigures]
    ) -> None:
        note = Request(Address.club(stored.tag), NoteGame(game=game, topic=topic, seats=seats))
        await self._settlers[stored.shard.number].settle([Entry(b"", note)])
