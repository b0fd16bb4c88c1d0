"""The solver with loaded dice, against a slow one that looks at every throw in turn."""

from functools import cache
from itertools import combinations, product
from math import prod

import numpy as np
import pytest

from farkle import strategy
from farkle.protocol.analysis import Position
from farkle.protocol.chart import ChartQuestion
from farkle.rules import FARKLE_PRESETS, Refusal, SeededDice, keep_table, new_game, play
from farkle.rules.catalogue import loadout_of
from farkle.strategy.chart import bank_chart
from farkle.strategy.loadouts.long_turns import worth_beyond
from farkle.strategy.loadouts.worth import plan_for_points
from farkle.strategy.position.games import game_at
from farkle.strategy.turns.loaded_throws import LoadedThrows
from farkle.strategy.turns.plan import TurnPlan
from farkle.strategy.turns.solo import Reach
from farkle.strategy.turns.throws import Throws

LOADED = FARKLE_PRESETS["loaded"]
PLAIN = ("plain",) * 6
MIXED = ("abbot", "crown", "crown", "plain", "plain", "plain")
FEW_FACES = (
    "2:1:0:0:0:0",
    "0:1:1:0:3:0",
    "1:0:2:1:0:0",
    "1:0:2:1:0:0",
    "0:2:0:1:1:0",
    "0:1:0:0:0:1",
)
"""Dice that the slow solver gets through quickly."""


def slow_solver(kinds, rules, bank, enough):
    """The worth of throwing some dice, by their numbers. A turn ends at `enough` points."""
    dice, table = [die.odds for die in loadout_of(kinds)], keep_table(rules, jokers=True)
    everything = tuple(range(len(dice)))

    @cache
    def throws(hand):
        found = []
        for faces in product(*([f for f in range(7) if dice[die][f]] for die in hand)):
            shown = dict(zip(hand, faces, strict=True))
            choices = {
                (points, tuple(die for die in hand if die not in kept) or everything)
                for size in range(len(hand))
                for kept in combinations(hand, size + 1)
                if (points := table.get(tuple(sorted(shown[die] for die in kept))))
            }
            found.append((prod(dice[d][f] / sum(dice[d]) for d, f in shown.items()), choices))
        return found

    @cache
    def best(points, hand):
        return bank(points) if points >= enough else max(bank(points), roll(points, hand))

    def roll(points, hand=everything):
        return sum(
            chance * max((best(points + gain, left) for gain, left in choices), default=0)
            for chance, choices in throws(hand)
        )

    return roll


def test_plain_dice_have_their_known_worth():
    worth = strategy.worth(PLAIN, LOADED)
    assert (worth.farkle, worth.turn, worth.price) == (0.030864, 564.44, 0)


@pytest.mark.parametrize("preset", ["loaded", "zilch"])
def test_a_mean_turn_is_the_slow_solvers(preset):
    rules = FARKLE_PRESETS[preset]
    roll = slow_solver(FEW_FACES, rules, lambda points: points * (points >= rules.min_bank), 12_000)
    assert strategy.worth(FEW_FACES, rules).turn == pytest.approx(roll(0), abs=0.02)


def test_one_joker_among_plain_dice_has_its_known_worth():
    worth = strategy.worth(("j1:1:1:1:1:1", *PLAIN[1:]), LOADED)
    assert (worth.farkle, worth.turn) == (0.030864, 654.22)


def test_a_mean_turn_with_jokers_is_the_slow_solvers():
    dice = ("j1:3:0:0:0:0", *FEW_FACES[1:3], "j1:0:4:3:0:0", *FEW_FACES[4:])
    roll = slow_solver(dice, LOADED, lambda points: points, 16_000)
    assert strategy.worth(dice, LOADED).turn == pytest.approx(roll(0), abs=0.02)


