"""What `advise` says of a position, and which positions it refuses."""

import subprocess
import sys
from math import sqrt

import pytest

from farkle.protocol.analysis import Position
from farkle.rules import SPRINT, Offer, Refusal, SeededDice, play
from farkle.strategy import advise, choose, is_prepared, prepare
from farkle.strategy.chances import tables
from farkle.strategy.chances.model import Model
from farkle.strategy.chances.standing import Seat, Standing
from farkle.strategy.outlook import Outlook
from farkle.strategy.position.games import game_at


def at(*scores, preset="sprint", dice="", **more):
    return Position(preset=preset, scores=scores, dice=tuple(map(int, dice)), **more)


@pytest.mark.parametrize(
    ("position", "exact"),
    [
        (at(0, 0), True),
        (at(0, 0, rules={"seats": 8, "turn_clock": 15, "opening_die": False}), True),
        (at(0, 0, preset="rush", rules={"target": 7000}), True),
        (at(0, 0, 0), False),
        (at(0, 0, preset="zilch"), False),
        (at(0, 0, rules={"three_ones": 300}), False),
    ],
)
def test_the_rules_and_not_their_name_decide_what_is_exact(position, exact):
    assert advise(position).exact is exact


def test_moves_come_best_first_and_a_bank_is_worth_the_others_next_turn():
    advice = advise(at(500, 900, points=100, dice="11523"))
    assert len(advice.moves) == 10
    assert [move.win for move in advice.moves] == sorted(m.win for m in advice.moves)[::-1]
    assert advice.win == advice.moves[0].win
    for move in advice.moves:
        if move.then == "bank":
            assert move.win == pytest.approx(1 - advise(at(900, 500 + move.points)).win)


def test_a_farkle_has_no_moves_and_passes_the_dice():
    advice = advise(at(500, 900, dice="223346"))
    assert advice.moves == ()
    assert advice.win == pytest.approx(1 - advise(at(900, 500)).win)


def test_a_bank_below_the_opening_is_not_offered():
    moves = advise(at(0, 0, preset="classic", dice="155234")).moves
    assert {move.then for move in moves} == {"roll"}


def test_a_tie_with_the_closer_loses_and_passing_forces_overtime():
    moves = advise(at(3900, 4300, points=300, dice="15")).moves
    banks = {move.points: move.win for move in moves if move.then == "bank"}
    assert banks[400] == 0
    assert banks[450] == pytest.approx(1 - advise(at(2000, 2000)).win)


def test_the_last_to_play_needs_only_the_target_once_overtime_is_certain():
    moves = advise(at(3600, 4100, 5000, points=300, dice="15")).moves
    banks = {move.points: move.win for move in moves if move.then == "bank"}
    assert banks[350] == 0
    assert 0.2 < banks[400] == banks[450] < 0.4


def test_a_third_farkle_is_worth_avoiding():
    turn = {"preset": "zilch", "points": 250, "dice": "52346"}
    careless, careful = (advise(at(3000, 3000, farkles=(n, 0), **turn)).win for n in (0, 2))
    assert careful < careless - 0.005


@pytest.mark.parametrize(("offer", "taken"), [(Offer(1000, 4), True), (Offer(250, 1), None)])
def test_a_turn_is_taken_over_when_it_is_worth_more_than_a_fresh_one(offer, taken):
    moves = advise(at(0, 1000, rules={"piggyback": True}, offer=offer)).moves
    assert len(moves) == 2
    assert moves[0].piggyback is taken


def test_under_piggyback_a_bank_is_worth_less_the_more_dice_it_leaves():
    def banked(dice):
        moves = advise(at(0, 0, rules={"piggyback": True}, points=1000, dice=dice)).moves
        return next(move.win for move in moves if move.then == "bank")

    assert banked("12") > banked("1223") > banked("122346")


