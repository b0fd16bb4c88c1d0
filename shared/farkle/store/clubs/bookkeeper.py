"""Does the clubs' chores in the lobby's background: standings, records and accuracy."""

import asyncio
import contextlib
import logging
from collections.abc import Sequence

from farkle.clock import now_ms
from farkle.clubs.turns import turn_figures
from farkle.protocol.internal import Request
from farkle.protocol.internal.address import Address
from farkle.protocol.internal.clubs import NoteGame, SeatFigures, Topic
from farkle.rules.refusals import Refusal
from farkle.store.clubs import chores
from farkle.store.clubs.chores import Chore
from farkle.store.clubs.standings import StoredStandings
from farkle.store.clubs.stored import StoredClub
from farkle.store.data.lifetimes import keep_for
from farkle.store.redis.errors import Unavailable
from farkle.store.rooms.records import keep_record, read_record, release_record
from farkle.store.shard import Shard
from farkle.store.solver.reviews import accuracy_of
from farkle.store.store import Store
from farkle.store.worker.commit import Entry
from farkle.store.worker.settler import Settler
from farkle.timeouts import TIMEOUTS, in_ms

log = logging.getLogger(__name__)

_POLL_S = 0.4
_AT_ONCE = 16
_ASK_AGAIN_MS = 1000
_AFTER_A_FAILURE_MS = 60_000
_DELETED_CLUB_MS = 120_000


class Bookkeeper:
    def __init__(self, store: Store, settlers: Sequence[Settler]) -> None:
        """`settlers` has one for each shard."""
        self._store = store
        self._settlers = settlers
        self._running: set[Chore] = set()

    async def run(self) -> None:
        async with asyncio.TaskGroup() as group:
            while True:
                for shard in self._store.shards:
                    with contextlib.suppress(Unavailable):
                        for chore, score in await chores.due(shard, now_ms(), 2 * _AT_ONCE):
                            if chore not in self._running and len(self._running) < _AT_ONCE:
                                self._running.add(chore)
                                group.create_task(self._take(shard, chore, score))
                await asyncio.sleep(_POLL_S)

    async def do(self, chore: Chore) -> bool:
        """False if it must be tried again shortly. Doing a chore twice does no harm."""
        stored = StoredClub(self._store, chore.tag)
        match chore.task:
            case "standings":
                return await self._update_standings(stored)
            case "record":
                return await self._see_to_record(stored, chore.game)
            case "accuracy":
                return await self._note_accuracy(stored, chore.game)
        return False  # a later version's

    async def _take(self, shard: Shard, chore: Chore, score: int) -> None:
        """Holds the chore by putting it off while it runs. If this lobby dies, it falls due."""
        work = None
        try:
            while work is None or not work.done():
                held = now_ms() + in_ms(2 * TIMEOUTS.abandoned)
                if await chores.move(shard, chore, score, held):
                    score = held
                elif work is None:
                    return
                work = work or asyncio.create_task(self._next_due(chore))
                await asyncio.wait([work], timeout=TIMEOUTS.reclaim)
            await chores.move(shard, chore, score, work.result())
        except Unavailable:
            pass
        finally:
            if work:
                work.cancel()
            self._running.discard(chore)

    async def _next_due(self, chore: Chore) -> int | None:
        try:
            return None if await self.do(chore) else now_ms() + _ASK_AGAIN_MS
        except Unavailable:
            return now_ms() + _ASK_AGAIN_MS
        except Exception:
            log.exception("a club's chore failed", extra={"chore": chore.name})
            return now_ms() + _AFTER_A_FAILURE_MS

    async def _update_standings(self, stored: StoredClub) -> bool:
        version, club = await stored.read_with_version()
        if club is None:
            return True
        standings = StoredStandings(stored)
        if not club.deleted:
            return await standings.update(version, club)
        async for page in stored.pages():
            games = [each.game.id for each in page if each.game.preset and not each.void]
            await asyncio.gather(*(release_record(self._store, one, club.tag) for one in games))
        keys = stored.shard.keys
        await stored.shard.link.call_all(
            [
                ("UNLINK", stored.order, standings.key, keys.club_tables(club.tag)),
                keep_for(keys, stored.key, _DELETED_CLUB_MS),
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