def test_every_move_of_a_last_turn_is_rated_as_the_slow_solver_does():
    roll = slow_solver(FEW_FACES, LOADED, lambda points: float(points >= 1100), 1100)
    throw = (1, 5, 1, 3, 5, 2)
    advice = strategy.advise(
        Position(
            preset="loaded",
            rules={"ending": "highest"},
            scores=(3000, 4050),
            dice=throw,
            loadouts=(FEW_FACES, PLAIN),
        )
    )
    rolls = [move for move in advice.moves if move.then == "roll"]
    assert len(rolls) == 15  # any of the two 1s and two 5s
    for move in rolls:
        assert move.keep == tuple(sorted(throw[place] for place in move.places))
        left = tuple(die for die in range(6) if die not in move.places)
        assert move.win == pytest.approx(roll(move.points, left), abs=1e-9)
    assert not advice.exact


@pytest.mark.parametrize(
    "changes",
    [
        {"hot_dice": "must", "three_pairs": 750, "nothing": 500},
        {"dice": 5, "last_die_tries": 3, "instant_win": "five_of_a_kind"},
    ],
)
def test_dice_that_only_look_loaded_play_as_plain_ones(changes):
    rules = LOADED.but(changes)
    disguised = LoadedThrows(rules, tuple((0, *[die % 3 + 1] * 6) for die in range(rules.dice)))
    plain = Throws(rules)
    mine, known = Reach(rules, disguised, 40), Reach(rules, plain, 40)
    for column, size in enumerate(disguised.sizes):
        assert disguised.risk_within(3, column) == pytest.approx(plain.risk_within(3, size - 1))
        assert mine(range(40), column) == pytest.approx(known(range(40), size - 1))


def test_strides_come_close_to_following_a_long_turn_point_by_point():
    throws = LoadedThrows(LOADED, ((0, 12, 1, 1, 1, 1, 1),) * 6)
    bank = plan_for_points(LOADED, throws, 400).bank
    bank[401:] = worth_beyond(throws, 401, 32, must_roll=False)
    whole = plan_for_points(LOADED, throws, 6000).roll(0)[-1]
    assert TurnPlan(throws, bank, 0, False).roll(0)[-1] == pytest.approx(whole, rel=0.02)


def test_any_weights_get_an_answer_or_the_reason():
    # Once a farkle takes six misses in a row, doubling a weight is worth nearly 2**6 times as much.
    low, high = (strategy.worth([f"{n}:1:1:1:1:1"] * 6, LOADED).turn for n in (300, 600))
    assert 55 < high / low < 64
    assert strategy.worth(["0:1:0:0:0:0", "0:0:1:0:0:0", "0:0:0:1:0:0"] * 2, LOADED).turn == 0
    with pytest.raises(Refusal, match="for ever"):
        strategy.worth(["1:0:0:0:0:0"] * 6, LOADED)


@pytest.mark.parametrize("kinds", [PLAIN, ("jester", "mummer", "abbot", "crown", "glove", "plain")])
def test_each_kind_of_throw_gets_its_best_choice_and_of_equals_the_least(kinds):
    throws = LoadedThrows(LOADED, tuple(die.odds for die in loadout_of(kinds)))
    worths = np.random.default_rng(1).integers(0, 9, throws.choices.max() + 1).astype(float)
    best = [each[worths[each].argmax()] for each in np.split(throws.choices, throws.starts[1:])]
    assert throws.best_choices(worths).tolist() == best
    assert throws.best_of_each(worths).tolist() == worths[best].tolist()


def test_the_best_of_a_collection_is_the_best_of_all_its_loadouts():
    owned = {"crown": 4, "candle": 2}
    every = [
        strategy.worth(
            ["crown"] * crowns + ["candle"] * candles + [*PLAIN[crowns + candles :]], LOADED
        )
        for crowns, candles in product(range(5), range(3))
    ]
    for budget in (0, 60, 1000):
        best = strategy.best_loadout(LOADED, owned, budget)
        assert best.turn == max(each.turn for each in every if each.price <= budget)


def test_the_best_six_are_found_among_thirty_kinds():
    poor = {f"1:{n}:9:9:1:5": 1 for n in range(3, 27)}
    good = {f"Good {n}={n}:1:1:1:3:1": 1 for n in range(2, 8)}
    assert set(strategy.best_loadout(LOADED, poor | good).dice) == set(good)


