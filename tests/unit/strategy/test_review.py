"""Grading a game: its frames, its decisions, and what was luck."""

from dataclasses import replace
from functools import partial

import pytest

from farkle.rules import RUSH, Leave, Sit, cautious_move
from farkle.strategy import advise, choose, review
from tests.support.records import record_of

master = partial(choose, level="master")
WILD = RUSH.but(piggyback=True, farkle_penalty=500, opening=300, hot_dice="must")


def master_against_caution(game, seat):
    return master(game, seat) if seat == "p1" else cautious_move(game, seat)


def test_the_solvers_moves_cost_nothing_and_others_do():
    graded = review(record_of(mover=master_against_caution))
    ada, bo = graded.players
    assert graded.exact
    assert graded.fault is None
    assert (ada.accuracy, ada.play) == (100, 0)
    assert bo.accuracy < 90
    assert bo.play < 0
    assert ada.others == pytest.approx(-bo.play)
    assert ada.luck == pytest.approx(-bo.luck)


def test_there_is_a_frame_for_every_move_and_a_count_of_every_die():
    record = record_of()
    graded = review(record)
    assert len(graded.frames) == len(record.moves) + 1
    assert graded.frames[0].chances == {"p1": 0.5, "p2": 0.5}
    assert graded.frames[-1].state.winners == record.winners
    for player in graded.players:
        dice = [d for move in record.moves if move.seat == player.seat for d in move.dice or ()]
        assert player.faces == tuple(map(dice.count, range(1, 7)))


def test_a_bank_involves_no_luck_in_a_solved_game():
    frames = review(record_of()).frames
    banks = [frame for frame in frames if frame.decision and frame.decision.played.then == "bank"]
    assert banks
    for frame in banks:
        assert frame.chances[frame.decision.seat] == pytest.approx(frame.decision.played.win)


@pytest.mark.parametrize(
    "game",
    [
        pytest.param({}, id="two"),
        pytest.param({"names": "ABCD", "rules": WILD}, id="house rules"),
        pytest.param({"interruptions": {1: Sit("p9"), 9: Sit("p8"), 14: Leave("p1")}}, id="come"),
        pytest.param({"names": "ABC", "interruptions": {2: Leave("p2")}}, id="go at once"),
        pytest.param({"interruptions": {7: Leave("p2")}}, id="resign"),
    ],
)
def test_luck_and_play_add_up_to_the_result(game):
    record = record_of(**game)
    graded = review(record)
    assert {player.seat for player in graded.players} == set(record.scores)
    for player in graded.players:
        total = player.start + player.luck + player.play + player.others
        assert total == pytest.approx(int(player.seat in record.winners), abs=1e-9)
        assert player.play <= 0
    for frame in graded.frames:
        assert sum(frame.chances.values()) == pytest.approx(1)


def test_a_decision_can_be_set_up_again_as_a_drill():
    graded = review(record_of(rules=WILD, names="ABC"))
    decisions = [frame.decision for frame in graded.frames if frame.decision]
    assert not graded.exact
    assert len(decisions) == sum(player.decisions for player in graded.players) > 0
    for decision in decisions:
        advice = advise(decision.position)
        assert decision.played in advice.moves
        assert decision.best.win == advice.win == pytest.approx(decision.played.win + decision.cost)


def test_the_houses_moves_are_not_graded():
    record = record_of()
    moves = tuple(replace(move, house=move.seat == "p2" or None) for move in record.moves)
    ada, bo = review(replace(record, moves=moves)).players
    assert (bo.accuracy, bo.decisions, bo.play) == (None, 0, 0)
    assert ada.decisions > 0


def test_an_altered_record_is_graded_as_far_as_it_holds():
    record = record_of()
    moves = (*record.moves[:5], replace(record.moves[5], dice=(1,) * 6), *record.moves[6:])
    graded = review(replace(record, moves=moves))
    assert graded.fault.startswith("Move 6 ")
    assert len(graded.frames) == 6
