"""Plays a record again from its seed, and stops at the first thing that doesn't follow."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple, cast

from farkle.protocol.record import Record, RecordedMove
from farkle.rules import (
    Bank,
    Charm,
    Correct,
    Die,
    Game,
    GiveUp,
    Leave,
    Loadout,
    Mend,
    Move,
    Pass,
    Refusal,
    Ring,
    Roll,
    Score,
    SeededDice,
    Sit,
    UseCharm,
    new_game,
    play,
    seed_hash,
)
from farkle.rules.dice import PLAIN, show
from farkle.rules.events import (
    Banked,
    Charmed,
    Corrected,
    GameEvent,
    Kept,
    Mended,
    Rolled,
    Undoable,
    Undone,
)
from farkle.rules.ten_turns import numbered_by_turn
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
        seats = [player.id for player in record.players]
        game = new_game(
            record.rules, seats, bool(record.real_dice), _loadouts(record), _charms(record)
        )
    except (Refusal, ValueError) as refusal:
        raise Fault(f"The players could not have started a game. {refusal}") from None
    yield Step(game)
    if seed_hash(record.seed) != record.seed_hash:
        raise Fault("The seed is not the one whose hash was shown before the game.")
    dice = SeededDice.mix(record.seed, [each.entropy for each in record.entropy])
    undoable: list[tuple[Game, RecordedMove]] = []
    for number, move in enumerate(record.moves, 1):
        try:
            _check_fields(move)
            if move.type == "undo":
                game, events = _undo(game, move, undoable)
            else:
                before = numbered_by_turn(game) if record.daily else game
                game, events = play(before, as_move(move), dice)
                undoable.append((before, move))
                if not move.can_be_undone or game.winner:
                    undoable.clear()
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


def standing_moves(steps: Sequence[Step]) -> list[int]:
    """The places in `steps` of the moves that count: not an undo, and not taken back by one."""
    standing: list[int] = []
    for number, step in enumerate(steps):
        if step.move and step.move.type == "undo":
            standing.pop()
        elif step.move:
            standing.append(number)
    return standing


def name_of(record: Record, seat: str) -> str:
    """A seat's name, safe to print whoever wrote the record."""
    seated = [*record.players, *(move.player for move in record.moves if move.player)]
    name = next((player.name for player in seated if player.id == seat), seat)
    return _safe(name, NAME_LENGTH * 4) or "?"


def recorded_dice(record: Record) -> dict[str, Die]:
    """From the record's own weights, so that it holds whatever the catalogue has become."""
    weights, jokers = record.weights or {}, record.jokers or ()
    return {kind: Die(kind, weights[kind], kind in jokers) for kind in weights}


def _loadouts(record: Record) -> dict[str, Loadout]:
    dice = recorded_dice(record)
    if dice.get(PLAIN.id, PLAIN) != PLAIN:
        raise Fault("The record gives a plain die weights that are not plain.")
    for player in record.players:
        if not dice.keys() >= set(player.loadout or ()):
            raise Fault(f"The record lacks the weights of {name_of(record, player.id)}'s dice.")
    return {
        player.id: tuple(dice[kind] for kind in player.loadout or ()) for player in record.players
    }


def _charms(record: Record) -> dict[str, Charm]:
    charms = record.charms or {}
    for player in record.players:
        if player.charm and player.charm not in charms:
            raise Fault(f"The record does not say what {name_of(record, player.id)}'s charm does.")
    return {player.id: charms[player.charm] for player in record.players if player.charm}


def _safe(text: str, length: int) -> str:
    return tidy(text[:length])


def _undo(
    game: Game, move: RecordedMove, undoable: list[tuple[Game, RecordedMove]]
) -> tuple[Game, tuple[GameEvent, ...]]:
    if not undoable or undoable[-1][1].seat != move.seat:
        raise Fault("This seat has no move that could be taken back.")
    earlier, undone = undoable.pop()
    event = Undone(move.seat, cast(Undoable, undone.type), earlier.player(move.seat).score)
    return replace(earlier, step=game.step + 1), (event,)


