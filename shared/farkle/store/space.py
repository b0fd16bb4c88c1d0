"""How much is stored, by one address and in all. Games in play are never refused for space."""

from farkle.rules.refusals import Refusal
from farkle.settings import DAY
from farkle.store.data.lifetimes import keep_for
from farkle.store.store import Store
from farkle.timeouts import in_ms

BYTES_PER_ADDRESS = 50_000_000
_FORGIVEN_MS = in_ms(365 * DAY)


async def charge(store: Store, origin: str, size: int) -> None:
    """Call this before storing `size` bytes for good on an address's behalf. It may refuse."""
    if not store.settings.rate_limits:
        return
    shard = store.shard_of(origin)
    key = shard.keys.stored_by(origin)
    total, _ = await shard.link.call_all(
        [("INCRBY", key, size), keep_for(shard.keys, key, _FORGIVEN_MS)]
    )
    if total > BYTES_PER_ADDRESS:
        await shard.link.call("DECRBY", key, size)
        raise Refusal("Your address has stored as much here as one address may.", "server_full")
