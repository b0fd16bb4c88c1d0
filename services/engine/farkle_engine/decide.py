"""Every engine command, as a pure function of the room."""

from collections.abc import Callable

from farkle.protocol import commands as c
from farkle.protocol.events import HousePlays
from farkle.protocol.internal import LegacyRoll, Request
from farkle.room.change import Change, World, no_such_room, require_member
from farkle.room.clocks import Deadline, next_deadline, restart_clocks
from farkle.room.departures import depart, make_host, next_host
from farkle.room.model import Room
from farkle.room.playing import apply_high_roll, make_move, throw_high_roll
from farkle.rules import Bank, Game, NotYourTurn, Refusal, Roll, WrongPhase, cautious_move

Choose = Callable[[Game, str, c.BotLevel], Roll | Bank]

DOWNTIME_MS = 5000
"""A countdown that is later than this ran out while the server was down."""


def decide(
    room: Room | None, request: Request, now: int, world: World, choose: Choose
) -> Change | None:
    command = request.command
    # By `type`: isinstance on pydantic's classes is slow enough to show in a profile.
    if command.type == "tick":
        deadline = next_deadline(room, world.pace) if room else None
        if room is None or deadline is None or deadline.at > now:
            return None
        change = Change(room, now, world)
        _time_is_up(change, deadline, choose)
        return change
    if room is None or room.closed:
        raise no_such_room(request.room)
    if not (command.type == "roll" or command.type == "bank" or command.type == "legacy_roll"):
        raise ValueError(f"the engine has no command {command.type}")
    require_member(room, request.player)
    change = Change(room, now, world)
    _move(change, request.player, command)
    return change


def _move(change: Change, player: str, command: c.Roll | c.Bank | LegacyRoll) -> None:
    room = change.room
    game, high_roll = room.game, room.high_roll
    if not (room.in_play or high_roll):
        raise WrongPhase("The game is over." if game else "The game has not started.")
    if command.type != "legacy_roll" and command.step != room.step:
        raise Refusal("The table has moved on since you chose that.", "stale")
    if room.paused:
        raise Refusal("The host has paused the game.", "paused")
    seat = _seat_to_move(room, player, None if command.type == "legacy_roll" else command.seat)

    if game and command.type != "legacy_roll":
        if room.seat(seat).house:
            change.set_seat(seat, house=False)
        keep = command.keep or ()
        if command.type == "bank":
            make_move(change, game, Bank(seat, keep))
        else:
            make_move(change, game, Roll(seat, keep, bool(command.piggyback)))
    elif high_roll and command.type != "bank":
        throw_high_roll(change, high_roll, seat)
    else:
        raise WrongPhase("That is not a move of this game.")


def _seat_to_move(room: Room, player: str, named: str | None) -> str:
    waiting = room.waiting_for
    for seat in waiting:
        if named in (None, seat) and room.seat(seat).owner == player:
            return seat
    mine = [seat.id for seat in room.seats_of(player) if named in (None, seat.id)]
    if not mine:
        raise NotYourTurn("That is not your seat." if named else "You are watching this game.")
    if room.high_roll:
        return mine[0]  # its own rules say why not
    raise NotYourTurn(f"It is {room.seat(waiting[0]).name}'s turn.")


def _time_is_up(change: Change, deadline: Deadline, choose: Choose) -> None:
    room, who = change.room, deadline.who
    if room.high_roll and deadline.kind == "fuse":
        apply_high_roll(change, room.high_roll.finish())
    elif room.high_roll and deadline.kind == "move":
        throw_high_roll(change, room.high_roll, who)
    elif room.game and deadline.kind == "move":
        _move_for(change, room.game, who, choose)
    elif change.now - deadline.at > DOWNTIME_MS:
        restart_clocks(change)
    elif deadline.kind == "absence":
        depart(change, require_member(room, who))
    elif deadline.kind == "host" and (heir := next_host(room)):
        change.set(absent_host=room.absent_host or room.host)
        make_host(change, heir.id)
    elif room.game:
        change.set_seat(who, house=True)
        change.events.append(HousePlays(who))
        _move_for(change, room.game, who, choose)


def _move_for(change: Change, game: Game, seat_id: str, choose: Choose) -> None:
    seat = change.room.seat(seat_id)
    if seat.bot:
        make_move(change, game, choose(game, seat.id, seat.bot))
        return
    make_move(change, game, cautious_move(game, seat.id), by_house=True)
    # Someone who is here but let the turn clock run out gets their next turn back.
    owner = change.room.member(seat.owner)
    turn = change.room.game and change.room.game.turn
    same_turn = turn and turn.player == seat.id and turn.dice
    if owner and owner.sockets and not same_turn:
        change.set_seat(seat.id, house=False)
