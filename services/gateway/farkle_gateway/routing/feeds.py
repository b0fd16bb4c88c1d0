"""Each room's updates on their way to this gateway's sockets, and the mending of any gap."""

import asyncio
import contextlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Protocol

from farkle.protocol.encoding import decode, update_json
from farkle.protocol.internal import NOBODY
from farkle.protocol.state import State
from farkle.store import Store, Unavailable
from farkle.store.data.entries import Published, Reply
from farkle.store.services.subscription import Snapshot, Subscription
from farkle.store.shard import Shard
from farkle_gateway.routing.pending import COMMITTED, PendingCommands
from farkle_gateway.sockets.wire import frame_of


@dataclass(slots=True)
class _WithState:
    """An update, less its events, which may be an added game's own."""

    state: State


class Reader(Protocol):
    player: str

    def show(self, update: Published, frame: bytes) -> None:
        """`frame` is the update as a websocket frame, made once for all readers."""

    def start_over(self) -> None:
        """The stored state went back, which a client accepts only on a new connection."""

    def lose_table(self, gone: bool) -> None:
        """The room no longer exists or, if not `gone`, no longer has this player."""


class Feed:
    """One room's updates, shared by all of this gateway's sockets in it."""

    def __init__(self, code: str, subscription: Subscription, pending: PendingCommands) -> None:
        self.code = code
        self.subscription = subscription
        self.readers: list[Reader] = []
        self.on_change: list[Callable[[], None]] = []
        """For those who look at the table without being at it."""
        self.holds = 0
        self.seq = 0
        self._members = ""
        self._latest = b""
        self._state: State | None = None
        self._pending = pending

    def on_published(self, update: Published) -> None:
        if 0 < update.seq <= self.seq and not update.is_snapshot:
            self._went_back()
        if update.ticket != NOBODY:
            self._pending.settle(Reply(update.ticket, COMMITTED))
        frame = frame_of(update.json)
        for reader in self.readers:
            reader.show(update, frame)
        if update.seq:
            for tell in self.on_change:
                tell()
            self.seq, self._latest, self._state = update.seq, update.json, None
            if update.members != self._members:
                self._keep_only(update.members)

    def start_from(self, snapshot: Published) -> None:
        """For a feed that has heard no update yet."""
        if not self.seq:
            self.seq, self._latest, self._state = snapshot.seq, snapshot.json, None

    def state(self) -> State | None:
        """The latest public state. Updates are passed on unread, so it is parsed on demand."""
        if self._state is None and self._latest:
            self._state = decode(_WithState, self._latest).state
        return self._state

    def awaits(self, player: str, step: int) -> bool:
        """Whether this player is to move, and `step` is the present one."""
        state = self.state()
        if state is None or state.step != step:
            return False
        return any(seat.owner == player and seat.id in state.waiting_for for seat in state.players)

    def as_update(self, snapshot: Snapshot, cause: str | None = None) -> Published:
        json = update_json(self.code, snapshot.seq, cause, b"[]", snapshot.state)
        return Published(snapshot.seq, NOBODY, snapshot.members, json, is_snapshot=True)

    async def refresh(self) -> None:
        """Brings every reader to the stored state."""
        known, readers = self.seq, list(self.readers)
        snapshot = await self.subscription.snapshot(self.code)
        readers = [reader for reader in readers if reader in self.readers]
        if snapshot is None:
            for reader in readers:
                reader.lose_table(gone=True)
            return
        if snapshot.seq < known <= self.seq or self._contradicts(snapshot):
            self._went_back()
        if snapshot.seq >= self.seq:
            self.on_published(self.as_update(snapshot))

    def _contradicts(self, snapshot: Snapshot) -> bool:
        """The room may have gone back, and come to the same `seq` by another way."""
        latest = self._latest
        return snapshot.seq == self.seq and bool(latest) and snapshot.state not in latest

    def _went_back(self) -> None:
        self.seq = 0
        for reader in self.readers:
            reader.start_over()

    def _keep_only(self, members: str) -> None:
        self._members = members
        staying = members.split()
        for reader in [reader for reader in self.readers if reader.player not in staying]:
            reader.lose_table(gone=not staying)


class Feeds:
    """A gateway hears only the rooms that it has sockets in."""

    def __init__(
        self, store: Store, pending: PendingCommands, gateway: str, boot: Callable[[], str]
    ) -> None:
        self._store = store
        self._pending = pending
        self._boot = boot
        self.subscriptions = [Subscription(shard, gateway, self) for shard in store.shards]
        self.by_code: dict[str, Feed] = {}

    def hold(self, code: str) -> Feed:
        """The feed lasts until every hold is released."""
        feed = self.by_code.get(code)
        if feed is None:
            subscription = self.subscriptions[self._store.shard_of(code).number]
            feed = self.by_code[code] = Feed(code, subscription, self._pending)
        feed.holds += 1
        return feed

    def release(self, feed: Feed) -> None:
        feed.holds -= 1
        if not feed.holds:
            del self.by_code[feed.code]
            feed.subscription.stop_listening(feed.code, self._boot())

    @contextlib.contextmanager
    def held(self, code: str) -> Iterator[Feed]:
        feed = self.hold(code)
        try:
            yield feed
        finally:
            self.release(feed)

    async def subscribe(self, feed: Feed) -> None:
        """Before a command that may bring a socket into the room."""
        await feed.subscription.listen(feed.code, feed.on_published)
        await feed.subscription.note_sockets_in(feed.code, self._boot())

    async def check(self, feeds: list[Feed]) -> None:
        """Pub/sub loses messages silently; a stored `seq` that differs shows it."""
        for subscription in self.subscriptions:
            own = [feed for feed in feeds if feed.subscription is subscription and feed.readers]
            known = [feed.seq for feed in own]
            with contextlib.suppress(Unavailable):  # the other shards may be up
                stored = await subscription.seqs([feed.code for feed in own])
                for feed, before, seq in zip(own, known, stored, strict=True):
                    if seq is None or not before <= seq <= feed.seq:
                        await feed.refresh()

    def on_reply(self, reply: Reply) -> None:
        self._pending.settle(reply)

    async def on_gap(self, shard: Shard) -> None:
        own = [feed for feed in self.by_code.values() if feed.subscription.shard is shard]
        await asyncio.gather(*(feed.refresh() for feed in own))
        self._pending.resend(shard)
