"""What all of one gateway's sockets share, and the background work that keeps it up to date."""

import asyncio
import contextlib
import itertools
from collections.abc import Coroutine
from typing import Any

from farkle.polling import next_poll
from farkle.protocol.internal import Detach, Request
from farkle.protocol.internal.address import Address
from farkle.service import Service
from farkle.store import Unavailable
from farkle.store.data.keys import Stream
from farkle.store.redis.link import RETRY_S
from farkle.store.space import watch_space
from farkle.store.worker.deliveries import until_passed_on
from farkle_gateway import limits, metrics
from farkle_gateway.errands.runner import Errands
from farkle_gateway.http.built_page import BuiltPage
from farkle_gateway.players.open_sockets import OpenSockets
from farkle_gateway.routing.club_feeds import ClubFeeds
from farkle_gateway.routing.feeds import Feed, Feeds
from farkle_gateway.routing.heartbeats import Heartbeats
from farkle_gateway.routing.pending import PendingCommands
from farkle_gateway.routing.retry import retry_until

_CHECK_S = 12
"""Each second, a twelfth of the rooms are checked."""
_STREAMS: tuple[Stream, ...] = ("lobby", "engine")


class Hub:
    def __init__(self, service: Service) -> None:
        self.service = service
        self.store = service.store
        self.settings = service.store.settings
        self.page = BuiltPage()
        self.limits = limits.Limits(self.settings)
        self.errands = Errands()
        self.heartbeats = Heartbeats()
        self.sockets = OpenSockets(self.store)
        self.pending = PendingCommands(self.store, service.id)
        self.club_feeds = ClubFeeds(self.store)
        self.tunnel_url: str | None = None
        self.background_tasks: set[asyncio.Task[None]] = set()
        self._feeds: Feeds | None = None
        self._numbers = itertools.count()
        metrics.SOCKETS.set_function(lambda: self.limits.sockets)
        metrics.TABLES.set_function(lambda: len(self._feeds.by_code) if self._feeds else 0)

    @property
    def feeds(self) -> Feeds:
        if self._feeds is None:
            raise Unavailable("Redis has not been reached yet.")
        return self._feeds

    async def reached(self, deadline: float) -> None:
        """Waits until Redis has been reached once. Before that, not even the shards are known."""

        async def feeds() -> Feeds:
            return self.feeds

        if self._feeds is None:
            await retry_until(deadline, feeds)

    async def start(self) -> None:
        """HTTP is served meanwhile, so that /readyz can say what is missing."""
        service = self.service
        await service.connect()
        self._feeds = Feeds(self.store, self.pending, service.id, lambda: service.lease.boot)
        service.on_lease_lost = lambda: service.in_background(self._start_over())
        for subscription in self._feeds.subscriptions:
            service.in_background(subscription.run())
        for loop in (self.heartbeats.run, self.sockets.run, self._check_rooms, self._watch_redis):
            service.in_background(loop())
        service.in_background(watch_space(self.store, tell_host=False))

    async def missing(self) -> list[str]:
        """Which of Redis, a lobby and an engine doesn't answer."""
        try:
            async with asyncio.timeout(2):
                await self.store.ping()
            if not all(subscription.is_up for subscription in self.feeds.subscriptions):
                return ["redis"]
        except (Unavailable, TimeoutError):
            return ["redis"]
        pairs = [(shard, stream) for stream in _STREAMS for shard in self.store.shards]
        answers = await asyncio.gather(*(self.pending.probe(*pair) for pair in pairs))
        silent = {stream for (_, stream), ok in zip(pairs, answers, strict=True) if not ok}
        return [stream for stream in _STREAMS if stream in silent]

    def new_socket_name(self) -> str:
        return f"{self.service.lease.boot}.{next(self._numbers)}"

    def detach(self, feed: Feed, player: str, socket: str, via: Address | None = None) -> None:
        """Tells the lobby that a socket has gone, whenever Redis can be told, and frees a hold.

        The socket's arrival may still be passing through `via`, so this first waits for that.
        """
        self.in_background(
            self._detach(feed, Request(Address.room(feed.code), Detach(), player, socket), via)
        )

    def in_background(self, work: Coroutine[Any, Any, None]) -> None:
        """For short work, which is given a moment to finish when the gateway stops."""
        task = asyncio.create_task(work)
        self.background_tasks.add(task)
        task.add_done_callback(self.background_tasks.discard)

    async def _detach(self, feed: Feed, request: Request, via: Address | None) -> None:
        while True:
            try:
                if via:
                    await until_passed_on(self.store, via)
                await feed.subscription.shard.submit("lobby", request)
            except Unavailable:
                await asyncio.sleep(10 * RETRY_S)
            else:
                self.feeds.release(feed)
                return

    async def _start_over(self) -> None:
        """The lobby has swept our sockets, or Redis has lost them: all must come in again."""
        await self.feeds.check(list(self.feeds.by_code.values()))
        for feed in list(self.feeds.by_code.values()):
            for reader in list(feed.readers):
                reader.start_over()

    async def _check_rooms(self) -> None:
        for turn in itertools.cycle(range(_CHECK_S)):
            await next_poll(1)
            feeds = [
                feed for code, feed in self.feeds.by_code.items() if hash(code) % _CHECK_S == turn
            ]
            await self.feeds.check(feeds)

    async def _watch_redis(self) -> None:
        while True:
            with contextlib.suppress(Unavailable):
                # Reads that are made together leave in one write, and wake Redis only once.
                await asyncio.gather(self._read_tunnel(), self._read_backlog(), self._count_rooms())
            await next_poll(1)

    async def _read_tunnel(self) -> None:
        url = await self.store.tunnel_url()
        if url != self.tunnel_url:
            self.tunnel_url = url
            self.sockets.tell_all("info")

    async def _read_backlog(self) -> None:
        shards = self.store.shards
        waiting = {
            (shard.number, stream): await shard.backlog(stream)
            for shard in shards
            for stream in _STREAMS
        }
        self.pending.note_backlog(waiting)
        for stream in _STREAMS:
            metrics.BACKLOG.labels(stream).set(sum(waiting[n.number, stream] for n in shards))

    async def _count_rooms(self) -> None:
        metrics.ROOMS.set(sum([await shard.room_count() for shard in self.store.shards]))
