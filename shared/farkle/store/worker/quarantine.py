"""Commands that were set aside because they could not be carried out, and copies of them."""

from farkle.clock import now_ms
from farkle.protocol.internal import Request
from farkle.settings import DAY
from farkle.store.data.writes import KeyWrite
from farkle.store.shard import Shard
from farkle.timeouts import TIMEOUTS, in_ms

SET_ASIDE_KEPT = 100


class Quarantine:
    """Clients resend and deadlines ring again, and each copy of a deadly command would kill
    workers in its turn. So for a while, the same sender's copies are refused unread."""

    def __init__(self, shard: Shard) -> None:
        self._shard = shard
        self._key = shard.keys.set_aside
        self._commands: set[str] = set()

    def __contains__(self, request: Request) -> bool:
        return bool(self._commands) and _described(request) in self._commands

    def add(self, request: Request, now: int) -> list[KeyWrite]:
        """The writes that set it aside, by which every worker learns of it."""
        return [
            ("LPUSH", self._key, f"{now} {_described(request)}"),
            ("LTRIM", self._key, 0, SET_ASIDE_KEPT - 1),
            ("PEXPIRE", self._key, in_ms(min(DAY, self._shard.settings.game_ttl))),
        ]

    async def refresh(self) -> None:
        notes = await self._shard.link.call("LRANGE", self._key, 0, -1)
        dated = (note.decode().partition(" ") for note in notes)
        since = now_ms() - in_ms(TIMEOUTS.quarantine)
        self._commands = {text for at, _, text in dated if int(at) > since}


def _described(request: Request) -> str:
    return f"{request.to} {request.player} {request.command.model_dump_json(exclude_none=True)}"
