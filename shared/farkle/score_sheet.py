"""The score sheet, as a function of a game's log."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Literal

from farkle.protocol.record import Record
from farkle.protocol.sheet import ScoreSheet, SheetColumn, SheetEntry, SheetRound
from farkle.replay import Step, name_of, standing_moves
from farkle.rules.events import Banked, Corrected, Farkled, Mended, Overtime, Passed, Won
from farkle.rules.game import Game
from farkle.rules.mending import ends_typed_turn, standings

_TURNS = ("bank", "farkle", "pass", "instant_win")


def score_sheet(record: Record, steps: Iterable[Step]) -> ScoreSheet:
    """`steps` are those of `replay(record)`, as far as the game has come."""
    steps = list(steps)
    rounds: list[list[SheetEntry]] = []
    for entry in _entries(steps):
        if not rounds or _opens_a_round(entry, rounds[-1]):
            rounds.append([])
        rounds[-1].append(entry)
    left = {step.move.seat for step in steps if step.move and step.move.type == "leave"}
    return ScoreSheet(
        columns=tuple(
            SheetColumn(
                seat=player.id,
                name=name_of(record, player.id),
                total=player.score,
                left=player.id in left or None,
            )
            for player in (steps[-1].game.players if steps else ())
        ),
        rounds=tuple(
            SheetRound(number=number, entries=tuple(entries))
            for number, entries in enumerate(rounds, 1)
        ),
    )


def _opens_a_round(entry: SheetEntry, present: list[SheetEntry]) -> bool:
    if entry.kind == "overtime":
        return present[-1].kind != "overtime"
    has_played = {each.seat for each in present if each.kind in _TURNS}
    return entry.kind in _TURNS and entry.seat in has_played


def _entries(steps: list[Step]) -> list[SheetEntry]:
    entries: list[SheetEntry] = []
    totals = steps[0].game.scores if steps else {}  # a charm may give a head start
    typed: Literal["faces", "total"] | None = None
    for number in standing_moves(steps):
        before, (game, events, move) = steps[number - 1].game, steps[number]
        assert move
        if move.type == "score":
            typed = "total"
        elif move.typed and before.turn:
            typed = "faces"
        turn = game.typed if ends_typed_turn(before, events) else None
        for event in events:
            if isinstance(event, Mended):
                _mend(entries, event, game)
                totals[event.player] = event.score
            for entry in _written(event, totals, number):
                totals[entry.seat] = entry.total
                if entry.kind in _TURNS:
                    entry, typed = replace(entry, typed=typed, house=move.house, turn=turn), None
                entries.append(entry)
        if game.waiting_for != before.waiting_for:  # also when a player leaves in mid-turn
            typed = None
    return entries


def _mend(entries: list[SheetEntry], mended: Mended, game: Game) -> None:
    """Rewrites the turn, and the seat's totals from there on."""
    book = game.book(mended.player)
    assert book
    line = [each.turn for each in book.lines].index(mended.turn)
    totals = (player.score for player in standings(book, game.rules)[line:])
    first = [entry.turn for entry in entries].index(mended.turn)
    kind: Literal["bank", "farkle"] = "bank" if mended.points else "farkle"
    entries[first] = replace(entries[first], kind=kind, lost=None, typed="total", mended=True)
    total = next(totals)
    for place, entry in enumerate(entries[first:], first):
        if entry.seat == mended.player:
            before, total = total, total if entry.kind == "pass" else next(totals)
            entries[place] = replace(entry, points=total - before, total=total)


def _written(event: object, totals: dict[str, int], number: int) -> list[SheetEntry]:
    def entry(seat: str, total: int) -> SheetEntry:
        points = total - totals.get(seat, 0)
        return SheetEntry(seat=seat, kind="bank", points=points, total=total, move=number)

    match event:
        case Banked(seat, _, score):
            return [entry(seat, score)]
        case Farkled(seat, lost, penalty):
            total = totals.get(seat, 0) - (penalty or 0)
            return [replace(entry(seat, total), kind="farkle", lost=lost or None)]
        case Passed(seat):
            return [replace(entry(seat, totals.get(seat, 0)), kind="pass")]
        case Won(seat, instant=True):
            return [replace(entry(seat, totals.get(seat, 0)), kind="instant_win")]
        case Corrected(seat, score):
            return [replace(entry(seat, score), kind="correction")]
        case Overtime(seats, score):
            return [replace(entry(seat, score), kind="overtime") for seat in seats]
    return []
