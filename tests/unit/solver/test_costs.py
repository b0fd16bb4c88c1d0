"""Which process a table's questions go to, by what its answers have lately cost."""

from types import SimpleNamespace

import pytest

from farkle.children.fair_queue import Waiter
from farkle.solver.pipe import TOO_COSTLY, Answer
from farkle_engine.solver.costs import Costs
from farkle_engine.solver.hints import Hints


def test_quick_answers_never_add_up_and_slow_ones_are_forgotten_after_a_minute():
    time = SimpleNamespace(now=0)
    costs = Costs(lambda: time.now)
    for _ in range(1000):
        costs.note("busy", 0.005)
    for time.now in (0, 10, 20):
        assert not costs.is_costly("slow")
        costs.note("slow", 0.125)
    assert (costs.is_costly("busy"), costs.is_costly("slow")) == (False, True)
    time.now = 61
    assert not costs.is_costly("slow")


@pytest.mark.parametrize("waiter", [Waiter("ada", "TABLE"), Waiter("ada")])
@pytest.mark.parametrize(
    ("first", "expected"),
    [
        (Answer(b"", cpu_s=0.002), ["cheap"] * 4),
        (Answer(b"", cpu_s=0.125), ["cheap"] * 3 + ["costly"]),
        (Answer(b"", TOO_COSTLY, 0.15), ["cheap"] + ["costly"] * 4),
    ],
)
async def test_whoever_is_slow_within_the_budget_moves_too(monkeypatch, waiter, first, expected):
    hints, asked = Hints(), []

    async def ask_child(child, *_):
        asked.append("cheap" if child is hints.cheap else "costly")
        return first if child is hints.cheap else Answer(b"")

    monkeypatch.setattr("farkle_engine.solver.hints.ask_child", ask_child)
    for _ in range(4):
        await hints.ask("advice", b"", waiter, None)
    await hints.ask("advice", b"", Waiter("bo"), None)
    assert asked[: len(expected) + 1] == [*expected, "cheap"]
