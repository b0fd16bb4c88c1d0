"""Rules from published score sheets: one last throw, confirmed straights, dearer farkles."""

import pytest

from farkle.rules import CLASSIC, SPRINT, BelowOpening, MustBank, options, scoring_card
from farkle.rules.card import Split
from farkle.strategy.bots import choose
from tests.unit.rules.table import Table

ONE_THROW = SPRINT.but(one_last_throw=True, ending="highest")


def in_the_last_round(rules=ONE_THROW, bo=3000):
    return Table(rules, ada=3000, bo=bo).reach(4000)


def bankable(table):
    return {"".join(map(str, each.keep)) for each in options(table.game) if each.can_bank}


def test_the_last_round_is_one_throw_each():
    Table(ONE_THROW).roll("123346").roll("15234", keep="1")
    table = in_the_last_round().roll("111523")
    with pytest.raises(MustBank):
        table.roll("23", keep="1115")
    assert table.bank("1115").game.winner == "bo"


def test_the_one_throw_is_banked_even_where_it_would_have_to_be_thrown_on():
    table = in_the_last_round(ONE_THROW.but(hot_dice="must", confirm=True)).roll("123456")
    assert table.bank("123456").game.scores["bo"] == 4500


def test_one_throw_that_cannot_open_is_a_farkle():
    rules = ONE_THROW.but(opening=500)
    assert in_the_last_round(rules, bo=0).roll("123346").happened == ["rolled", "farkled", "won"]
    table = in_the_last_round(rules, bo=0).roll("666123")
    assert [option.points for option in options(table.game)] == [600, 700]
    with pytest.raises(BelowOpening):
        table.bank("1")


@pytest.mark.parametrize("level", ["novice", "steady", "master"])
def test_a_bot_banks_its_one_throw_though_it_loses(level):
    table = in_the_last_round().roll("153346")
    assert table.play(choose(table.game, "bo", level)).game.scores["bo"] == 3150


@pytest.mark.parametrize(
    ("throw", "banks"),
    [("123456", False), ("123455", False), ("224466", False), ("222666", True), ("444422", True)],
)
def test_only_straights_and_three_pairs_are_confirmed(throw, banks):
    table = Table(CLASSIC.but(confirm_straights=True, opening=0, low_straight=500)).roll(throw)
    assert ("".join(sorted(throw)) in bankable(table)) is banks


def test_every_farkle_costs():
    table = Table(SPRINT.but(farkle_penalty=100, every_farkle=True, floor=True), ada=150, bo=0)
    costs = [table.farkle().events[-1].penalty for _ in range(5)]
    assert costs == [100, None, 50, None, None]
    assert table.game.scores == {"ada": 0, "bo": 0}


@pytest.mark.parametrize(
    ("score", "reopen", "opened"),
    [(500, True, False), (400, True, False), (550, True, True), (500, False, True)],
)
def test_who_falls_to_0_must_open_again(score, reopen, opened):
    rules = SPRINT.but(opening=300, farkle_penalty=500, every_farkle=True, reopen=reopen)
    table = Table(rules, ada=score, bo=0).farkle().farkle().roll("123346")
    assert bool(bankable(table)) is opened


def test_the_card_shows_which_dice_of_a_line_pay_more_when_split():
    card = {line.name: line for line in scoring_card(CLASSIC.but(three_ones=1000))}
    assert card["four_of_a_kind"].worth == 1000
    assert card["four_of_a_kind"].splits == (Split((1, 1, 1, 1), 1100),)
    assert card["five_of_a_kind"].splits is None
    assert not any(line.splits for line in scoring_card(SPRINT))
