"""What goes out to an old client. It is sent differences, so it must hear every update in order."""

import time

from pydantic_core import to_json

from farkle.clock import calendar_ms
from farkle.protocol.encoding import decode
from farkle.protocol.messages import Update
from farkle.protocol.state import HighRollState
from farkle.rules import Refusal
from farkle.store.data.entries import Published
from farkle.timeouts import TIMEOUTS
from farkle_gateway.hub import Hub
from farkle_gateway.routing.feeds import Feed
from farkle_gateway.routing.retry import retry_until
from farkle_gateway.sockets.legacy.translator import Translator
from farkle_gateway.sockets.wire import Wire, frame_of


class LegacyOutput:
    def __init__(self, hub: Hub, wire: Wire, player: str) -> None:
        self.translator = Translator(player)
        self._hub = hub
        self._wire = wire
        self._feed: Feed | None = None
        self._told = 0
        self._latest = 0
        self._catching_up = False

    def attached(self, feed: Feed) -> None:
        self._feed = feed

    def show(self, update: Published, frame: bytes) -> None:
        if update.seq <= self._told:
            return
        self._latest = max(self._latest, update.seq)
        in_order = update.seq == self._told + 1 or not self._told
        if in_order and not update.is_snapshot and not self._catching_up:
            self._retell(update)
        else:
            self.catch_up()

    def lose_table(self, gone: bool) -> None:
        self._wire.hang_up(1000)

    def start_over(self) -> None:
        self._wire.hang_up()

    def catch_up(self) -> None:
        if self._feed and not self._catching_up:
            self._catching_up = True
            self._hub.in_background(self._fill_gap(self._feed))

    def _retell(self, published: Published) -> None:
        update = decode(Update, published.json)
        if isinstance(update.state, HighRollState):
            messages = self.translator.retell(update.events, update.state, calendar_ms())
            self._wire.write(b"".join(frame_of(to_json(message)) for message in messages))
        if self.translator.welcomed:
            self._told = update.seq

    async def _fill_gap(self, feed: Feed) -> None:
        """From the room's recent updates, since a snapshot has no events to translate."""
        deadline = time.monotonic() + TIMEOUTS.legacy_answer
        subscription = feed.subscription
        try:
            while True:
                wanted = self._latest
                recent = await retry_until(deadline, lambda: subscription.recent_updates(feed.code))
                for update in recent:
                    if update.seq == self._told + 1 or not self._told:
                        self._retell(update)
                if self._told < max(wanted, 1):
                    raise Refusal("The gap is longer than the updates that are kept.")
                if self._told >= self._latest:
                    return
        except Refusal:
            self._wire.hang_up()
        finally:
            self._catching_up = False
