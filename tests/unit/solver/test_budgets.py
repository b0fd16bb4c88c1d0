"""Past its budget, a hint or a bot's move is handed on or estimated. These budgets are nothing."""

import json
import pickle
from itertools import count
from math import inf

import pytest

from farkle.protocol.analysis import Position
from farkle.protocol.encoding import encode
from farkle.rules import SeededDice, play
from farkle.solver.pipe import TOO_COSTLY, Budget, Question, TableFound
from farkle.solver.topics import answer
from farkle.strategy import advise
from farkle.strategy.budget import OutOfTime, budget
from farkle.strategy.chances.thrower import loaded_thrower
from farkle.strategy.position.games import game_at

SIX = ("shepherd", "candle", "lantern", "beacon", "glove", "jester")
OF_CPU, OF_TIME = Budget(0, inf, then_estimate=True), Budget(inf, 0, then_estimate=True)


def loaded(seats=2, rules=None, dice=(1, 5, 2, 3, 3, 6), **more):
    return Position(
        preset="sprint",
        rules={"dice_budget": 1000, "seats": 12, **(rules or {})},
        scores=(0,) * seats,
        loadouts=tuple((f"{seat + 2}:1:1:1:1:1", *SIX[1:]) for seat in range(seats)),
        dice=dice,
        **more,
    )


def ask(topic, body, allowed):
    return answer(Question(topic, body, allowed), lambda _: TableFound())


def choices(advice):
    return {(tuple(move["keep"]), move["then"], move["points"]) for move in advice["moves"]}


@pytest.mark.parametrize("spent", [OF_CPU, OF_TIME])
def test_twelve_loadouts_are_estimated_without_planning_for_any(spent):
    planned = loaded_thrower.cache_info().currsize
    advice = json.loads(ask("advice", encode(loaded(12, {"target": 30_000})), spent).body)
    assert loaded_thrower.cache_info().currsize == planned
    assert not advice["exact"]
    assert "margin" not in advice
    assert sum(advice["chances"]) == pytest.approx(1)
    assert (advice["moves"][0]["keep"], advice["moves"][0]["then"]) == ([1], "roll")


def test_a_question_that_may_be_handed_on_is_not_estimated():
    said = ask("advice", encode(loaded()), OF_CPU._replace(then_estimate=False))
    assert said.refusal == TOO_COSTLY


def test_an_estimate_offers_the_same_moves_as_the_full_answer():
    body = encode(loaded(dice=(1, 5, 2, 3, 3, 0)))
    rough, full = (json.loads(ask("advice", body, allowed).body) for allowed in (OF_CPU, None))
    assert choices(rough) == choices(full)
    assert full == json.loads(ask("advice", body, Budget(inf, inf, then_estimate=True)).body)


@pytest.mark.parametrize(
    "rules",
    [{}, {"confirm": True, "extend_triples": True}, {"turns": 10}, {"lines": "35=150, 2=50"}],
)
@pytest.mark.parametrize("level", ["steady", "master"])
def test_a_bot_that_is_out_of_time_still_makes_a_legal_move(rules, level):
    game = game_at(loaded(rules=rules, dice=(2, 2, 2, 3, 1, 4)))
    said = ask("move", pickle.dumps((game, "0", level)), OF_CPU)
    after, _ = play(game, pickle.loads(said.body), SeededDice.mix("seed"))
    assert after.step > game.step


def test_work_that_was_stopped_spoils_no_later_answer():
    position = Position(preset="sprint", rules={"target": 4150}, scores=(0, 0, 0), dice=(1,) * 6)
    checks = count()
    with pytest.raises(OutOfTime), budget(lambda: next(checks) > 50):
        advise(position)
    assert advise(position).chances == pytest.approx((1, 0, 0), abs=0.2)