@pytest.mark.parametrize(
    "position",
    [
        at(0, 0, points=1_000_000, dice="1"),
        at(0, 1_000_000, dice="111111"),
        at(-1_000_000, 9950, preset="zilch", dice="223346"),
        at(*[3950] * 8, dice="123456"),
        at(277, 277, rules={"target": 555}, dice="152346"),
        at(0, 0, 0, rules={"target": 20_000, "min_bank": 10_000, "dice": 5}, dice="11111"),
        at(0, 0, rules={"nothing": 10_000, "hot_dice": "must", "piggyback": True}, dice="223346"),
    ],
)
def test_extreme_positions_have_chances_that_add_up(position):
    advice = advise(position)
    assert all(0 <= chance <= 1 for chance in advice.chances)
    assert sum(advice.chances) == pytest.approx(1)


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        (at(0), "2 to 12 players"),
        (at(*[0] * 13), "2 to 12 players"),
        (at(10, 0), "multiple of 50"),
        (at(-50, 0), "take no points away"),
        (at(0, 10**30), "up to 1000000"),
        (at(4000, 0), "no turn left"),
        (at(0, 4000, preset="duel"), "game is over"),
        (at(300, 0, preset="classic"), "first bank is 500"),
        (at(500, 0, preset="classic", opened=(False, False)), "has opened"),
        (at(0, 0, preset="classic", opened=(True, False)), "has not opened"),
        (at(0, 0, opened=(True,)), "one entry for each"),
        (at(0, 0, preset="zilch", farkles=(3, 0)), "0 to 2"),
        (at(0, 4000, 4100, closer=2), "closer is the first"),
        (at(0, 0, closer=1), "closer is the first"),
        (at(0, 0, points=300), "Give the dice"),
        (at(0, 0, dice="15"), "at least 200"),
        (at(0, 0, points=-50, dice="123456"), "multiple of 50"),
        (at(0, 0, dice="1234567"), "6 dice, not 7"),
        (at(0, 0, dice="123457"), "1 to 6"),
        (at(0, 0, offer=Offer(300, 3)), "only under piggyback"),
        (at(0, 0, rules={"piggyback": True}, offer=Offer(300, 0)), "1 to 6 dice"),
        (at(0, 0, preset="high_roll"), "no choices"),
        (at(0, 0, preset="poker"), "no preset"),
        (at(0, 0, rules={"target": 1}), "'target'"),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(position, cause):
    with pytest.raises(Refusal, match=cause):
        advise(position)


@pytest.mark.parametrize(
    "position",
    [
        pytest.param(at(1800, 1900, preset="rush"), id="solved, with overtime"),
        pytest.param(at(9000, 10_000, preset="classic"), id="solved, the last turn"),
        pytest.param(at(3000, 4200, 4000, rules={"ending": "highest"}), id="last of three"),
    ],
)
def test_games_played_by_the_rules_are_won_as_often_as_was_said(position):
    games, won = 800, 0
    for number in range(games):
        game, dice = game_at(position), SeededDice.mix(str(number))
        while not game.winner:
            game = play(game, choose(game, game.turn.player, "master"), dice).game
        won += game.winner == "0"
    said = advise(position).win
    assert won / games == pytest.approx(said, abs=3 * sqrt(said * (1 - said) / games))


def test_the_estimate_is_close_to_the_solution():
    blind, table = Model(SPRINT, None), tables.load(SPRINT)
    for mine in range(0, 4000, 650):
        for theirs in range(0, 4000, 650):
            standing = Standing(SPRINT, (Seat(mine, True, 0), Seat(theirs, True, 0)), None)
            estimate = Outlook(blind, standing, 0).plan.roll(0)[-1]
            assert estimate == pytest.approx(table[mine // 50, theirs // 50], abs=0.05)


def test_preparing_serves_all_rules_that_play_alike():
    rules = SPRINT.but(target=1234)
    assert not is_prepared(rules)
    prepare(rules)
    assert is_prepared(rules.but(seats=8, turn_clock=30))


def test_an_idle_service_does_not_load_numpy():
    program = (
        "import sys, farkle.replay, farkle.strategy as s;"
        "assert not s.is_prepared(farkle.rules.SPRINT) and 'numpy' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", program], check=True)
