"""A `create` for the daily game goes to the player's profile, which allows one try a day."""

from farkle.clock import calendar_ms
from farkle.daily.days import read_day, require_today
from farkle.daily.table import check_create
from farkle.protocol.commands import Create
from farkle.protocol.internal.address import Address
from farkle.protocol.internal.daily import BeginDaily
from farkle.store.players.daily import read_diary, seed_of
from farkle_gateway.guards import is_open
from farkle_gateway.routing.retry import retry_until
from farkle_gateway.sockets.attachment import Routed
from farkle_gateway.sockets.v1.player import Player


async def route_daily(player: Player, code: str, command: Create, deadline: float) -> Routed:
    store = player.hub.store
    check_create(command)
    day = read_day(command.daily or "")
    if await is_open(player.hub, code, deadline):
        return Routed(command)  # the table answers it as a repeat, or says that its code is taken
    require_today(day, calendar_ms())
    begin = BeginDaily(
        id=command.id,
        name=command.name,
        crest=command.crest,
        day=day,
        seed=seed_of(store, day),
        table=code,
    )
    return Routed(begin, via=Address.player(player.id))


async def unfinished_daily(player: Player, command: Create, deadline: float) -> str | None:
    """The table that this `create` returns to."""
    if command.daily is None:
        return None
    check_create(command)
    day = read_day(command.daily)
    _, table = await retry_until(deadline, lambda: read_diary(player.hub.store, player.id, day))
    return table