def _check_fields(move: RecordedMove) -> None:
    if move.typed and move.type != "roll":
        raise Fault("Only a throw has dice to be typed.")
    if (move.points is not None) != (move.type in ("score", "mend")):
        raise Fault("A turn that is entered whole or mended has points, and no other move has.")
    if (move.turn is not None) != (move.type == "mend"):
        raise Fault("A mend names a turn, and no other move does.")
    if move.piggyback and move.type != "roll":
        raise Fault("Only a throw can take over a turn.")
    if move.keep and move.type not in ("roll", "bank", "charm"):
        raise Fault("This move keeps no dice.")
    if (move.player.id if move.player else None) != (move.seat if move.type == "sit" else None):
        raise Fault("The player that it brings in does not match the move.")


def as_move(move: RecordedMove) -> Move:
    """What to `play` for any recorded move but an undo."""
    match move.type:
        case "roll":
            faces = (move.dice or ()) if move.typed else None
            return Roll(move.seat, move.keep or (), bool(move.piggyback), faces, move.places)
        case "score":
            return Score(move.seat, move.points or 0)
        case "pass":
            return Pass(move.seat)
        case "bell":
            return Ring(move.seat)
        case "correct":
            return Correct(move.seat, move.score or 0)
        case "mend":
            return Mend(move.seat, move.turn or 0, move.points or 0)
        case "undo":
            raise ValueError("An undo is no move of the game.")
        case "bank":
            return Bank(move.seat, move.keep or (), move.places)
        case "charm":
            return UseCharm(move.seat, move.keep or (), move.places)
        case "give_up":
            return GiveUp(move.seat)
        case "leave":
            return Leave(move.seat)
        case "sit":
            if not move.seat:
                raise Fault("A seat needs an id.")
            return Sit(move.seat)


def _check_move(move: RecordedMove, events: tuple[GameEvent, ...]) -> None:
    rolled = next((event for event in events if isinstance(event, Rolled)), None)
    thrown, kinds = (rolled.dice, rolled.kinds) if rolled else ((), None)
    if move.kinds != kinds:
        raise Fault(f"The dice in hand were {', '.join(kinds or ['plain'])}, not those recorded.")
    picked = next((event for event in events if isinstance(event, Kept | Charmed)), None)
    if move.places != (picked.places if picked else None) or (
        isinstance(picked, Kept) and not move.keep
    ):
        raise Fault("The record does not say which dice were kept as it should.")
    if (move.dice or ()) != thrown:
        raise Fault(
            f"The record shows {show((move.dice or ())[:12]) or 'no dice'}, "
            f"but the seed{' with these weights' if kinds else ''} gives {show(thrown) or 'none'}."
        )
    score = next((e.score for e in events if isinstance(e, Banked | Corrected | Mended)), None)
    if move.score != score:
        raise Fault(f"The record shows a score of {_or_none(move.score)}, not {_or_none(score)}.")


def _check_entropy(record: Record, dice: SeededDice, number: int) -> None:
    """Dice that differ from the very start and ever after were not altered one by one."""
    if record.weights or record.daily:
        return  # altered weights look the same, and a daily game has no entropy
    failed = record.moves[number - 1]
    before = [move.dice for move in record.moves[: number - 1] if move.dice and not move.typed]
    if not failed.dice or failed.typed or sum(map(len, before)) > _BY_CHANCE:
        return
    seeded = [move.dice[:6] for move in record.moves[:200] if move.dice and not move.typed]
    throws = seeded[len(before) :]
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
    if record.winners != game.winners:
        claim = ", ".join(name_of(record, seat) for seat in record.winners[:8]) or "nobody"
        winners = ", ".join(name_of(record, seat) for seat in game.winners)
        raise Fault(f"The winner is recorded as {claim}, but the moves give {winners}.")


def _or_none(score: int | None) -> str:
    return "none" if score is None else str(score)
