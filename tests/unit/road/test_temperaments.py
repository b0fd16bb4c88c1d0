"""Each habit, as a player is told of it, holds in whole games and is not just sound play."""

import re
import runpy
from functools import cache
from typing import NamedTuple

import pytest

from farkle.road.cast import REGULARS, rules_at
from farkle.road.temperaments import regular_move
from farkle.rules import Bank, SeededDice, new_game, options, play
from farkle.rules.catalogue import loadout_of
from farkle.strategy import choose
from tests.support.paths import ROOT


class Seen(NamedTuple):
    """One move, in terms that anyone at the table can check."""

    banks: bool
    points: int
    kept: int
    throws: int
    could_keep: list[int]
    lead: int
    needs: int

    @classmethod
    def of(cls, game, move):
        keeps, own = options(game), game.scores["regular"]
        return cls(
            banks=isinstance(move, Bank),
            points=game.turn.points + keeps[-1].points,
            kept=len(move.keep),
            throws=len(game.turn.dice) - len(move.keep) or 6,
            could_keep=[len(option.keep) for option in keeps],
            lead=own - game.scores["rival"],
            needs=game.rules.target - own,
        )


@cache
def moves_of(name):
    """The regular's moves short of a win, each beside what a sound player would have done."""
    regular, moves = REGULARS[name], []
    dice = dict.fromkeys(("regular", "rival"), loadout_of(regular.loadout))
    for number in range(16):
        game = new_game(rules_at(regular), dice, loadouts=dice)
        source = SeededDice.mix(name, [str(number)])
        while not game.winner:
            seat = game.waiting_for[0]
            move = sound = choose(game, seat, "steady")
            if seat == "regular":
                move = regular_move(game, seat, name)
                if game.turn and game.turn.dice:
                    moves.append((Seen.of(game, move), Seen.of(game, sound)))
            game = play(game, move, source).game
    if name == "silas":  # who alone throws on with a win in hand
        return moves
    assert all(move.banks for move, _ in moves if move.points >= move.needs)
    return [pair for pair in moves if pair[0].points < pair[0].needs]


HABITS = {
    "pip": lambda move: move.banks,
    "hob": lambda move: move.banks == (move.points >= 1000),
    "nan": lambda move: move.banks or move.throws % 2 == 0,
    "wystan": lambda move: move.banks == (move.points >= 350),
    "isolde": lambda move: move.banks or move.kept == min(move.could_keep),
    "odo": lambda move: not move.banks or move.points >= min(-move.lead, 1500),
    "greta": lambda move: move.kept == move.could_keep[-1],
    "brandt": lambda move: move.banks or move.lead + move.points < 1000,
    "averil": lambda move: move.banks or move.points % 500,
    "rook": lambda move: move.banks or move.throws < 6 or move.points < 2000,
    "silas": lambda move: move.banks == (move.points >= 12_000),
}


@pytest.mark.parametrize("name", HABITS)
def test_a_habit_always_holds_and_shows(name):
    holds, moves = HABITS[name], moves_of(name)
    assert all(holds(move) for move, _ in moves)
    assert sum(not holds(sound) for _, sound in moves) >= 3


def test_lady_sabine_dares_more_behind_and_less_ahead():
    unsound = [move for move, sound in moves_of("sabine") if move.banks != sound.banks]
    assert {(move.lead > 0, move.banks) for move in unsound} == {(True, True), (False, False)}


def test_the_published_chances_are_true_and_fall_along_the_road():
    share_won = runpy.run_path(str(ROOT / "benchmarks/regulars.py"))["share_won"]
    page = (ROOT / "docs/playing/regulars.md").read_text("utf-8")
    rows = re.findall(r"^\| ([\w ]+) \|.* ([\d.]+)% \| ([\w. ]+)% \|$", page, re.MULTILINE)
    names, with_prizes, with_plain = zip(*rows, strict=True)
    assert names == tuple(regular.name for regular in REGULARS.values())
    prized = [float(each) / 100 for each in with_prizes]
    plain = [0 if each == "under 1" else float(each) / 100 for each in with_plain]
    assert prized == sorted(set(prized), reverse=True)
    assert plain == sorted(plain, reverse=True)
    assert prized == pytest.approx([regular.beaten for regular in REGULARS.values()])
    measured = [share_won(regular, ["plain"] * 6, 2000) for regular in REGULARS.values()]
    assert measured == pytest.approx(plain, abs=0.035)
