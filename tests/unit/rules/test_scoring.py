from itertools import product

import pytest
from hypothesis import given

from farkle.rules import (
    BASIC,
    CLASSIC,
    FARKLE_PRESETS,
    FIVE_DICE,
    SPRINT,
    ZILCH,
    BadDice,
    IllegalKeep,
    keep_table,
    keeps,
    score,
)
from tests.unit.rules.brute import THROWS, scorer
from tests.unit.rules.strategies import rule_sets, seeded


def cases(text):
    """Reads "1=100 5=50" as named cases."""
    pairs = [pair.split("=") for pair in text.split()]
    return [pytest.param(keep, int(points), id=f"{keep} is {points}") for keep, points in pairs]


@pytest.mark.parametrize(
    ("keep", "points"),
    cases("""
        1=100 5=50 111=1000 222=200 333=300 444=400 555=500 666=600
        1111=2000 11111=4000 111111=8000 2222=400 44444=1600 666666=4800
        12345=500 23456=750 123456=1500 123455=550 112345=600 234556=800 111555=1500
    """),
)
def test_the_tavern_table(keep, points):
    assert score(keep) == points


@pytest.mark.parametrize(
    ("keep", "points"), cases("1=100 5=50 111=1000 222=200 1111=1100 55555=600 12345=1500")
)
def test_five_dice(keep, points):
    assert score(keep, FIVE_DICE) == points


@pytest.mark.parametrize(
    ("keep", "points"),
    cases("""
        111=300 2222=1000 1111=1000 33333=2000 444444=3000
        123456=1500 223344=1500 222233=1500 222333=2500
    """),
)
def test_classic(keep, points):
    assert score(keep, CLASSIC) == points


@pytest.mark.parametrize(
    ("keep", "points"),
    cases("111=1000 3333=600 33333=1200 123456=1500 223344=1500 222233=1500 223346=500 222333=500"),
)
def test_zilch(keep, points):
    assert score(keep, ZILCH) == points


@pytest.mark.parametrize(
    ("throw", "rules", "best"),
    [
        pytest.param("223344", SPRINT, None, id="three pairs are a farkle in the tavern"),
        pytest.param("22223", FIVE_DICE, (2, 2, 2), id="a fourth 2 is garbage"),
        pytest.param("23456", FIVE_DICE, (5,), id="2-3-4-5-6 holds only the 5"),
        pytest.param("123456", BASIC, (1, 5), id="basic has no straight"),
        pytest.param("123455", CLASSIC, (1, 5, 5), id="classic has no short straight"),
        pytest.param("22334", ZILCH, None, id="nothing to keep in five is a farkle"),
    ],
)
def test_what_does_not_score(throw, rules, best):
    assert max(keeps(throw, rules), key=len, default=None) == best


@pytest.mark.parametrize(
    ("rule", "keep", "points"),
    [
        ({"three_ones": 300}, "111", 300),
        ({"three_ones": 300}, "11111", 1200),
        ({"multiples": "add"}, "3333", 600),
        ({"multiples": "add"}, "33333", 900),
        ({"multiples": "add"}, "333333", 1200),
        ({"multiples": "flat"}, "6666", 1000),
        ({"multiples": "flat"}, "22222", 2000),
        ({"multiples": "flat"}, "222222", 3000),
        pytest.param({"multiples": "flat"}, "1111", 1100, id="a split may beat the flat 1000"),
        ({"multiples": "none"}, "5555", 550),
        ({"multiples": "none"}, "222222", 400),
        ({"low_straight": 1000}, "12345", 1000),
        ({"high_straight": 1000}, "23456", 1000),
        ({"full_straight": 3000}, "123456", 3000),
        pytest.param({"full_straight": 0}, "123456", 850, id="1-6 off is a 1 and 2-6"),
        ({"three_pairs": 750}, "224466", 750),
        ({"four_and_pair": 1500}, "444466", 1500),
        pytest.param({"four_and_pair": 1500}, "111155", 2100, id="four 1s beat four and a pair"),
        ({"two_triplets": 2500}, "222444", 2500),
        ({"full_house": 1250}, "22244", 1250),
        ({"full_house": 1250}, "122244", 1350),
        ({"nothing": 500}, "223344", 500),
    ],
    ids=str,
)
def test_house_rules_that_score(rule, keep, points):
    assert score(keep, SPRINT.but(rule)) == points


def test_four_and_a_pair_are_not_three_pairs():
    with pytest.raises(IllegalKeep):
        score("222233", SPRINT.but(three_pairs=1500))


def test_nothing_to_keep_pays_only_when_nothing_else_does():
    assert keeps("223346", ZILCH) == {(2, 2, 3, 3, 4, 6): 500}
    assert keeps("223345", ZILCH) == {(5,): 50}


def test_keeps_come_cheapest_first():
    assert list(keeps("26665").items()) == [((5,), 50), ((6, 6, 6), 600), ((5, 6, 6, 6), 650)]


@pytest.mark.parametrize(
    ("keep", "why"),
    [("", "at least one"), ("1523", "2-3 scores nothing"), ("22", "2-2"), ("1" * 7, "only 6 dice")],
)
def test_an_illegal_keep_says_why(keep, why):
    with pytest.raises(IllegalKeep, match=why):
        score(keep)


@pytest.mark.parametrize(("throw", "rules"), [("1" * 7, SPRINT), ("123456", FIVE_DICE)])
def test_a_throw_of_too_many_dice_is_refused(throw, rules):
    with pytest.raises(BadDice, match=f"only {rules.dice} dice"):
        keeps(throw, rules)


def agrees_with_brute_force(rules):
    brute, every_keep = scorer(rules), {}
    for throw in THROWS:
        if len(throw) <= rules.dice:
            expected = brute(throw)
            assert keeps(throw, rules) == expected, throw
            every_keep |= expected
    assert keep_table(rules) == every_keep


@pytest.mark.parametrize("preset", FARKLE_PRESETS)
def test_every_throw_of_a_preset_agrees_with_brute_force(preset):
    agrees_with_brute_force(FARKLE_PRESETS[preset])


@seeded(20)
@given(rule_sets())
def test_every_throw_under_house_rules_agrees_with_brute_force(rules):
    agrees_with_brute_force(rules)


@pytest.mark.parametrize(
    ("dice", "farkles"), [(1, 4), (2, 16), (3, 60), (4, 204), (5, 600), (6, 1440)]
)
def test_every_throw_in_every_order_and_the_odds_of_a_farkle(dice, farkles):
    brute = scorer(SPRINT)
    expected = {throw: brute(throw) for throw in THROWS if len(throw) == dice}
    found = 0
    for throw in product(range(1, 7), repeat=dice):
        legal = keeps(throw)
        assert legal == expected[tuple(sorted(throw))], throw
        found += not legal
    assert found == farkles
