"""Every table and every club in the tavern."""

from farkle.protocol.innkeeper import Ledger, LedgerClub, LedgerMember, LedgerTable
from farkle.store.clubs.stored import every_club
from farkle.store.rooms.public import every_table
from farkle.store.store import Store


async def read_ledger(store: Store) -> Ledger:
    tables = [
        LedgerTable(
            room=code,
            preset=state.preset,
            rules_name=state.rules_name,
            regular=state.stake.regular if state.stake else None,
            daily=state.daily,
            names=[seat.name for seat in state.seated],
            playing=bool(state.waiting_for),
        )
        for code, state in (await every_table(store)).items()
    ]
    clubs = [
        LedgerClub(
            club=club.link,
            name=club.name,
            members=[LedgerMember(id=m.id, name=m.name, keeper=m.keeper) for m in club.present],
        )
        for club in await every_club(store)
    ]
    return Ledger(tables=sorted(tables, key=lambda table: not table.playing), clubs=clubs)
