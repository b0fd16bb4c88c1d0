"""Every table and every club in the tavern."""

from farkle.clubs.club import Club
from farkle.protocol.innkeeper import Ledger, LedgerClub, LedgerMember, LedgerTable
from farkle.protocol.state import TableState
from farkle.store.clubs.stored import StoredClub, all_clubs
from farkle.store.rooms.public import table_state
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


async def every_club(store: Store) -> list[Club]:
    found = [await StoredClub(store, tag).read() for tag in await all_clubs(store)]
    return sorted(filter(None, found), key=lambda club: club.name.casefold())


async def every_table(store: Store) -> dict[str, TableState]:
    tables: dict[str, TableState] = {}
    for shard in store.shards:
        for key in await shard.scan("hash", "room:"):
            code = key.rpartition(":")[2]
            if state := await table_state(store, code):
                tables[code] = state
    return tables
