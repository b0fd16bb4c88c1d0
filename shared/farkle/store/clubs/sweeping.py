"""Clears away the imports that were taken back, or whose gateway died before they were whole."""

from farkle.clock import calendar_ms
from farkle.protocol.internal import Request
from farkle.protocol.internal.address import Address
from farkle.protocol.internal.club_imports import AbandonImport, SweepPart
from farkle.store.clubs.stored import StoredClub, part_field
from farkle.store.worker.commit import Entry
from farkle.store.worker.settler import Settler
from farkle.timeouts import TIMEOUTS, in_ms


async def sweep_imports(stored: StoredClub, settler: Settler) -> bool:
    """True if none was hidden, so that there is nothing to come back for."""

    async def settle(command: AbandonImport | SweepPart) -> None:
        await settler.settle([Entry(b"", Request(Address.club(stored.tag), command))])

    club = await stored.read()
    hidden = [each for each in club.imports if each.stage != "counted"] if club else []
    for each in hidden:
        if each.stage == "leaving":
            for part in reversed(range(each.parts)):
                ids = await stored.shard.link.call("HGET", stored.key, part_field(each.id, part))
                await settle(SweepPart(of=each.id, part=part, games=(ids or b"").decode().split()))
        elif abs(calendar_ms() - each.at) > in_ms(4 * TIMEOUTS.answer):
            await settle(AbandonImport(of=each.id))
    return not hidden
