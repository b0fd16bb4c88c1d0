"""The one place where a room becomes public. No seed, key or socket passes through it."""

from farkle.protocol.http import Listing
from farkle.protocol.record import Record
from farkle.protocol.state import (
    Countdown,
    FarkleState,
    HighRollState,
    LastRoundState,
    OptionState,
    SeatState,
    TurnState,
    WatcherState,
)
from farkle.room.change import Pace
from farkle.room.clocks import game_deadlines
from farkle.room.model import Member, Room, Seat
from farkle.rules import FARKLE_PRESETS, Game, HighRoll, Rules, options, seed_hash
from farkle.rules.ruleset import POINT, RuleValue


def public_state(room: Room, pace: Pace) -> FarkleState | HighRollState:
    if room.rules:
        return _farkle_state(room, room.rules, _countdown(room, pace))
    return _high_roll_state(room, room.high_roll or HighRoll())


def replayed_state(record: Record, game: Game) -> FarkleState:
    """The table as it stood at one moment of a recorded game."""
    players = [*record.players, *(move.player for move in record.moves if move.player)]
    room = Room(
        code="",
        opened=record.started,
        preset=record.preset,
        rules=record.rules,
        seats=tuple(
            Seat(id=each.id, owner=each.id, name=each.name, crest=each.crest, bot=each.bot)
            for each in players
            if each.id in game.scores
        ),
        members=tuple(Member(id=seat, name="", sockets=("",)) for seat in game.scores),
        host=players[0].id,
        seed=record.seed,
        game_id=record.game,
        game=game,
        step=game.step,
    )
    return _farkle_state(room, record.rules, None)


def listing(room: Room) -> Listing | None:
    """What the front door shows, if the host chose to list the table and somebody is at it."""
    host = room.member(room.host) if room.listed and room.awake else None
    if host is None:
        return None
    return Listing(
        room=room.code,
        host=host.name,
        preset=room.preset,
        house_rules=bool(room.rules and _house_rules(room.preset, room.rules)),
        players=len(room.seated),
        seats=room.capacity,
        playing=room.in_play,
    )


def high_roll_players(room: Room) -> int:
    """The seats of connected people. Bots are not counted."""
    if room.high_roll is None:
        return 0
    return sum(len(room.seats_of(member.id)) for member in room.members if member.sockets)


def _farkle_state(room: Room, rules: Rules, countdown: Countdown | None) -> FarkleState:
    game = room.game
    seats = _seat_states(room)
    return FarkleState(
        phase=game.phase if game else "lobby",
        preset=room.preset,
        rules=_house_rules(room.preset, rules),
        target=rules.target,
        host=room.host,
        game=room.game_id if game else None,
        step=room.step,
        seed_hash=seed_hash(room.seed),
        waiting_for=room.waiting_for,
        players=_in_game_order(seats, game) if game else list(seats.values()),
        turn=_turn_state(game),
        winners=(game.winner,) if game and game.winner else (),
        last_round=_last_round(game) if game else None,
        overtimes=(game and game.overtimes) or None,
        countdown=countdown,
        watchers=_watchers(room),
        paused=room.paused or None,
        hints=room.hints or None,
        listed=room.listed or None,
    )


def _high_roll_state(room: Room, table: HighRoll) -> HighRollState:
    seats = _seat_states(room)
    for seat, dice in table.thrown.items():
        seats[seat].score = sum(dice)
    return HighRollState(
        phase=table.phase,
        preset=room.preset,
        host=room.host,
        step=room.step,
        seed_hash=seed_hash(room.seed),
        waiting_for=table.waiting_for,
        players=list(seats.values()),
        winners=table.winners,
        dice=table.dice,
        round=table.round,
        thrown=dict(table.thrown),
        round_started=table.started,
        deadline=table.deadline,
        watchers=_watchers(room),
        quick=room.quick or None,
        listed=room.listed or None,
    )


def _seat_states(room: Room) -> dict[str, SeatState]:
    connected = {member.id for member in room.members if member.sockets}
    return {
        seat.id: SeatState(
            id=seat.id,
            owner=seat.owner,
            name=seat.name,
            score=0,
            out=False,
            connected=not seat.left and (seat.owner in connected or seat.bot is not None),
            wins=seat.wins,
            crest=seat.crest,
            bot=seat.bot,
            house=seat.house or None,
            left=seat.left or None,
            alias=seat.alias,
        )
        for seat in room.seats
    }


def _in_game_order(seats: dict[str, SeatState], game: Game) -> list[SeatState]:
    opening = game.rules.opening
    before_first_throw = game.throws == sum(len(each.opening_dice) for each in game.players)
    ordered = []
    for player in game.players:
        if seat := seats.pop(player.id, None):
            seat.score, seat.out, seat.farkles = player.score, player.out, player.farkles or None
            seat.must_open = opening if opening and not player.opened else None
            seat.opening_dice = (before_first_throw and player.opening_dice) or None
            ordered.append(seat)
    for seat in seats.values():
        seat.out = seat.next_game = True
    return [*ordered, *seats.values()]


def _turn_state(game: Game | None) -> TurnState:
    if game is None or game.turn is None:
        return TurnState(dice=(), aside=(), points=0, options=[])
    turn = game.turn
    choices = [
        OptionState(option.keep, option.points, None if option.can_bank else False)
        for option in options(game)
    ]
    return TurnState(
        dice=turn.dice, aside=turn.aside, points=turn.points, options=choices, offer=turn.offer
    )


def _last_round(game: Game) -> LastRoundState | None:
    if game.closer is None:
        return None
    rules = game.rules
    best = max(game.player(seat).score for seat in game.reached)
    overtime_is_sure = rules.ending == "overtime_on_two" or (
        rules.ending == "overtime" and best > game.player(game.closer).score
    )
    return LastRoundState(
        closer=game.closer,
        to_beat=best,
        to_survive=rules.target if overtime_is_sure else best + POINT,
        remaining=game.last_turns,
    )


def _countdown(room: Room, pace: Pace) -> Countdown | None:
    for deadline in sorted(game_deadlines(room, pace)):
        if deadline.kind == "away" or deadline.kind == "turn_clock":
            return Countdown(
                seat=deadline.who, reason=deadline.kind, since=deadline.since, until=deadline.at
            )
    return None


def _watchers(room: Room) -> list[WatcherState] | None:
    owners = {seat.owner for seat in room.seats if not seat.left}
    return [
        WatcherState(id=member.id, name=member.name)
        for member in room.members
        if member.id not in owners and member.sockets
    ] or None


def _house_rules(preset: str, rules: Rules) -> dict[str, RuleValue] | None:
    base = FARKLE_PRESETS.get(preset, rules)
    return None if rules == base else rules.changes_from(base)
