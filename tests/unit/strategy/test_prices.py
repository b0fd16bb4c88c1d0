"""docs/playing/loaded-dice.md is true of today's catalogue, and its loadouts are evenly matched."""

import re
import runpy
from itertools import combinations

import numpy as np
import pytest

from farkle import strategy
from farkle.protocol.analysis import Position
from farkle.rules import CATALOGUE, FARKLE_PRESETS
from farkle.rules.catalogue import allowed_loadout
from farkle.rules.weights import show_weights
from tests.support.manual import listing, run
from tests.support.paths import DOCS

PAGE = (DOCS / "playing/loaded-dice.md").read_text("utf-8")
SCRIPT = runpy.run_path(str(DOCS.parent / "scripts/price_dice.py"))


def table_under(heading):
    rows = re.search(r"(?m)(^\|.*\n)+", PAGE.split(f"## {heading}\n")[1])[0].splitlines()[2:]
    return [[cell.strip().replace("`", "") for cell in row.split("|")[1:-1]] for row in rows]


def dice_in(cell):
    return [kind for count, kind in re.findall(r"(\d) (\w+)", cell) for _ in range(int(count))]


def test_the_page_lists_the_catalogue_as_it_is():
    assert [row[:5] for row in table_under("The catalogue")] == [
        [die.name, die.id, die.family, show_weights(die.die), str(die.price)]
        for die in CATALOGUE.values()
    ]


def test_the_budget_buys_five_evenly_matched_loadouts():
    rows = table_under("What the budget buys")
    loadouts = [allowed_loadout(dice_in(row[1]), FARKLE_PRESETS["loaded"]) for row in rows]
    assert len(loadouts) >= 5
    assert all(abs(float(figure) - 50) <= 3 for row in rows for figure in row[5:-1])
    # Those of fewest kinds are the quickest to measure again.
    quick = sorted(range(len(rows)), key=lambda at: len(set(loadouts[at])))[:3]
    for mine, theirs in combinations(quick, 2):
        wins = SCRIPT["wins"](
            *([CATALOGUE[kind] for kind in loadouts[at]] for at in (mine, theirs))
        )
        assert f"{100 * wins:.1f}" == rows[mine][5 + theirs]


def test_the_measure_is_close_to_the_solved_game_for_plain_dice():
    racing = SCRIPT["still_racing"]((CATALOGUE["plain"].die.odds,) * 6)
    solved = strategy.advise(Position(preset="duel", scores=(0, 0))).win
    assert -np.diff(racing) @ racing[:-1] == pytest.approx(solved, abs=0.005)


def test_dice_prints_the_example():
    page = (DOCS / "programming/library.md").read_text("utf-8")
    command, *lines = listing(page.split("## Loaded dice")[1], "console").splitlines()
    assert run("-m", "farkle_cli", *command.split()[2:]).stdout.splitlines() == lines
