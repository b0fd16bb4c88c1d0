"""Plays a record again from its seed, and stops at the first thing that doesn't follow."""

from collections.abc import Iterator
from typing import NamedTuple

from farkle.protocol.record import Record, RecordedMove
from farkle.rules import (
    Bank,
    Game,
    Leave,
    Move,
    Refusal,
    Roll,
    SeededDice,
    Sit,
    new_game,
    play,
    seed_hash,
)
from farkle.rules.dice import show
from farkle.rules.events import Banked, GameEvent, Rolled
from farkle.text import NAME_LENGTH, tidy

_BY_CHANCE = 6
"""The most dice that may be expected to agree with the wrong seed."""


class Fault(Exception):
    """A record doesn't hold. The message is safe to print."""


class Step(NamedTuple):
    game: Game
    events: tuple[GameEvent, ...] = ()
    move: RecordedMove | None = None
    """What led to `game`; none for the table before any move."""


def replay(record: Record) -> Iterator[Step]:
    """Yields the game before any move and after each, then raises a `Fault` if there is one."""
    try:
        game = new_game(record.rules, [player.id for player in record.players])
    except (Refusal, ValueError) as refusal:
        raise Fault(f"The players could not have started a game. {refusal}") from None
    yield Step(game)
    if seed_hash(record.seed) != record.seed_hash:
        raise Fault("The seed is not the one whose hash was shown before the game.")
    dice = SeededDice.mix(record.seed, [each.entropy for each in record.entropy])
    for number, move in enumerate(record.moves, 1):
        try:
            game, events = play(game, _as_move(move), dice)
            _check_move(move, events)
        except (Refusal, Fault) as cause:
            _check_entropy(record, dice, number)
            why = str(cause)
            if isinstance(cause, Refusal) and cause.code == "not_your_turn":
                why = f"It is {name_of(record, game.waiting_for[0])}'s turn."
            where = f"Move {number} ({name_of(record, move.seat)}, {move.type})"
            raise Fault(f"{where}: {_safe(why, 300)}") from None
        yield Step(game, events, move)
    _check_ending(record, game)


def name_of(record: Record, seat: str) -> str:
    """A seat's name, safe to print whoever wrote the record."""
    seated = [*record.players, *(move.player for move in record.moves if move.player)]
    name = next((player.name for player in seated if player.id == seat), seat)
    return _safe(name, NAME_LENGTH * 4) or "?"


def _safe(text: str, length: int) -> str:
    return tidy(text[:length])


def _as_move(move: RecordedMove) -> Move:
    if move.piggyback and move.type != "roll":
        raise Fault("Only a throw can take over a turn.")
    if move.keep and move.type in ("leave", "sit"):
        raise Fault("This move keeps no dice.")
    if (move.player.id if move.player else None) != (move.seat if move.type == "sit" else None):
        raise Fault("The player that it brings in does not match the move.")
    match move.type:
        case "roll":
            return Roll(move.seat, move.keep or (), bool(move.piggyback))
        case "bank":
            return Bank(move.seat, move.keep or ())
        case "leave":
            return Leave(move.seat)
        case "sit":
            if not move.seat:
                raise Fault("A seat needs an id.")
            return Sit(move.seat)


def _check_move(move: RecordedMove, events: tuple[GameEvent, ...]) -> None:
    thrown = next((event.dice for event in events if isinstance(event, Rolled)), ())
    if (move.dice or ()) != thrown:
        raise Fault(
            f"The record shows {show((move.dice or ())[:12]) or 'no dice'}, "
            f"but the seed gives {show(thrown) or 'none'}."
        )
    score = next((event.score for event in events if isinstance(event, Banked)), None)
    if move.score != score:
        raise Fault(f"The record shows a score of {_or_none(move.score)}, not {_or_none(score)}.")


def _check_entropy(record: Record, dice: SeededDice, number: int) -> None:
    """Dice that differ from the very start and ever after were not altered one by one."""
    failed = record.moves[number - 1]
    before = [move.dice for move in record.moves[: number - 1] if move.dice]
    if not failed.dice or sum(map(len, before)) > _BY_CHANCE:
        return
    throws = [move.dice[:6] for move in record.moves[:200] if move.dice][len(before) :]
    wrong = [throw != dice(at, len(throw)) for at, throw in enumerate(throws, len(before))]
    if len(wrong) > 2 and wrong[0] and sum(wrong) > len(wrong) / 2:
        raise Fault(
            f"From move {number} on, most throws are not those that the seed and entropy give. "
            "The entropy was altered, or the seed with its hash, or a throw was added or removed."
        )


def _check_ending(record: Record, game: Game) -> None:
    if not game.winner:
        raise Fault(f"The record stops after move {len(record.moves)}, before the game is over.")
    for seat in {**game.scores, **record.scores}:
        claimed, score = record.scores.get(seat), game.scores.get(seat)
        if claimed != score:
            raise Fault(
                f"The final score of {name_of(record, seat)} is recorded as {_or_none(claimed)}, "
                f"but the moves give {_or_none(score)}."
            )
    if record.winners != (game.winner,):
        claim = ", ".join(name_of(record, seat) for seat in record.winners[:8]) or "nobody"
        raise Fault(
            f"The winner is recorded as {claim}, but the moves give {name_of(record, game.winner)}."
        )


def _or_none(score: int | None) -> str:
    return "none" if score is None else str(score)
