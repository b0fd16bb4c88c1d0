"""How far an estimated cost may be out. `python -m benchmarks.estimate_error` measures these."""

from farkle.strategy.chances.standing import Standing

MARGINS = {"alone": 0.014, "turns": 0.022, "rough": 0.029, "two": 0.021, "more": 0.011}
"""Of a hundred close calls, 99 have an estimated cost that is nearer than this to the truth."""


def kind_of(standing: Standing) -> str:
    rules = standing.rules
    if len(standing.seats) == 1:
        return "alone"
    if rules.piggyback or rules.every_farkle or rules.one_last_throw:
        return "rough"
    return "turns" if rules.turns else "two" if len(standing.seats) == 2 else "more"
