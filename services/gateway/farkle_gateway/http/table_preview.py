"""What someone with a table's link may know before they join it."""

from fastapi import Request

from farkle.protocol.http import TablePreview
from farkle.protocol.state import STATE
from farkle.rules import Refusal
from farkle.store import Store
from farkle.text import room_code
from farkle_gateway.guards import guess_room
from farkle_gateway.hub import Hub
from farkle_gateway.limits import address_of
from farkle_gateway.players.bearer import asker_of
from farkle_gateway.routing.retry import retry_until

_UNDER_WAY = ("ordering", "playing")


async def preview_table(hub: Hub, request: Request, typed: str, deadline: float) -> TablePreview:
    code = room_code(typed)
    if code and await guess_room(hub, address_of(request.client), code, deadline):
        with hub.feeds.held(code) as feed:
            snapshot = await retry_until(deadline, lambda: feed.subscription.snapshot(feed.code))
        if snapshot:
            preview = _preview_of(code, snapshot.state)
            stranger = await retry_until(deadline, lambda: _is_stranger(hub.store, request, code))
            preview.stranger = stranger or None
            return preview
    raise Refusal("There is no table with this code.", "no_such_room")


async def _is_stranger(store: Store, request: Request, code: str) -> bool:
    player = await asker_of(store, request)
    return player is not None and not await store.shard_of(code).is_member(code, player)


def _preview_of(code: str, public_state: bytes) -> TablePreview:
    state = STATE.validate_json(public_state)
    seated = state.seated
    hosts = sorted(seated, key=lambda seat: bool(seat.for_another))
    names = [seat.name for seat in hosts if seat.owner == state.host]
    names += [watcher.name for watcher in state.watchers or () if watcher.id == state.host]
    playing = state.phase in _UNDER_WAY
    return TablePreview(
        room=code,
        host=next(iter(names), ""),
        kind=state.kind,
        preset=state.preset,
        players=len(seated),
        # A table stored by an older version has no `seats` in its state until it next changes.
        seats=state.seats or len(seated) + 1,
        playing=playing,
        locked=bool(state.locked),
        for_coins=(playing and bool(state.wager)) or None,
        regular=state.stake.regular if state.stake else None,
        daily=bool(state.daily) or None,
        fixture=state.fixture,
        drawn=[seat.name for seat in seated if seat.member] if state.fixture else None,
    )
