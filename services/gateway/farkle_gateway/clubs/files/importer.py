"""Carries a planned import to its club, a part at a time."""

import asyncio
from dataclasses import replace
from typing import NamedTuple
from weakref import WeakValueDictionary

from farkle.club_files.plan import Upload
from farkle.club_files.planning import plan_import
from farkle.ids import random_id
from farkle.protocol.club_files import ImportReport
from farkle.protocol.internal import Request
from farkle.protocol.internal.address import Address
from farkle.protocol.internal.club_imports import ImportCommand, StagePart
from farkle.rules import Refusal
from farkle.store.clubs.stored import StoredClub
from farkle_gateway.clubs.files.books_child import BooksChild
from farkle_gateway.hub import Hub
from farkle_gateway.routing.retry import answer_deadline
from farkle_gateway.storage_quota import charge_size, require_share

_TRIES = 3
_SAVED_CLUB_PAYS = 0.2
"""The part of a saved club's size that counts against the address's share of storage.

That share is meant for one year's games, and a saved club holds the records of many years.
"""


class Keeper(NamedTuple):
    player: str
    address: str


class Importer:
    """If this gateway dies on the way, the parts stay hidden until a lobby sweeps them up."""

    def __init__(self, hub: Hub, child: BooksChild) -> None:
        self._hub, self._child = hub, child
        self._one_at_a_time: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def bring(self, stored: StoredClub, keeper: Keeper, upload: Upload) -> ImportReport:
        """The club may change while an import is planned, and it is then planned again."""
        async with self._one_at_a_time.setdefault(stored.tag, asyncio.Lock()):
            for _ in range(_TRIES - 1):
                try:
                    return await self._try(stored, keeper, upload)
                except Refusal as refusal:
                    if refusal.code != "club_changed":
                        raise
            return await self._try(stored, keeper, upload)

    async def send(self, stored: StoredClub, keeper: Keeper, command: ImportCommand) -> None:
        request = Request(Address.club(stored.tag), command, keeper.player)
        await self._hub.pending.send(request, answer_deadline())

    async def _try(self, stored: StoredClub, keeper: Keeper, upload: Upload) -> ImportReport:
        upload = upload._replace(id=random_id())
        plan = await self._child.run(plan_import, stored, upload)
        if plan.finish is None:
            return plan.report
        rate = _SAVED_CLUB_PAYS if plan.finish.whole_club else 1
        costs = [round(len(part) * rate) for part in plan.parts]
        costs[0] += len(plan.finish.model_dump_json())
        await require_share(self._hub, keeper.address, sum(costs), answer_deadline())
        # Part by part, so that it stops if the tavern fills up, and pays only as far as it got.
        for part, cost in zip(plan.parts, costs, strict=True):
            await charge_size(self._hub, keeper.address, cost, answer_deadline())
            await self.send(stored, keeper, StagePart.model_validate_json(part))
        await self.send(stored, keeper, plan.finish)
        return replace(plan.report, id=None if plan.finish.whole_club else upload.id)
