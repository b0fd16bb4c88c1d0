"""Clubs on their way to the sockets that follow them.

A club's commit and its tables' updates only nudge the gateway, which then reads the club once for
all its followers. So a lost nudge costs nothing but time.
"""

import asyncio
import contextlib
import logging

from farkle.clubs.club import Club
from farkle.protocol.encoding import encode
from farkle.rules import Refusal
from farkle.store import Store, Unavailable
from farkle.store.clubs.standings import StoredStandings
from farkle.store.clubs.stored import StoredClub
from farkle.store.clubs.tables import tables_among
from farkle.store.tournaments.stored import read_views
from farkle_gateway.clubs.follower import Follower, Seen
from farkle_gateway.routing.feeds import Feed, Feeds

log = logging.getLogger(__name__)

_GATHER_S = 0.25
"""The least time between two readings, however busy the club's tables are."""
_CHECK_S = 12
"""The most, since pub/sub loses messages silently."""
_AT_ONCE = 16


class ClubFeed:
    def __init__(self, store: Store, feeds: Feeds, tag: str) -> None:
        self.followers: list[Follower] = []
        self.drawn: set[str] = set()
        """The codes of its tournaments' tables, whether or not they are open."""
        self._store = store
        self._feeds = feeds
        self._stored = StoredClub(store, tag)
        self._subscription = feeds.subscriptions[self._stored.shard.number]
        self._tables: dict[str, Feed] = {}
        self._nudged = asyncio.Event()
        self._reading = asyncio.Lock()
        self._fingerprint: object = None
        self._club: Club | None = None
        self._summary = b""
        self._tournaments: list[bytes] = []
        self._told_of: set[str] = set()
        """The tournaments that are sent. One that finishes stays, for its podium."""
        self._task = asyncio.create_task(self._run())

    async def add(self, follower: Follower) -> None:
        if follower not in self.followers:
            self.followers.append(follower)
        await self._subscription.listen_at(self._stored.key, lambda _: self._nudged.set())
        await self._tell_all()

    def close(self) -> None:
        self._task.cancel()
        self._subscription.stop_listening_at(self._stored.key)
        for code in list(self._tables):
            self._drop_table(code)

    async def _run(self) -> None:
        while True:
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(_CHECK_S):
                    await self._nudged.wait()
            self._nudged.clear()
            try:
                await self._tell_all()
            except Unavailable:
                self._nudged.set()
            except ValueError:
                log.exception("can't read a followed club", extra={"club": self._stored.tag})
            await asyncio.sleep(_GATHER_S)

    async def _tell_all(self) -> None:
        async with self._reading:
            if followers := list(self.followers):  # a later one must not get an earlier reading
                seen = await self._read()
                for number, follower in enumerate(followers, 1):
                    if number % _AT_ONCE == 0:
                        await asyncio.sleep(0)  # moves pass through the gateway in between
                    if follower in self.followers and not follower.tell(seen):
                        self.followers.remove(follower)

    async def _read(self) -> Seen | None:
        standings = StoredStandings(self._stored)
        if (fingerprint := await standings.fingerprint()) != self._fingerprint:
            with contextlib.suppress(Refusal):  # it is deleted
                self._summary = (await standings.summary()).json
            # Read last, so that nobody hears of anything later than their own removal.
            self._club = await self._stored.read()
            self._tournaments = await self._read_tournaments(self._club) if self._club else []
            self._fingerprint = fingerprint
        club = self._club
        if club is None:
            return None
        await self._listen_to(club.tables)
        tables = await tables_among(self._store, club.tag, [*reversed(club.tables)])
        return Seen(club, self._summary, tables, self._tournaments)

    async def _read_tournaments(self, club: Club) -> list[bytes]:
        live = [line.id for line in club.tournaments if line.phase != "finished"]
        self._told_of |= {*live, *(line.id for line in club.tournaments[-1:])}
        views = await read_views(self._store, self._stored, club, [*self._told_of])
        rounds = (r for v in views for r in (*v.earlier, v.tables, v.next_tables or []))
        self.drawn = {table.room for tables in rounds for table in tables}
        return list(map(encode, views))

    async def _listen_to(self, codes: tuple[str, ...]) -> None:
        for code in self._tables.keys() - codes:
            self._drop_table(code)
        for code in codes:
            if code not in self._tables:
                feed = self._tables[code] = self._feeds.hold(code)
                feed.on_change.append(self._nudged.set)
                await feed.subscription.listen(code, feed.on_published)

    def _drop_table(self, code: str) -> None:
        feed = self._tables.pop(code)
        feed.on_change.remove(self._nudged.set)
        self._feeds.release(feed)


class ClubFeeds:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._by_tag: dict[str, ClubFeed] = {}
        self._holders: dict[str, set[Follower]] = {}

    async def follow(self, feeds: Feeds, follower: Follower) -> None:
        """Returns once it has been told how the club stands. Even if this fails, `drop` it."""
        tag = follower.tag
        if tag not in self._by_tag:
            self._by_tag[tag] = ClubFeed(self._store, feeds, tag)
        self._holders.setdefault(tag, set()).add(follower)
        await self._by_tag[tag].add(follower)

    def has_drawn(self, code: str) -> bool:
        return any(code in feed.drawn for feed in self._by_tag.values())

    def drop(self, follower: Follower) -> None:
        tag = follower.tag
        if follower not in self._holders.get(tag, ()):
            return
        feed = self._by_tag[tag]
        feed.followers = [each for each in feed.followers if each is not follower]
        self._holders[tag].remove(follower)
        if not self._holders[tag]:
            del self._holders[tag]
            self._by_tag.pop(tag).close()
