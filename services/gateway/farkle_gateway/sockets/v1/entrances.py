"""The commands that bring a player to a table: create, join, watch and quick play."""

from farkle.protocol import commands as c
from farkle.protocol.internal import CODE_TAKEN
from farkle.rules import Refusal
from farkle.text import CODE_LENGTH, room_code
from farkle_gateway.clubs.tables import route_arrival, route_create
from farkle_gateway.daily.entering import route_daily, unfinished_daily
from farkle_gateway.guards import allow_new_room, check_passphrase, guess_room
from farkle_gateway.road.stakes import route_challenge
from farkle_gateway.sockets.attachment import PLACE_WAS_TAKEN, Routed
from farkle_gateway.sockets.v1.player import Player


async def enter_table(player: Player, command: c.Entrance, deadline: float) -> None:
    if isinstance(command, c.Create):
        code, shown = await _create(player, command, deadline)
    elif isinstance(command, c.QuickPlay):
        code, shown = await _quick_play(player, command, deadline)
    else:
        code = await _find(player, command.room, deadline)
        routed = await route_arrival(player, command.model_copy(update={"room": code}), deadline)
        shown = await _enter(player, code, routed, deadline)
    player.last_room = code
    if not shown:
        await player.show_present(code, command.id, deadline)


async def _create(player: Player, command: c.Create, deadline: float) -> tuple[str, bool]:
    """Gives the table's code, and whether its update has been shown."""
    hub = player.hub
    check_passphrase(hub, player.address, command.passphrase)
    command = command.model_copy(update={"passphrase": None})  # the stream is written to disk
    if back := await _return_to_daily(player, command, deadline):
        return back
    if command.daily is not None:
        route = route_daily
    else:
        route = route_create if command.regular is None else route_challenge
    codes = hub.store.codes_for(player.id, command.id)
    while True:
        code = next(codes)
        await allow_new_room(hub, player.address, code, deadline)
        routed = await route(player, code, command, deadline)
        try:
            return code, await _enter(player, code, routed, deadline)
        except Refusal as refusal:
            if refusal.code == "already_played":  # another device may have begun it just now
                back = await _return_to_daily(player, command, deadline)
            if back:
                return back
            if refusal.code != CODE_TAKEN:
                raise


async def _return_to_daily(
    player: Player, command: c.Create, deadline: float
) -> tuple[str, bool] | None:
    if (code := await unfinished_daily(player, command, deadline)) is None:
        return None
    join = c.Join(id=command.id, room=code, name=command.name)
    return code, await _enter(player, code, Routed(join), deadline)


async def _quick_play(player: Player, command: c.QuickPlay, deadline: float) -> tuple[str, bool]:
    """A repeat must find the room that it found before, whichever is the oldest now."""
    if code := await player.member_of(player.identity.rooms, deadline):
        try:
            return code, await _enter(player, code, Routed(command), deadline)
        except Refusal as refusal:
            if refusal.code not in PLACE_WAS_TAKEN:
                raise
    return await player.attachment.quick_play(command, deadline, player.remember_room)


async def _find(player: Player, typed: str, deadline: float) -> str:
    code = room_code(typed)
    if code is None:
        message = f"A table's code has {CODE_LENGTH} letters and digits. Check it."
        raise Refusal(message, "no_such_room")
    if await player.member_of([code], deadline):  # their own table is no guess
        return code
    if await guess_room(player.hub, player.address, code, deadline):
        return code
    raise Refusal(f"There is no table {code}. Check the code.", "no_such_room")


async def _enter(player: Player, code: str, routed: Routed, deadline: float) -> bool:
    await player.remember_room(code, deadline)
    return await player.attachment.enter(code, routed, deadline)