@pytest.mark.parametrize("sure", ["1:0:0:0:0:0", "1:0:0:0:1:0"])
def test_one_die_that_always_scores_is_picked_like_any_other(sure):
    best = strategy.best_loadout(LOADED, {sure: 1} | {f"1:{n}:9:9:1:5": 1 for n in range(3, 8)})
    assert (sure in best.dice, best.farkle) == (True, 0)
    assert 564 < best.turn < 1500


def test_best_dice_whose_turn_never_ends_are_named():
    with pytest.raises(Refusal, match=r"The best are 6\*Sure=1:0:0:0:0:0\. .* for ever") as refused:
        strategy.best_loadout(LOADED, {"Sure=1:0:0:0:0:0": 6, "crown": 1})
    assert refused.value.why.reason == "endless_turn"


def test_better_dice_are_a_better_chance():
    def chance(mine, theirs):
        return strategy.advise(
            Position(preset="loaded", scores=(0, 0), loadouts=(mine, theirs))
        ).win

    strong = ("lantern",) * 6
    assert chance(PLAIN, strong) < 0.1 < chance(PLAIN, PLAIN) < 0.9 < chance(strong, PLAIN)


def test_a_turn_far_past_a_small_target_is_banked():
    asked = {"points": 3100, "dice_left": 6, "loadouts": (MIXED, PLAIN), "rules": {"target": 500}}
    best = strategy.advise(Position(preset="loaded", scores=(0, 0), **asked)).moves[0]
    assert (best.then, best.win) == ("bank", 1)


def test_rolling_on_is_rated_for_the_die_that_is_left():
    for kind, risk in [("abbot", 4 / 14), ("crown", 10 / 12)]:
        asked = {"points": 500, "dice_left": 1, "loadouts": (MIXED, PLAIN), "kinds": (kind,)}
        moves = strategy.advise(Position(preset="loaded", scores=(0, 0), **asked)).moves
        assert {move.then: move.farkle for move in moves} == {
            "bank": 0,
            "roll": pytest.approx(risk),
        }


@pytest.mark.parametrize(
    ("asked", "cause"),
    [
        ({}, "each player's loadout"),
        ({"loadouts": (MIXED, PLAIN), "preset": "duel"}, "dice_budget"),
        ({"loadouts": (MIXED, PLAIN[1:])}, "6 dice"),
        ({"loadouts": (MIXED, PLAIN), "points": 500, "dice": (1, 2)}, "which 2"),
        ({"loadouts": (MIXED, PLAIN), "dice": (1,) * 6, "kinds": ("abbot",) * 6}, "more of"),
    ],
)
def test_no_fair_odds_are_given_for_dice_that_are_unknown(asked, cause):
    with pytest.raises(Refusal, match=cause):
        strategy.advise(Position(**{"preset": "loaded", "scores": (0, 0), **asked}))


def test_there_is_no_card_for_loaded_dice():
    with pytest.raises(Refusal, match="no card"):
        bank_chart(ChartQuestion(preset="loaded"))


@pytest.mark.parametrize(
    "changes",
    [
        {"piggyback": True, "ending": "overtime", "opening": 500, "farkle_penalty": 500},
        {"exact": True, "last_die_tries": 2, "hot_dice": "must", "instant_win": "six_ones"},
        {"extend_triples": True, "confirm": True, "turns": 3},
    ],
)
def test_bots_finish_a_game_under_house_rules(changes):
    loadouts = {"master": MIXED, "steady": ("glove",) * 2 + PLAIN[2:], "novice": PLAIN}
    loadouts = {seat: loadout_of(kinds) for seat, kinds in loadouts.items()}
    game = new_game(LOADED.but(changes, target=2000), loadouts, loadouts=loadouts)
    for _ in range(2000):
        seat = game.waiting_for[0]
        game = play(game, strategy.choose(game, seat, seat), SeededDice.mix("a seed")).game
        if game.winner:
            break
    assert game.winner


@pytest.mark.parametrize("level", ["steady", "master"])
def test_a_bot_throws_its_better_die_again(level):
    asked = Position(
        preset="loaded", scores=(0, 0), dice=(5, 2, 3, 5, 3, 6), loadouts=(MIXED, PLAIN)
    )
    assert strategy.choose(game_at(asked), "0", level).places == (3,)
