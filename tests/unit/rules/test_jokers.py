"""A joker stands for any face in a line that also holds an ordinary die."""

from functools import cache
from itertools import combinations, combinations_with_replacement, product

import pytest

from farkle.rules import (
    CLASSIC,
    JOKER,
    LOADED,
    SPRINT,
    BadDice,
    BadRules,
    Bank,
    IllegalKeep,
    MustRoll,
    Roll,
    ScriptedDice,
    SeededDice,
    as_dice,
    keep_table,
    keeps,
    loadout_of,
    new_game,
    options,
    play,
    score,
)
from farkle.rules.catalogue import kind_of
from farkle.rules.dice import EVERY_FACE, FACES, face_from
from farkle.rules.events import Farkled
from farkle.rules.lines import scoring_lines
from farkle.rules.weights import read_weights

JESTERS = loadout_of(["jester"] * 3 + ["plain"] * 3)


def after(*throws, keeps=(), **rules):
    dice = ScriptedDice(*throws)
    game = new_game(LOADED.but(opening_die=False, **rules), "ab", loadouts={"a": JESTERS})
    for keep in ("", *keeps):
        game, events = play(game, Roll("a", keep), dice)
    return game, events


@pytest.mark.parametrize(
    ("keep", "points"),
    {"j55": 500, "jj1": 1000, "j111": 2000, "j1234": 500, "J-2-3-4-5": 750, "jj2345": 1500,
     "jj2233": 500}.items(),
)  # fmt: skip
def test_a_keep_is_worth_its_best_split(keep, points):
    assert score(keep) == points


@pytest.mark.parametrize("keep", ["j", "j5", "jjj", "jjjjjj"])
def test_jokers_are_worth_nothing_alone(keep):
    with pytest.raises(IllegalKeep, match="j"):
        score(keep)


@pytest.mark.parametrize("rules", [SPRINT, CLASSIC, SPRINT.but(lines="35=150, 5=0")])
def test_every_keep_is_worth_what_trying_every_face_gives(rules):
    lines = scoring_lines(rules)

    @cache
    def as_a_line(dice):
        ordinary = tuple(filter(None, dice))
        tries = combinations_with_replacement(FACES, dice.count(JOKER)) if ordinary else ()
        return max((lines.get(tuple(sorted(ordinary + each)), 0) for each in tries), default=0)

    @cache
    def best(dice):
        found = [as_a_line(dice)]
        for size in range(1, len(dice)):
            for places in combinations(range(len(dice)), size):
                line = as_a_line(tuple(dice[at] for at in places))
                rest = tuple(face for at, face in enumerate(dice) if at not in places)
                found.append(line + best(rest) if line and best(rest) else 0)
        return max(found)

    every = (each for n in range(1, 7) for each in combinations_with_replacement(EVERY_FACE, n))
    assert keep_table(rules, jokers=True) == {dice: best(dice) for dice in every if best(dice)}


def test_an_option_says_what_its_jokers_stand_for():
    game, _ = after("jj2233")
    stands_for = {option.keep: option.jokers for option in options(game)}
    assert stands_for[as_dice("jj2233")] == (2, 3)
    assert stands_for[as_dice("jj3")] == (3, 3)


def test_a_throw_of_nothing_but_jokers_is_a_farkle():
    _, events = after("234111", "jjj", keeps=["111"])
    assert events[-1] == Farkled("a", 1000)
    assert not keeps("jjjjjj")


def test_a_line_with_a_joker_is_confirmed_and_extended_like_any_other():
    game, _ = after("j23446", confirm=True)
    with pytest.raises(MustRoll):
        play(game, Bank("a", "j44"), ScriptedDice())
    game, _ = after("j23446", "j34", keeps=["j44"], extend_triples=True)
    assert [(option.keep, option.points) for option in options(game)] == [((4,), 400)]


def test_a_joker_falls_where_the_1_would():
    dice = SeededDice.mix("tavern-2")
    for throw in range(30):
        game = new_game(LOADED, "ab", loadouts={"a": JESTERS})
        _, thrown = game.throw(6, lambda *_, at=throw: dice(at, 6), None)
        _, loaded = type(game)(game.rules, game.players, throws=throw).throw(6, dice, None, JESTERS)
        assert loaded == (*(JOKER if face == 1 else face for face in thrown[:3]), *thrown[3:])


def test_real_dice_and_a_houses_lines_have_no_jokers():
    game = new_game(SPRINT.but(opening_die=False), "ab")
    with pytest.raises(BadDice, match="joker"):
        play(game, Roll("a", faces="j23456"), ScriptedDice())
    with pytest.raises(BadRules):
        SPRINT.but(lines="j5=100")


@pytest.mark.parametrize(
    ("typed", "weights", "joker"),
    [
        ("10:1:1:1:1:1", (10, 1, 1, 1, 1, 1), False),
        (" J 1 : 1:1:1:1:1", (1, 1, 1, 1, 1, 1), True),
        ("66.7%:6.7%:6.7 %:6,7%:6.7:6.70", (667, 67, 67, 67, 67, 67), False),
        ("j.5:1:0:1:1:1", (5, 10, 0, 10, 10, 10), True),
        ("50:33.3333333333:0:0:0:0", (500_000, 333_333, 0, 0, 0, 0), False),
    ],
)
def test_weights_are_read_as_they_are_published(typed, weights, joker):
    (die,) = loadout_of([typed])
    assert (die.weights, die.joker) == (weights, joker)
    assert read_weights(die.id) == die
    assert read_weights(kind_of(die)).odds == die.odds


@pytest.mark.parametrize(
    "typed", ["1:1:1:1:1", "1:j1:1:1:1:1", "0:0:0:0:0:0.0", "-1:1:1:1:1:1", "nan:1:1:1:1:1",
              "1e3:1:1:1:1:1", "2000000:0:0:0:0:0"],
)  # fmt: skip
def test_other_weights_are_refused(typed):
    with pytest.raises(BadDice, match="six numbers"):
        loadout_of([typed])


def test_a_die_whose_weights_outnumber_a_byte_takes_two():
    weights = (667, 67, 67, 67, 67, 67)
    fair = 65_536 // sum(weights)
    pairs = list(product(range(256), repeat=2))[: fair * sum(weights)]
    faces = [face_from(iter(pair), weights) for pair in pairs]
    assert [faces.count(face) for face in FACES] == [weight * fair for weight in weights]
    assert face_from(iter([255, 255, 0, 0]), weights) == 1
