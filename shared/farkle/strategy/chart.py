"""A card of when to bank, read off the solver's advice.

>>> bank_chart(ChartQuestion(preset="sprint", scores=(0, 0))).rows[0].bank_at[:3]
(300, 250, 450)
"""

from dataclasses import replace
from itertools import product

from farkle.protocol.analysis import Position
from farkle.protocol.chart import BankChart, ChartQuestion, ChartRow
from farkle.rules import FARKLE_PRESETS, Refusal, Rules, preset_name
from farkle.rules.lines import POINT
from farkle.strategy import advise
from farkle.strategy.position.games import game_at
from farkle.strategy.position.reachable import turn_points


def bank_chart(question: ChartQuestion) -> BankChart:
    """Raises a `Refusal` for rules or scores that are impossible."""
    start = start_of(question)
    rules = game_at(start).rules
    standings = [start.scores] if question.scores else list(product(_stages(rules), repeat=2))
    # Asked first: a solve that ends meanwhile must not get estimated rows called exact.
    exact = advise(start).exact
    rows = tuple(_row(replace(start, scores=scores), rules) for scores in standings)
    return BankChart(exact=exact, rows=rows)


def start_of(question: ChartQuestion) -> Position:
    preset = FARKLE_PRESETS.get(preset_name(question.preset))
    if preset and preset.but(question.rules).dice_budget:
        raise Refusal(
            "With loaded dice, when to bank depends on which are left, so there is no card.",
            "cannot_advise",
        )
    return Position(preset=question.preset, rules=question.rules, scores=question.scores or (0, 0))


def _stages(rules: Rules) -> list[int]:
    """No score, and about a third and two thirds of the target, if a player can have those."""
    step = 500 if rules.target >= 3000 else POINT
    thirds = [round(rules.target * part / 3 / step) * step for part in (1, 2)]
    return [0, *(score for score in thirds if score >= max(rules.opening, rules.min_bank))]


def _row(position: Position, rules: Rules) -> ChartRow:
    bank_at = tuple(_fewest_to_bank(position, left, rules) for left in range(1, rules.dice + 1))
    return ChartRow(scores=position.scores, bank_at=bank_at)


def _fewest_to_bank(position: Position, left: int, rules: Rules) -> int:
    # Not a bisection: just short of the target, rolling can become best again.
    for points in filter(None, turn_points(rules, left, rules.target + POINT - 1)):
        moves = advise(replace(position, points=points, dice_left=left)).moves
        if moves and moves[0].then == "bank":
            return points
    return 0
