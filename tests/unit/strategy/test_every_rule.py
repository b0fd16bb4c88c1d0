"""The coach plays the present turn exactly, held against a plain search through the rules."""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import product
from math import prod
from statistics import fmean, stdev

import pytest

from farkle.players.grades import grades_in
from farkle.protocol.analysis import Position
from farkle.rules import SPRINT, Refusal, Turn, options
from farkle.rules.ruleset import RULE_NAMES
from farkle.strategy import advise, choose, review, scope
from farkle.strategy.best_play import best_play
from farkle.strategy.position.games import game_at
from tests.support.records import record_of

JOKER_DIE = "j2:1:1:1:1:1"


def searched(game, need):
    """The best chance of banking `need` from the start of a turn, for dice that are all alike."""
    die = game.players[0].loadout[0] if game.rules.dice_budget else None
    odds = die.odds if die else (0, 1, 1, 1, 1, 1, 1)

    @cache
    def throws(count):
        faces = [face for face, weight in enumerate(odds) if weight]
        orders = Counter(tuple(sorted(each)) for each in product(faces, repeat=count))
        return [(t, n * prod(odds[f] / sum(odds) for f in t)) for t, n in orders.items()]

    @cache
    def rolled(points, aside, count, forced):
        def worth(option):
            total = min(points + option.points, need)
            if option.can_bank and total == need:
                return 1
            if game.must_bank or forced > 8:
                return 0
            left = count - len(option.keep)
            kept = (*aside, option.keep) if left and game.rules.extend_triples else ()
            return rolled(total, kept, left or game.rules.dice, forced + (total == need))

        def best(throw):
            landed = replace(game, turn=Turn("0", throw, aside, points))
            return max(map(worth, options(landed)), default=0)

        return sum(chance * best(throw) for throw, chance in throws(count))

    return rolled(0, (), game.rules.dice, 0)


@pytest.mark.parametrize(
    "rules",
    [
        {"confirm": True},
        {"confirm_straights": True, "low_straight": 500},
        {"extend_triples": True},
        {"confirm": True, "extend_triples": True, "hot_dice": "must"},
        {"confirm": True, "extend_triples": True, "dice_budget": 100},
        {"one_last_throw": True, "confirm": True},
    ],
    ids=" ".join,
)
def test_a_last_turn_is_played_exactly(rules):
    rules = rules | {"dice": 5, "ending": "highest"}
    loadouts = ((JOKER_DIE,) * 5,) * 2 if "dice_budget" in rules else None
    position = Position(preset="sprint", rules=rules, scores=(3600, 4000), loadouts=loadouts)
    assert advise(position).win == pytest.approx(searched(game_at(position), 450), abs=1e-5)


def test_a_die_that_extends_a_triple_is_worth_keeping():
    turn = {"points": 400, "dice": (4, 2, 3), "triple": (4, 4, 4)}
    advice = advise(
        Position(preset="sprint", rules={"extend_triples": True}, scores=(0, 0), **turn)
    )
    assert (advice.moves[0].keep, advice.moves[0].points) == ((4,), 800)


def test_a_last_die_that_has_missed_has_fewer_tries():
    position = Position(preset="sprint", rules={"last_die_tries": 3}, scores=(0, 0), points=300)
    once, twice = (advise(replace(position, misses=misses)).win for misses in (1, 2))
    assert once > twice


def test_every_farkle_makes_a_throw_dearer():
    position = Position(preset="sprint", scores=(1000, 1000), points=350, dice_left=4)
    rules = ({"farkle_penalty": 1000, "every_farkle": on} for on in (False, True))
    assert [advise(replace(position, rules=each)).moves[0].then for each in rules] == [
        "roll",
        "bank",
    ]


def test_ten_turns_is_played_for_the_most_points():
    one, ten = (advise(Position(preset="basic", rules={"turns": n}, scores=(0,))) for n in (1, 10))
    assert one.mean == pytest.approx(446.57144, abs=1e-3)  # as Busche and Neller published
    assert (ten.mean, ten.exact, ten.margin) == (pytest.approx(10 * one.mean), True, None)


def test_best_play_scores_what_the_coach_expects():
    scores = [best_play(f"day {day}") for day in range(12)]
    expected = advise(Position(preset="sprint", rules={"turns": 10}, scores=(0,))).mean
    assert abs(fmean(scores) - expected) < 3 * stdev(scores) / len(scores) ** 0.5


def test_the_last_of_several_players_plays_for_just_enough():
    def best(rival):
        turn = {"turns_played": (2, 3), "points": 500, "dice_left": 1}
        position = Position(preset="sprint", rules={"turns": 3}, scores=(5000, rival), **turn)
        return advise(position).moves[0]

    assert (best(5450).then, best(5450).win) == ("bank", 1)
    assert (best(5500).then, best(5500).win) == ("roll", pytest.approx(1 / 3))


@pytest.mark.parametrize(("rules", "figure"), [({"turns": 4}, "mean"), ({}, "turns")])
def test_a_game_alone_is_graded(rules, figure):
    def novice(game, seat):
        return choose(game, seat, "novice")

    graded = review(record_of(SPRINT.but(rules), names=("Ada",), mover=novice))
    decisions = [frame.decision for frame in graded.frames if frame.decision]
    worst = max(decisions, key=lambda each: each.cost)
    assert worst.cost > 0
    assert getattr(advise(worst.position), figure) == getattr(worst.best, figure) > 0
    assert (graded.players[0].play, graded.players[0].accuracy < 100) == (0, True)


def test_a_cost_within_an_estimates_error_is_no_mistake():
    graded = review(record_of(SPRINT.but(confirm=True)))
    decisions = [each for frame in graded.frames if (each := frame.decision)]
    assert any(0.005 <= each.cost <= each.margin for each in decisions)
    doubtful = [f for f in graded.frames if not f.decision or f.decision.cost <= f.decision.margin]
    grades = grades_in(replace(graded, frames=doubtful)).grades.values()
    assert [grade.mistakes for grade in grades] == [[], []]


def test_no_rule_is_left_unheeded():
    assert set(RULE_NAMES) <= scope._HEEDED


@pytest.mark.parametrize(
    ("rules", "fields", "words"),
    [
        ({}, {"scores": (0,)}, "2 to 12"),
        ({"turns": 3}, {"turns_played": (3, 3)}, "from 0 to 2"),
        ({}, {"turns_played": (0, 0)}, "the rule 'turns'"),
        ({"extend_triples": True}, {"triple": (1, 2, 3), "dice": (1,), "points": 500}, "one face"),
        ({}, {"misses": 1, "points": 500}, "last_die_tries"),
    ],
)
def test_an_impossible_position_is_refused(rules, fields, words):
    with pytest.raises(Refusal, match=words):
        advise(Position(preset="sprint", rules=rules, **{"scores": (0, 0)} | fields))
