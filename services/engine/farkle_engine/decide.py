"""Every engine command, as a pure function of the room."""

from farkle.games.abilities import OwnTimer, RealDice, pending_choice
from farkle.protocol.commands import Roll
from farkle.protocol.frames import Move
from farkle.protocol.internal import Request
from farkle.room import house, tournament
from farkle.room.change import Change, World, no_such_room, sender_of
from farkle.room.claims import hand_over
from farkle.room.deadlines import Deadline, next_deadline, restart_clocks
from farkle.room.departures import close_and_tell, depart, stand_in_for_host
from farkle.room.match import Room
from farkle.room.playing import table_for, take_step
from farkle.room.roster import PlayerId, Seat, SeatId
from farkle.timeouts import TIMEOUTS, in_ms
from farkle_engine import moves


def decide(room: Room | None, request: Request, now: int, world: World) -> Change | None:
    command = request.command
    # By `type`: isinstance on pydantic's classes is slow enough to show in a profile.
    if command.type == "tick":
        deadline = next_deadline(room, world.pace) if room else None
        if room is None or deadline is None or deadline.at > now:
            return None
        change = Change(*room, now, world)
        _time_is_up(change, deadline)
        return change
    if room is None or room.roster.closed:
        raise no_such_room(request.to.id)
    change, player = Change(*room, now, world), sender_of(request, room.roster).id
    if command.type == "undo":
        moves.undo(change, player, command)
    elif command.type == "correct" or command.type == "mend":
        moves.correct(change, player, command)
    elif command.type == "legacy_roll":
        moves.make_move(change, player, Roll(id=command.id, step=room.match.step))
    elif isinstance(command, Move):
        moves.make_move(change, player, command)
    else:
        raise ValueError(f"the engine has no command {command.type}")
    return change


def _time_is_up(change: Change, deadline: Deadline) -> None:
    roster, game = change.roster, change.game
    person = roster.member(PlayerId(deadline.who))
    match deadline.kind:
        case "game" if isinstance(game, OwnTimer):
            take_step(change, game.time_up())
        case "choice":
            take_step(change, game.with_rules(None, pending_choice(game) or {}))
        case "bell":
            tournament.ring(change, deadline.at)
        case "no_shows":
            tournament.start_without_the_absent(change)
        case "clearing":
            close_and_tell(change)
        case "move":
            _move_for(change, roster.seat(SeatId(deadline.who)))
        case "claim" if person and (former := roster.claimed_by(person)):
            hand_over(change, former, person)
        case _ if change.now - deadline.at > in_ms(TIMEOUTS.downtime):
            restart_clocks(change)
        case "absence" if person:
            depart(change, person)
        case "host" if roster.next_host:
            stand_in_for_host(change, roster.next_host)
        case _:
            seat = roster.seat(SeatId(deadline.who))
            (house.take_over if deadline.kind == "away" else house.time_out)(change, seat)
            _move_for(change, seat)


def _move_for(change: Change, seat: Seat) -> None:
    table = table_for(change)
    if change.roster.never_came(seat) and isinstance(change.game, RealDice):
        # Someone who never comes must not win a tournament by the house's play.
        take_step(change, change.game.pass_over(seat.id, table))
        return
    if regular := seat.regular:
        choose = table.choose
        table = table._replace(choose=lambda game, seat, _: choose(game, seat, regular))
    take_step(change, change.game.move_for(seat.id, seat.bot, table))
