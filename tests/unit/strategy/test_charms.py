"""The coach and the bots with a charm, against sums that can be done by hand."""

import re
from functools import cache
from itertools import combinations, product

import pytest

from benchmarks.charms import measure
from farkle import strategy
from farkle.protocol.analysis import Position
from farkle.rules import CHARMS, LOADED, SeededDice, UseCharm, keeps, loadout_of, new_game, play
from tests.support.paths import DOCS

PLAIN = ("plain",) * 6
ROWS = re.findall(
    r"(?m)^\| [\w ]+ \| `(\w+)` \| (.+) \| (\d+) \| ([\d.]+)%(?: ± ([\d.]+))? \|$",
    (DOCS / "playing/charms.md").read_text("utf-8"),
)


def last_turn(charm, dice, points, need):
    """The moves of someone who must bank `need` in this turn."""
    position = Position(
        preset="loaded",
        rules={"charms": True, "ending": "highest"},
        scores=(4050 - need, 4000),
        points=points,
        dice=dice,
        loadouts=(PLAIN, PLAIN),
        charms=(charm, ""),
    )
    return strategy.advise(position).moves


@cache
def reach(need, count, second_chances=0, doubles=0):
    throws = list(product(range(1, 7), repeat=count))
    chances = (after(tuple(sorted(throw)), need, second_chances, doubles) for throw in throws)
    return sum(chances) / len(throws)


@cache
def after(throw, need, second_chances=0, doubles=0):
    chances = (
        [reach(need, len(throw), second_chances - 1)]
        if second_chances and not keeps(throw)
        else [0]
    )
    for keep, points in keeps(throw).items():
        for spent in range(1 + bool(doubles)):
            left = need - points * (1 + spent)
            chances.append(
                1
                if left <= 0
                else reach(left, len(throw) - len(keep) or 6, second_chances, doubles - spent)
            )
    return max(chances)


@pytest.mark.parametrize(("charm", "uses"), [("copper_cat", (2, 0)), ("copper_mirror", (0, 2))])
@pytest.mark.parametrize("dice", [(1, 2, 5), (2, 3, 3)])
def test_a_last_turn_is_worked_out_exactly(charm, uses, dice):
    moves = last_turn(charm, dice, 300, 900)
    assert (moves[0].win if moves else 0) == pytest.approx(after(dice, 600, *uses), abs=1e-9)


def test_a_bonus_lowers_what_must_be_banked():
    assert last_turn("amber_purse", (1, 2, 5), 300, 1400)[0].win == pytest.approx(
        after((1, 2, 5), 400)
    )


def test_every_way_to_throw_dice_again_is_rated_exactly():
    dice = (2, 3, 4, 5)
    rated = {
        move.places: move.win
        for move in last_turn("copper_feather", dice, 200, 700)
        if move.then == "charm"
    }
    for places in (*combinations(range(4), 1), *combinations(range(4), 2)):
        lying = tuple(face for at, face in enumerate(dice) if at not in places)
        fallen = [
            after(tuple(sorted(lying + each)), 500)
            for each in product(range(1, 7), repeat=len(places))
        ]
        assert rated[places] == pytest.approx(sum(fallen) / len(fallen), abs=1e-9)


def test_a_die_is_turned_to_win_and_counted_on_to_save_a_throw():
    best = last_turn("clay_thimble", (3, 3, 6), 300, 600)[0]
    assert (best.then, best.places, best.win) == ("charm", (2,), 1)
    roll = next(
        move for move in last_turn("amber_thimble", (2, 5), 400, 500) if move.then == "roll"
    )
    assert roll.win == pytest.approx(1)


@pytest.mark.parametrize("level", ["novice", "steady", "master"])
@pytest.mark.parametrize(
    ("charm", "rules"),
    [
        ("amber_feather", {"extend_triples": True}),
        ("amber_thimble", {"turns": 4}),
        ("amber_cat", {"piggyback": True, "last_die_tries": 2}),
        ("amber_mirror", {"ending": "highest", "one_last_throw": True, "min_bank": 300}),
        ("amber_purse", {"confirm": True, "opening": 350}),
    ],
)
def test_bots_use_their_charms_under_any_rules(level, charm, rules):
    rules = LOADED.but(rules, charms=True, target=2000)
    dice, used = loadout_of(["jester", *PLAIN[1:]]), 0
    for seed in "abcdefghij":
        game = new_game(rules, "ab", False, {"a": dice}, dict.fromkeys("ab", CHARMS[charm].charm))
        while not game.winner:
            move = strategy.choose(game, game.waiting_for[0], level)
            game, used = (
                play(game, move, SeededDice.mix(seed)).game,
                used + isinstance(move, UseCharm),
            )
        if used and seed >= "b":
            break
    assert used


def test_the_page_lists_the_catalogue_as_it_is():
    assert [row[:3] for row in ROWS] == [
        (id, each.about, str(each.price)) for id, each in CHARMS.items()
    ]


@pytest.mark.parametrize("charm", ["amber_cat", "copper_purse"])
def test_a_master_with_a_charm_wins_what_the_page_says(charm):
    published, error = next(map(float, row[3:]) for row in ROWS if row[0] == charm)
    _, share, margin = measure(CHARMS[charm].charm, 60)
    assert abs(100 * share - published) < 100 * margin + error
