"""One reader takes every score that a person types. The page's is tested by the same cases."""

import json

import pytest

from farkle.rules.lines import read_lines
from farkle.rules.refusals import BadRules, BadScore
from farkle.rules.typed_scores import read_score, read_scores
from farkle_cli.typed_rules import read_rules
from tests.support.paths import FIXTURES

CASES = json.loads((FIXTURES / "typed-scores.json").read_text())


@pytest.mark.parametrize(("typed", "score"), CASES.items())
def test_a_typed_score(typed, score):
    if score is None:
        with pytest.raises(BadScore):
            read_score(typed)
    else:
        assert read_score(typed) == score


@pytest.mark.parametrize(
    ("typed", "scores"),
    [
        ("1500,2200", (1500, 2200)),
        ("1,500,2,200", (1500, 2200)),
        ("1.500 2 200", (1500, 2200)),
        ("0,500", (0, 500)),
        ("50,500", (50, 500)),
        ("1,600,3", (1600, 3)),
    ],
)
def test_a_list_of_scores(typed, scores):
    assert read_scores(typed) == scores


@pytest.mark.parametrize(
    "typed",
    [
        "111=1,100, 35=150",
        "111=1,100,35=150,",
        "35=150,111=1.100",
        "111 = 1 100;\n35=\u0661\u0665\u0660",
        "111\uff1d1\uff0c100\uff0c35\uff1d150",
    ],
)
def test_lines_take_thousands(typed):
    assert read_lines(typed) == {(1, 1, 1): 1100, (3, 5): 150}


@pytest.mark.parametrize("typed", ["111=1100, 222", "111=-50", "111=11,00", "111"])
def test_lines_guess_at_nothing(typed):
    with pytest.raises(BadRules):
        read_lines(typed)


def test_the_terminal_reads_a_rule_the_same_way():
    assert read_rules(["target=10.000"]) == {"target": 10000}
