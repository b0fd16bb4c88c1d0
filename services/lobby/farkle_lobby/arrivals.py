"""The ways into a room: opening it, joining, watching and quick play."""

from farkle.protocol.commands import Create, Join, QuickPlay, Watch
from farkle.protocol.events import Watching
from farkle.protocol.internal import CODE_TAKEN, LegacyJoin, Request
from farkle.room.change import Change, World, no_such_room, require_member
from farkle.room.model import Member, Room
from farkle.rules import SPRINT, Refusal, RoomFull
from farkle.rules.presets import DEFAULT_PRESET
from farkle.text import tidy, tidy_name
from farkle_lobby.presence import attach
from farkle_lobby.seats import require_free_seat, take_seat, unmistakable
from farkle_lobby.setup import choose_game, stir

MOST_MEMBERS = 64
QUICK_PRESET = "high_roll"


def create(room: Room | None, request: Request, command: Create, now: int, world: World) -> Change:
    if room is not None:
        raise Refusal("Another table has this code.", CODE_TAKEN)
    change = _open(request, now, world)
    choose_game(change, command.preset, command.rules or {})
    change.set(hints=bool(command.hints), listed=bool(command.listed))
    _sit_down(change, request, tidy_name(command.name), command.entropy)
    return change


def quick_play(
    room: Room | None, request: Request, command: QuickPlay | LegacyJoin, now: int, world: World
) -> Change:
    if room is None:
        change = _open(request, now, world)
        choose_game(change, QUICK_PRESET, {})
        change.set(quick=True)
    elif room.closed or not room.quick:
        raise no_such_room(request.room)
    else:
        change = Change(room, now, world)
    if isinstance(command, LegacyJoin):
        _sit_down(change, request, tidy(command.alias) or "Anonymous", None, command.alias)
    else:
        _sit_down(change, request, tidy_name(command.name), command.entropy)
    return change


def join(change: Change, request: Request, command: Join) -> None:
    _sit_down(change, request, tidy_name(command.name), command.entropy)


def watch(change: Change, request: Request, command: Watch) -> None:
    room = change.room
    name = tidy_name(command.name) if command.name and command.name.strip() else ""
    name = name and unmistakable(room, name, request.player)
    member = room.member(request.player)
    if member is None:
        if len(room.members) >= MOST_MEMBERS:
            raise RoomFull("There is no standing room left at this table.")
        change.set(members=(*room.members, Member(id=request.player, name=name)))
        change.events.append(Watching(request.player, name))
    elif name and not room.seats_of(member.id):
        change.set_member(member.id, name=name)
    attach(change, require_member(change.room, request.player), request.socket)


def _open(request: Request, now: int, world: World) -> Change:
    room = Room(
        code=request.room,
        opened=now,
        preset=DEFAULT_PRESET,
        rules=SPRINT,
        host=request.player,
        seed=world.new_seed(),
    )
    return Change(room, now, world)


def _sit_down(
    change: Change, request: Request, name: str, entropy: str | None, alias: str | None = None
) -> None:
    """Someone who already has a seat here simply returns to it."""
    player = request.player
    if not change.room.seats_of(player):
        require_free_seat(change.room)
        if change.room.member(player) is None:
            newcomer = Member(id=player, name="", legacy=alias is not None)
            change.set(members=(*change.room.members, newcomer))
        seat = take_seat(change, player, name, alias=alias)
        change.set_member(player, name=seat.name)
    if not change.room.in_play:
        stir(change, player, entropy)
    attach(change, require_member(change.room, player), request.socket)
