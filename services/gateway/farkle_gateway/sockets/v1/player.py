"""Whoever said hello on a socket, and what they do at their table."""

from pydantic_core import to_json

from farkle.protocol import commands as c
from farkle.protocol.encoding import encode
from farkle.protocol.internal import AddedMove
from farkle.protocol.messages import Lifted, Tale
from farkle.rules import Refusal
from farkle.store.players import tokens
from farkle.store.rooms.chat import read_chat
from farkle.store.rooms.game_log import read_game_log
from farkle_gateway import limits
from farkle_gateway.clubs.follower import Follower
from farkle_gateway.hub import Hub
from farkle_gateway.routing.feeds import Feed
from farkle_gateway.routing.retry import retry_until
from farkle_gateway.sockets.attachment import Attachment, Routed
from farkle_gateway.sockets.v1.output import SocketOutput, table_gone
from farkle_gateway.sockets.v1.tale import SHORT_LOG, tell_tale
from farkle_gateway.sockets.wire import frame_of
from farkle_gateway.storage_quota import save_token


class Player:
    def __init__(
        self, hub: Hub, output: SocketOutput, address: str, identity: tokens.Identity
    ) -> None:
        self.hub = hub
        self.output = output
        self.address = address
        self.identity = identity
        self.id = identity.player
        self.attachment = Attachment(hub, output, self.id, address)
        self.last_room: str | None = None
        """Where a `leave` goes when the socket is in no room. Never a code that is a mere guess."""
        self.follower: Follower | None = None

    def stop_following(self) -> None:
        if self.follower:
            self.hub.club_feeds.drop(self.follower)
            self.follower = None

    def feed(self) -> Feed:
        if feed := self.attachment.feed:
            return feed
        raise Refusal("You are not at a table. Open one or join one first.", "no_such_room")

    async def send(self, command: c.TableCommand | AddedMove, deadline: float) -> None:
        if command.type == "configure" and command.rules and command.rules.get("lines"):
            self.hub.limits.spend(limits.OWN_LINES, self.address)  # each costs the lobby a while
        code = self.feed().code
        if not await self.hub.pending.send(self.attachment.request(code, command), deadline):
            await self.show_present(code, command.id, deadline)

    async def send_routed(self, routed: Routed, cause: str, deadline: float) -> None:
        code = self.feed().code
        if not await self.attachment.send(code, routed, deadline):
            await self.show_present(code, cause, deadline)

    async def leave(self, command: c.Leave, deadline: float) -> None:
        """A resent `leave` comes from a socket at no table, since its player has already left."""
        hub, attachment = self.hub, self.attachment
        code = self.last_room if attachment.feed is None and self.last_room else self.feed().code
        with hub.feeds.held(code) as feed:
            attached = feed is attachment.feed
            if not attached:
                await retry_until(deadline, lambda: hub.feeds.subscribe(feed))
            self.output.leaving = True
            try:
                published = await hub.pending.send(attachment.request(code, command), deadline)
            finally:
                self.output.leaving = False
        if not (published and attached):
            await self.show_present(code, command.id, deadline)

    def lift(self, lift: c.Lift) -> None:
        """No worker sees a lift, so the gateway checks that it comes from the player to move."""
        feed = self.attachment.feed
        if feed and feed.awaits(self.id, lift.step):
            lifted = Lifted(player=self.id, dice=lift.dice, step=lift.step)
            feed.subscription.show_briefly(feed.code, to_json(lifted))

    async def recall(self, command: c.Recall, deadline: float) -> None:
        hub, code = self.hub, self.feed().code
        hub.limits.check(limits.RECALLED_MOVES, self.address)
        log = await retry_until(deadline, lambda: read_game_log(hub.store.shard_of(code), code))
        if log is None:
            raise table_gone()
        hub.limits.spend(limits.RECALLED_MOVES, self.address, len(log.entries))
        if len(log.entries) <= SHORT_LOG:
            self.output.send(tell_tale(log, command))
        else:
            self.output.send(await hub.errands.run(self.address, deadline, tell_tale, log, command))

    async def recall_chat(self, command: c.Recall, deadline: float) -> None:
        hub, feed = self.hub, self.feed()
        hub.limits.check(limits.RECALLED_MOVES, self.address)
        seq, state, shard = feed.seq, feed.state(), hub.store.shard_of(feed.code)
        # A seat that was handed on brings along what was said to it.
        seats = [seat.id for seat in state.seated if seat.owner == self.id] if state else []
        lines = await retry_until(deadline, lambda: read_chat(shard, feed.code, [self.id, *seats]))
        hub.limits.spend(limits.RECALLED_MOVES, self.address, len(lines))
        seq = max([seq, *(line.seq for line in lines)])
        self.output.send(encode(Tale(cause=command.id, seq=seq, moves=[], chat=lines)))

    async def show_present(self, code: str, cause: str | None, deadline: float) -> None:
        """Sends the stored state to this socket alone."""
        with self.hub.feeds.held(code) as feed:
            snapshot = await retry_until(deadline, lambda: feed.subscription.snapshot(code))
        if snapshot is None:
            raise table_gone()
        update = feed.as_update(snapshot, cause)
        feed.start_from(update)
        self.output.show(update, frame_of(update.json))

    async def remember_room(self, code: str, deadline: float) -> None:
        """Stored before the room is entered, so that after a crash the player finds their seat."""
        feed = self.attachment.feed
        present = feed.code if feed else self.last_room
        self.identity.rooms = [code, present] if present and present != code else [code]
        await save_token(self.hub, self.address, self.identity, deadline)

    async def member_of(self, codes: list[str], deadline: float) -> str | None:
        """The first of these rooms in which the player has a place."""

        async def find() -> str | None:
            for code in codes:
                if await self.hub.store.shard_of(code).is_member(code, self.id):
                    return code
            return None

        return await retry_until(deadline, find)
