import pytest

from farkle.rules import (
    CLASSIC,
    FIVE_DICE,
    SPRINT,
    ZILCH,
    Bank,
    BelowMinimum,
    BelowOpening,
    IllegalKeep,
    MustRoll,
    NotYourTurn,
    Offer,
    Option,
    Roll,
    Turn,
    WrongPhase,
    cautious_move,
    options,
)
from farkle.rules.events import Banked, Farkled, Kept, Piggybacked
from tests.unit.rules.table import Table

PIGGYBACK = SPRINT.but(piggyback=True)
PENALTY = SPRINT.but(farkle_penalty=500)


def test_hot_dice_carry_their_points_to_1700():
    table = Table().roll("111555").roll("551623", keep="111555")
    assert table.happened == ["kept", "hot_dice", "rolled"]
    assert table.game.turn == Turn("ada", (5, 5, 1, 6, 2, 3), aside=(), points=1500)
    assert table.bank("155").game.scores == {"ada": 1700, "bo": 0}


def test_a_player_need_not_keep_all_that_scores_and_banks_700():
    table = Table().roll("133652").roll("26665", keep="1")
    assert table.game.turn.aside == ((1,),)
    table.bank("666")
    assert table.events == (Kept("ada", (6, 6, 6), 600), Banked("ada", 700, 700))
    assert table.game.turn == Turn("bo")


def test_a_farkle_loses_the_turns_400_and_no_more():
    table = Table(ada=1000, bo=0).roll("333114").roll("23", keep="1333")
    assert table.events[-1] == Farkled("ada", lost=400)
    assert (table.game.scores["ada"], table.mover) == (1000, "bo")


def test_a_combination_counts_only_within_one_throw():
    table = Table().roll("112346").roll("1234", keep="11").bank("1")
    assert table.game.scores["ada"] == 300
    assert Table().roll("222346").roll("246", keep="222").happened[-1] == "farkled"


def test_hot_dice_may_be_banked():
    assert Table().roll("123456").bank("654321").game.scores["ada"] == 1500


def test_hot_dice_over_several_throws():
    table = Table().roll("222346").roll("115", keep="222").roll("123346", keep="115")
    assert (table.happened[1], table.game.turn.points) == ("hot_dice", 450)


def test_the_tavern_has_no_opening_score():
    assert Table().roll("523346").bank("5").game.scores["ada"] == 50


@pytest.mark.parametrize("move", [Roll, Bank])
@pytest.mark.parametrize(
    ("keep", "why"),
    [("", "at least one"), ("11", "not among the dice"), ("13", "3 scores nothing")],
)
def test_an_illegal_keep_is_refused(move, keep, why):
    with pytest.raises(IllegalKeep, match=why):
        Table().roll("133652").play(move("ada", keep))


@pytest.mark.parametrize("move", [Roll("ada", "1"), Bank("ada", "1"), Bank("ada", "")])
def test_nothing_can_be_kept_before_the_first_throw(move):
    with pytest.raises(IllegalKeep, match="Throw the dice first"):
        Table().play(move)


@pytest.mark.parametrize("seat", ["bo", "stranger"])
def test_only_the_player_to_move_may_move(seat):
    with pytest.raises(NotYourTurn, match="ada's turn"):
        Table().play(Roll(seat))


def test_five_counters_are_hot_dice():
    assert "hot_dice" in Table(FIVE_DICE).roll("22215").roll("12346", keep="22215").happened


def test_five_dice_opens_at_350_and_then_any_bank_goes():
    table = Table(FIVE_DICE).roll("33352")
    with pytest.raises(BelowOpening, match="350") as refusal:
        table.bank("333")
    assert refusal.value.code == "below_opening"
    table.bank("3335").farkle().roll("52346").bank("5")
    assert table.game.scores["ada"] == 400


def test_options_say_which_keeps_may_be_banked():
    assert options(Table(CLASSIC).roll("444126").game) == [
        Option((1,), 100, can_bank=False),
        Option((4, 4, 4), 400, can_bank=False),
        Option((1, 4, 4, 4), 500, can_bank=True),
    ]
    assert options(Table().game) == []


