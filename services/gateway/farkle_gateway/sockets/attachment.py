"""One socket's place in a room, whichever protocol the socket speaks."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple, Protocol

from farkle.protocol.commands import QuickPlay
from farkle.protocol.internal import NOBODY, Attach, LegacyJoin, Request, WorkerCommand
from farkle.protocol.internal.address import Address
from farkle.rules import Refusal
from farkle.store.data.entries import Published
from farkle.store.rooms.directory import pick_quick_room
from farkle.store.worker.deliveries import until_received
from farkle_gateway.guards import allow_new_room
from farkle_gateway.hub import Hub
from farkle_gateway.routing.feeds import Feed
from farkle_gateway.routing.retry import retry_until

PLACE_WAS_TAKEN = ("room_full", "no_such_room")
"""How a quick-play room refuses someone who was a moment too late for it."""
_KEPT_OUT = ("banned", "table_locked")
"""Someone who is refused so may not see the table, even in answer to a repeat."""


class Routed(NamedTuple):
    """A command for a table, and the way that it takes there."""

    command: WorkerCommand
    via: Address | None = None
    """A club or a profile that decides it first, and then sends it to the table in a letter."""


class Output(Protocol):
    """Writes to the socket. It must not refer to its attachment.

    The service collects garbage rarely, so a cycle would keep closed sockets for long.
    """

    def attached(self, feed: Feed) -> None: ...

    def show(self, update: Published, frame: bytes) -> None: ...

    def lose_table(self, gone: bool) -> None: ...

    def start_over(self) -> None: ...


class Attachment:
    """Sends the socket's commands to its room, and reads that room's feed for it."""

    def __init__(self, hub: Hub, output: Output, player: str, address: str) -> None:
        self.player = player
        self.feed: Feed | None = None
        self.show = output.show
        self.start_over = output.start_over
        self._hub = hub
        self._output = output
        self._address = address
        self._socket = NOBODY

    def request(self, code: str, command: WorkerCommand) -> Request:
        return Request(Address.room(code), command, self.player, self._socket)

    async def enter(self, code: str, routed: Routed, deadline: float) -> bool:
        """Attaches the socket to this room if the lobby agrees. True if its update was shown."""
        hub = self._hub
        with hub.feeds.held(code) as feed:
            await retry_until(deadline, lambda: hub.feeds.subscribe(feed))
            socket = self._socket if feed is self.feed else hub.new_socket_name()
            if await self._ask_to_enter(feed, socket, routed, deadline):
                return True
            await self._await_first_sending(code, routed, deadline)
            if feed is not self.feed:  # a repeat, whose first sending came by another socket
                try:
                    await self._ask_to_enter(feed, socket, Routed(Attach()), deadline)
                except Refusal as refusal:
                    if refusal.code in ("unavailable", *_KEPT_OUT):
                        raise
                else:
                    self.attach(feed, socket)
            return False

    async def send(self, code: str, routed: Routed, deadline: float) -> bool:
        """True if its update was published. False, as for a repeat, once the table has had it."""
        request = self.request(code, routed.command)
        if await self._hub.pending.send(request._replace(to=routed.via or request.to), deadline):
            return True
        await self._await_first_sending(code, routed, deadline)
        return False

    async def quick_play(
        self,
        command: QuickPlay | LegacyJoin,
        deadline: float,
        before_entering: Callable[[str, float], Awaitable[None]] | None = None,
    ) -> tuple[str, bool]:
        """Enters the oldest quick-play room with a place. Gives its code, and what `enter` does."""
        hub = self._hub
        while True:
            code = await retry_until(deadline, lambda: pick_quick_room(hub.store))
            await allow_new_room(hub, self._address, code, deadline)
            if before_entering:
                await before_entering(code, deadline)
            try:
                return code, await self.enter(code, Routed(command), deadline)
            except Refusal as refusal:
                if refusal.code not in PLACE_WAS_TAKEN:
                    raise

    def attach(self, feed: Feed, socket: str) -> None:
        if feed is not self.feed:
            self.detach()
            self.feed, self._socket = self._hub.feeds.hold(feed.code), socket
            feed.readers.append(self)
            self._output.attached(feed)

    def detach(self, tell_lobby: bool = True) -> None:
        if feed := self.feed:
            self.feed = None
            feed.readers.remove(self)
            if tell_lobby:
                self._hub.detach(feed, self.player, self._socket)
            else:
                self._hub.feeds.release(feed)

    def lose_table(self, gone: bool) -> None:
        self.detach(tell_lobby=False)
        self._output.lose_table(gone)

    async def _await_first_sending(self, code: str, routed: Routed, deadline: float) -> None:
        """A club or a profile answers a repeat at once, perhaps before the table has acted."""
        if via := routed.via:
            table = Address.room(code)
            await retry_until(deadline, lambda: until_received(self._hub.store, via, table))

    async def _ask_to_enter(self, feed: Feed, socket: str, routed: Routed, deadline: float) -> bool:
        hub = self._hub
        origin = hub.store.origin_of(self._address)
        request = Request(
            routed.via or Address.room(feed.code),
            routed.command,
            self.player,
            socket,
            origin=origin,
        )
        try:
            return await hub.pending.send(request, deadline, lambda: self.attach(feed, socket))
        except Refusal as refusal:
            if refusal.code == "unavailable" and feed is not self.feed:
                # It may yet take effect, and must not leave a socket that is connected for ever.
                hub.detach(hub.feeds.hold(feed.code), self.player, socket, routed.via)
            raise
