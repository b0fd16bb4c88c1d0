"""Reaches a device's sockets with what happened at any gateway: a sign-out, or a notice."""

import contextlib
from collections import defaultdict

from farkle.clock import now_ms
from farkle.polling import next_poll
from farkle.protocol.encoding import encode
from farkle.protocol.players import Notice, NoticeTopic
from farkle.store import Store, Unavailable
from farkle.store.players.devices import signed_out_since
from farkle.store.players.notices import BEGINNING, notices_after
from farkle_gateway.sockets.wire import Wire, frame_of

_POLL_S = 1
_OVERLAP_MS = 15_000
"""Longer than a hello may take, since one that began before a sign-out is listed only after it."""


class OpenSockets:
    """Redis is polled, because a message on pub/sub could be lost."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._by_digest: dict[str, set[Wire]] = defaultdict(set)
        self._last_notice = BEGINNING

    def add(self, digest: str, wire: Wire) -> None:
        self._by_digest[digest].add(wire)

    def remove(self, digest: str, wire: Wire) -> None:
        self._by_digest[digest].discard(wire)
        if not self._by_digest[digest]:
            del self._by_digest[digest]

    def close(self, digests: list[str]) -> None:
        """A client then says hello again, and is told that it was signed out."""
        for digest in digests:
            for wire in list(self._by_digest.get(digest, ())):
                wire.hang_up()

    def tell_all(self, about: NoticeTopic) -> None:
        self._tell(about, list(self._by_digest))

    async def run(self) -> None:
        checked = now_ms()
        while True:
            await next_poll(_POLL_S)
            with contextlib.suppress(Unavailable):
                now = now_ms()
                if self._by_digest:
                    self.close(await signed_out_since(self._store, checked - _OVERLAP_MS))
                    await self._pass_on_notices()
                checked = now

    async def _pass_on_notices(self) -> None:
        for notice in await notices_after(self._store, self._last_notice):
            self._last_notice = notice.id
            self._tell(notice.about, notice.digests)

    def _tell(self, about: NoticeTopic, digests: list[str]) -> None:
        frame = frame_of(encode(Notice(about=about)))
        for digest in digests:
            for wire in list(self._by_digest.get(digest, ())):
                wire.write(frame)
