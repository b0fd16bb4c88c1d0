"""The solver's answers as lines for a terminal or a printer."""

from farkle.protocol.analysis import Advice, RatedMove
from farkle.protocol.chart import BankChart, ChartQuestion
from farkle.rules import preset_name
from farkle.rules.dice import Loadout, show


def describe_advice(advice: Advice, hand: Loadout = ()) -> list[str]:
    alone = len(advice.chances) == 1
    kind = "exact" if alone and advice.exact else _kind(advice.exact)
    lines = [f"{name_of_figure(advice)}: {figure(advice)} ({kind})"]
    if len(advice.chances) > 2:
        lines.append(f"The others: {', '.join(f'{each:.2%}' for each in advice.chances[1:])}")
    if advice.moves == ():
        lines.append("That throw is a farkle: there is nothing to keep.")
    if advice.moves:
        row = "{:<13}{:<8}{:>7}{:>9}{:>9}{:>8}".format
        lines += ["", row("Keep", "Then", "Points", "Farkle", "Mean" if alone else "Win", "Cost")]
        for move in advice.moves:
            keep = "the offer" if move.piggyback else show(move.keep) if move.keep else "-"
            then = f"roll {move.throws}" if move.then == "roll" else move.then.replace("_", " ")
            risk = f"{move.farkle:.1%}" if move.throws else ""
            lines.append(row(keep, then, move.points, risk, figure(move), _cost(move, advice)))
            if move.then == "charm" and move.places and not move.keep:
                lines[-1] += f"  on die {' and '.join(str(place + 1) for place in move.places)}"
            elif move.places and move.throws and len(set(hand)) > 1:
                lines[-1] += f"  keeps {', '.join(hand[place].id for place in move.places)}"
    return lines


def name_of_figure(advice: Advice) -> str:
    if advice.mean is not None:
        return "Mean final score"
    return "Chance of winning" if advice.turns is None else "Mean number of turns to go"


def figure(rated: Advice | RatedMove, digits: int = 2) -> str:
    if rated.mean is not None:
        return f"{rated.mean:.0f}"
    return f"{rated.win:.{digits}%}" if rated.turns is None else f"{rated.turns:.2f}"


def _cost(move: RatedMove, advice: Advice) -> str:
    if advice.mean is not None and move.mean is not None and move.cost:
        return f"{advice.mean - move.mean:.0f}"
    return f"{advice.win - move.win:.2%}" if move.win < advice.win else "best"


def describe_chart(question: ChartQuestion, chart: BankChart) -> list[str]:
    changes = (f"{name}={value}" for name, value in (question.rules or {}).items())
    game = ", ".join([preset_name(question.preset), *changes])
    first = chart.rows[0]
    players = ["You", *["Rival"] * (len(first.scores) - 1)]
    dice = ["1 die", *(f"{left} dice" for left in range(2, len(first.bank_at) + 1))]
    rows = [
        [*map(str, row.scores), *(str(points or "roll") for points in row.bank_at)]
        for row in chart.rows
    ]
    return [
        f"When to bank: {game} ({_kind(chart.exact)})",
        "With this many dice left, bank once the turn is worth this much.",
        "",
        *("".join(f"{cell:>8}" for cell in row) for row in [[*players, *dice], *rows]),
        "",
        "When a bank would take you near the target, ask about the position itself.",
    ]


def _kind(exact: bool) -> str:
    return "exact, with best play on both sides" if exact else "an estimate"
