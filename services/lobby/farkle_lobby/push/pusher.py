"""Sends each call beside the lobby's other work, so that a slow push service holds up nothing."""

import asyncio
import importlib
from urllib.parse import urlsplit

from farkle.clock import now_ms
from farkle.protocol.push import TurnCall
from farkle.protocol.state import TableState
from farkle.push.hosts import is_allowed
from farkle.push.keys import private_key
from farkle.room.calls import call_stands
from farkle.room.roster import PlayerId
from farkle.settings import DAY
from farkle.store.data.keys import Keys
from farkle.store.players.push import Call, subscription_of, unsubscribe
from farkle.store.rooms.public import table_state
from farkle.store.rooms.stored import load_room
from farkle.store.worker.chores import ChoreLoop
from farkle.timeouts import in_ms

_SLOW_GAME_TTL_S = 7 * DAY
_LIVE_GAME_TTL_S = 600
_FIRST_PAUSE_MS = 2000
_LONGEST_PAUSE_MS = 3_600_000
_WITHOUT_AN_ADDRESS = "example.org"


class Pusher(ChoreLoop):
    at_once = 100

    def queue_in(self, keys: Keys) -> str:
        return keys.calls

    async def do(self, name: str) -> int | None:
        store, call = self._store, Call(*name.split())
        # The library is large, and most taverns never need it. Loading it would stall the lobby.
        await asyncio.to_thread(importlib.import_module, "farkle_lobby.push.sending")
        from farkle_lobby.push.sending import send

        subscription = await subscription_of(store, call.player, call.device)
        if not (subscription and is_allowed(subscription.endpoint, store.settings.push_hosts)):
            return None
        room = await load_room(store.shard_of(call.table), call.table)
        state = await table_state(store, call.table)
        if not (room and state and call_stands(room, PlayerId(call.player))):
            return None
        ttl = _SLOW_GAME_TTL_S if room.roster.is_slow else _LIVE_GAME_TTL_S
        message = _message(call.table, state)
        outcome = await send(subscription, message, ttl, private_key(store), self._contact())
        if outcome == "gone":
            await unsubscribe(store, call.player, call.device)
        waited = now_ms() - room.match.asked_at
        if outcome == "later" and waited < in_ms(ttl):
            return min(max(waited, _FIRST_PAUSE_MS), _LONGEST_PAUSE_MS)
        return None

    def _contact(self) -> str:
        """Apple's push service refuses a sender that gives no contact address."""
        host = urlsplit(self._store.settings.public_url or "").hostname or ""
        return f"mailto:innkeeper@{host if '.' in host else _WITHOUT_AN_ADDRESS}"


def _message(code: str, state: TableState) -> TurnCall:
    scores = " · ".join(f"{seat.name} {seat.score}" for seat in state.seated)
    # Twelve names can be longer than the 4 KB that a push service takes.
    return TurnCall(room=code, url=f"r/{code}", title="Your turn", body=scores[:400])