def test_the_smallest_bank_holds_for_every_turn():
    table = Table(ZILCH, ada=1000, bo=0).roll("115234")
    with pytest.raises(BelowMinimum, match="300; you have 250"):
        table.bank("115")
    assert table.roll("523", keep="115").bank("5").game.scores["ada"] == 1300


def test_six_dice_with_nothing_to_keep_are_points_and_hot_dice():
    table = Table(ZILCH).roll("223346").roll("123346", keep="223346")
    assert (table.happened[1], table.game.turn.points) == ("hot_dice", 500)


def test_hot_dice_that_must_be_thrown():
    table = Table(SPRINT.but(hot_dice="must")).roll("111555")
    with pytest.raises(MustRoll):
        table.bank("111555")
    assert table.bank("11155").game.scores["ada"] == 1100


def farkle_rounds(table, rounds):
    for _ in range(rounds * 2):
        table.farkle()
    return table


def test_three_farkles_in_a_row_may_take_a_score_below_0():
    table = farkle_rounds(Table(PENALTY), 2).farkle()
    assert table.events[-1] == Farkled("ada", lost=0, penalty=500)
    assert table.game.scores == {"ada": -500, "bo": 0}


@pytest.mark.parametrize(("rounds", "total"), [(2, 0), (3, -500), (5, -500), (6, -1000)])
def test_the_count_of_farkles_starts_again_after_a_penalty(rounds, total):
    assert farkle_rounds(Table(PENALTY), rounds).game.scores["ada"] == total


def test_a_bank_breaks_a_run_of_farkles():
    table = farkle_rounds(Table(PENALTY), 2).reach(100).farkle()
    assert farkle_rounds(table, 2).game.scores == {"ada": 100, "bo": -500}


def test_a_penalty_does_not_close_an_opened_score():
    table = farkle_rounds(Table(PENALTY.but(opening=500), ada=500, bo=0), 3)
    assert table.roll("523346").bank("5").game.scores["ada"] == 50


def test_piggyback_takes_over_the_points_and_the_remaining_dice():
    table = Table(PIGGYBACK).roll("666123").bank("6661")
    assert table.game.turn.offer == Offer(points=700, dice=2)
    table.roll("52", piggyback=True)
    assert table.events[0] == Piggybacked("bo", 700)
    assert table.bank("5").game.scores == {"ada": 700, "bo": 750}
    assert table.game.turn.offer == Offer(points=750, dice=1)


def test_a_piggyback_that_farkles_costs_the_banker_nothing_and_leaves_no_offer():
    table = Table(PIGGYBACK).roll("666123").bank("6661").roll("23", piggyback=True)
    assert (table.game.scores, table.game.turn) == ({"ada": 700, "bo": 0}, Turn("ada"))


def test_banked_hot_dice_are_offered_as_all_six():
    assert Table(PIGGYBACK).roll("123456").bank("123456").game.turn.offer == Offer(1500, 6)


def test_an_offer_may_be_declined_and_is_then_gone():
    table = Table(PIGGYBACK).roll("666123").bank("666").roll("123346")
    assert table.game.turn.points == 0
    with pytest.raises(WrongPhase):
        table.roll("123", piggyback=True)


def test_there_is_no_piggyback_without_the_rule():
    with pytest.raises(WrongPhase):
        Table().roll("666123").bank("666").roll("123", piggyback=True)


@pytest.mark.parametrize(
    ("rules", "throw", "move"),
    [
        pytest.param(SPRINT, "", Roll("ada"), id="throws first"),
        pytest.param(SPRINT, "152346", Bank("ada", (1, 2, 3, 4, 5, 6)), id="banks the best keep"),
        pytest.param(CLASSIC, "152366", Roll("ada", (1, 5)), id="rolls on when it can't bank"),
    ],
)
def test_the_house_plays_cautiously(rules, throw, move):
    table = Table(rules).roll(throw) if throw else Table(rules)
    assert cautious_move(table.game, "ada") == move
