"""A player's open tables, as their front door lists them."""

from collections.abc import Mapping

from farkle.protocol.players import MyTable
from farkle.protocol.state import TableState


def my_tables(player: str, states: Mapping[str, TableState]) -> list[MyTable]:
    """Those that wait for the player come first, then games in play. Else the order is kept."""
    tables = [_shown(player, code, state) for code, state in states.items() if _is_open(state)]
    return sorted(tables, key=lambda table: (not table.your_turn, not table.playing))


def _is_open(state: TableState) -> bool:
    """After the one game of a stake or a day, there is nothing to come back for."""
    return not (state.stake or state.daily) or bool(state.waiting_for)


def _shown(player: str, code: str, state: TableState) -> MyTable:
    own = [seat.id for seat in state.seated if seat.owner == player]
    awaited = (s.name for s in state.seated if s.id in state.waiting_for and s.id not in own)
    return MyTable(
        room=code,
        preset=state.preset,
        rules_name=state.rules_name,
        rivals=[seat.name for seat in state.seated if seat.person != player],
        playing=bool(state.waiting_for),
        your_turn=any(seat in state.waiting_for for seat in own),
        to_move=next(awaited, None) if state.patient and not state.real_dice else None,
        watching=not own or None,
        club_name=state.club_name,
        daily=state.daily,
    )
