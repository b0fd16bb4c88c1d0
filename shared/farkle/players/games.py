"""A game as a profile shows it, put together from its result, a browser's copy and its record."""

from dataclasses import replace
from typing import NamedTuple

from farkle.players.history import HistoryEntry
from farkle.protocol.internal.grades import Findings
from farkle.protocol.internal.results import GameResult, SeatResult
from farkle.protocol.players import GameGrade, MyGame
from farkle.protocol.record import Record
from farkle.text import cut_name


class GameSources(NamedTuple):
    """All that a profile holds on one game. At least one of the first two is there."""

    result: GameResult | None
    kept: MyGame | None
    findings: Findings | None


def seat_of(player: str, result: GameResult) -> SeatResult:
    """Someone who left and sat down again had two, of which the later counts."""
    return min((seat for seat in result.seats if seat.player == player), key=lambda s: s.left)


def from_table(player: str, result: GameResult) -> MyGame:
    own = seat_of(player, result)
    rivals = [seat.name for seat in result.seats if seat.player != player]
    return MyGame(
        game=result.game,
        seat=own.seat,
        preset=result.preset,
        rules=result.rules,
        rules_name=result.rules_name,
        daily=result.daily,
        ended=result.ended,
        won=own.won and bool(rivals),
        rivals=rivals,
        score=own.score,
        gone=result.unrecorded or None,
    )


def from_browser(game: MyGame) -> MyGame:
    """Tidies a game that a browser sent, and drops the fields that only the server may set."""
    rivals = [cut_name(name) for name in game.rivals]
    if grade := game.grade:
        mistakes = [
            replace(one, seats=[replace(seat, name=cut_name(seat.name)) for seat in one.seats])
            for one in grade.mistakes
        ]
        game = replace(game, grade=replace(grade, mistakes=mistakes))
    return replace(game, rivals=rivals, score=None, rules=None, rules_name=None, grading=None)


def as_shown(player: str, listed: HistoryEntry, sources: GameSources) -> MyGame | None:
    result, kept, findings = sources
    game = from_table(player, result) if result else kept
    if game is None:
        return None
    found = findings or Findings(gone=bool(game.gone))
    grade = best_grade(found.grade, kept.grade if kept else None)
    awaited = findings.provisional if findings else not (result and result.unrecorded)
    return replace(
        game,
        rules=game.rules or found.rules,
        won=game.won and bool(game.rivals),
        grade=grade and _answered(grade, kept, listed),
        grading=awaited or None,
        gone=found.gone or None,
    )


def best_grade(*grades: GameGrade | None) -> GameGrade | None:
    """An exact one before an estimate, and of equals the first."""
    given = filter(None, grades)
    return max(given, key=lambda grade: (grade.accuracy is not None, grade.exact), default=None)


def only_kept_the_score(player: str, seat: str, record: Record) -> bool:
    """Whether a game that only a browser has reported was one that this player merely scored.

    Earlier pages gave a scorer the first player's seat. Entropy in the record shows that they were
    at the table, and had they played, the table would have reported the game itself.
    """
    was_there = any(each.player == player for each in record.entropy)
    return bool(record.real_dice) and was_there and seat != player


def _answered(grade: GameGrade, kept: MyGame | None, listed: HistoryEntry) -> GameGrade:
    earlier = kept.grade.mistakes if kept and kept.grade else []
    solved = {each.move: each.solved for each in earlier} | dict(listed.answers)
    mistakes = [replace(each, solved=solved.get(each.move)) for each in grade.mistakes]
    return replace(grade, mistakes=mistakes)
