"""What an address asks the tavern to keep counts against it."""

from farkle.store import space
from farkle.store.players import tokens
from farkle_gateway import limits
from farkle_gateway.hub import Hub
from farkle_gateway.routing.retry import retry_until

_OVERHEAD_BYTES = 600
"""Indexes, figures and Redis's own bookkeeping, beside what was sent."""


async def charge(hub: Hub, address: str, sent: bytes, deadline: float) -> None:
    """Before something is stored for good. It refuses as `no_space`."""
    await charge_size(hub, address, len(sent) + _OVERHEAD_BYTES, deadline)


async def charge_size(hub: Hub, address: str, size: int, deadline: float) -> None:
    origin = hub.store.origin_of(address)
    await retry_until(deadline, lambda: space.charge(hub.store, origin, size))


async def require_share(hub: Hub, address: str, size: int, deadline: float) -> None:
    """Refuses what `charge_size` would, and charges nothing."""
    origin = hub.store.origin_of(address)
    await retry_until(deadline, lambda: space.require_share(hub.store, origin, size))


async def allow_club_game(hub: Hub, address: str, deadline: float) -> None:
    """A club's game is charged for once it has ended, so a spent share refuses the next one."""
    await require_share(hub, address, 0, deadline)


async def save_token(
    hub: Hub, address: str, identity: tokens.Identity, deadline: float, label: str = ""
) -> None:
    """Once it is used, a token is kept for months."""
    if not identity.used:
        hub.limits.spend(limits.NEW_PLAYERS, address)
    await retry_until(deadline, lambda: tokens.save(hub.store, identity, label))
