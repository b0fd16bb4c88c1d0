"""Moves at a table: the rules decide, and the room keeps the log, the wins and the step."""

from farkle.protocol.record import RecordedMove, RecordedPlayer, RecordEnd
from farkle.room.change import Change
from farkle.room.model import Seat
from farkle.rules import Bank, Game, Leave, Move, Roll, SeededDice, play
from farkle.rules.events import Banked, GameEvent, Kept, Rolled, RoundEnded
from farkle.rules.high_roll import HighRoll, Result


def make_move(change: Change, game: Game, move: Move, by_house: bool = False) -> None:
    room = change.room
    after, events = play(game, move, change.world.dice(room.dice_key))
    change.events += events
    change.log.append(_recorded(change, move, events, by_house))
    if after.step == game.step:
        change.set(game=after)
    else:
        change.set(game=after, step=room.step + 1, asked_at=change.now)
    if after.winner:
        _finish(change, after, after.winner)


def throw_high_roll(change: Change, table: HighRoll, seat: str) -> None:
    room = change.room
    key = SeededDice.mix(room.seed, [each.entropy for each in room.entropy]).key
    apply_high_roll(change, table.roll(seat, change.now, change.world.dice(key)))


def apply_high_roll(change: Change, result: Result) -> None:
    table, events = result
    if change.room.high_roll and table.step != change.room.high_roll.step:
        change.ask_anew()
    change.set(high_roll=table)
    change.events += events
    for event in events:
        if isinstance(event, RoundEnded):
            for winner in event.winners:
                _count_win(change, winner)


def recorded_player(seat: Seat) -> RecordedPlayer:
    return RecordedPlayer(id=seat.id, name=seat.name, crest=seat.crest, bot=seat.bot)


def _finish(change: Change, game: Game, winner: str) -> None:
    change.log.append(RecordEnd(ended=change.now, scores=game.scores, winners=(winner,)))
    _count_win(change, winner)
    for seat in change.room.seats:
        if seat.house:
            change.set_seat(seat.id, house=False)
    # The record reveals the seed, so the next game needs its own.
    change.set(seed=change.world.new_seed(), dice_key="", paused=False)


def _count_win(change: Change, seat: str) -> None:
    change.set_seat(seat, wins=change.room.seat(seat).wins + 1)


def _recorded(
    change: Change, move: Move, events: tuple[GameEvent, ...], by_house: bool
) -> RecordedMove:
    if isinstance(move, Leave):
        return RecordedMove(type="leave", seat=move.seat)
    if not isinstance(move, Roll | Bank):
        player = recorded_player(change.room.seat(move.seat))
        return RecordedMove(type="sit", seat=move.seat, player=player)
    keep = dice = score = None
    for event in events:
        if isinstance(event, Kept):
            keep = event.dice
        elif isinstance(event, Rolled):
            dice = event.dice
        elif isinstance(event, Banked):
            score = event.score
    return RecordedMove(
        type="roll" if isinstance(move, Roll) else "bank",
        seat=move.seat,
        keep=keep,
        piggyback=(isinstance(move, Roll) and move.piggyback) or None,
        dice=dice,
        score=score,
        house=by_house or None,
    )
