"""The solver's advice in words."""

from farkle.protocol.analysis import Advice, RatedMove
from farkle.protocol.state import TurnState
from farkle_cli.analysis.odds_text import figure, name_of_figure
from farkle_cli.play.dice import dice_count, faces


def advice_lines(advice: Advice, turn: TurnState) -> list[str]:
    kind = "" if advice.exact else " (an estimate)"
    lines = [f"The {name_of_figure(advice).lower()} is {figure(advice, 1)}{kind}."]
    for move in (advice.moves or ())[:3]:
        then = f"roll {dice_count(move.throws)} ({move.farkle:.0%} farkle)"
        words = f"{_first(move, turn)} and {f'bank {move.points}' if move.then == 'bank' else then}"
        lines.append(f"{_with_charm(move, turn) or words}: {figure(move, 1)}.")
    if turn.charm:
        lines.append("Charms that are kept for later turns count only as a head start.")
    return lines


def _with_charm(move: RatedMove, turn: TurnState) -> str | None:
    if move.then != "charm":
        return "Forgo the turn" if move.then == "give_up" else None
    if move.keep:
        return f"{_first(move, turn)} and bank {move.points} with the charm"
    places = faces(place + 1 for place in move.places or ())
    return f"Use the charm at {places}" if places else "Use the charm"


def _first(move: RatedMove, turn: TurnState) -> str:
    if not move.keep:
        return "Take over" if move.piggyback else "Start afresh"
    if not move.places or not turn.dice:
        return f"Keep {faces(move.keep)}"
    places = sorted(move.places)
    kept = faces(turn.dice[place] for place in places)
    return f"Keep {kept} (at {faces(place + 1 for place in places)})"
