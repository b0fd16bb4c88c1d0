"""The way in for a game that was scored to its end on a device, with no table."""

from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, Depends, Request

from farkle.clubs.club import Club, no_such_club
from farkle.protocol import internal
from farkle.protocol.internal.address import Address
from farkle.protocol.internal.letters import result_letters
from farkle.protocol.internal.results import GameResult
from farkle.protocol.pad import MOST_BYTES, PadGame, PadReceipt
from farkle.rules import Refusal
from farkle.store.clubs.stored import StoredClub
from farkle.store.players import devices
from farkle.store.players.tables import tables_of
from farkle.store.players.tokens import Identity
from farkle.store.rooms.pad_records import add_record
from farkle_gateway import limits
from farkle_gateway.errands.sheets import read_sheet
from farkle_gateway.http.requests import UnreadBody
from farkle_gateway.http.responses import Json, json_response
from farkle_gateway.hub import Hub
from farkle_gateway.players.admission import admit_change
from farkle_gateway.routing.retry import answer_deadline, question_deadline, retry_until
from farkle_gateway.storage_quota import charge


def sheet_routes(hub: Hub) -> APIRouter:
    router, store = APIRouter(), hub.store

    @router.post("/sheets")
    async def hand_in_sheet(
        request: Request,
        body: Annotated[bytes, Depends(UnreadBody(PadGame, "bad_message", MOST_BYTES))],
    ) -> Json[PadReceipt]:
        """Counts a game for the sender and their club. Send it until it is answered."""
        identity, _ = await admit_change(hub, request)
        player, address = identity.player, limits.address_of(request.client)
        hub.limits.check(limits.RECALLED_MOVES, address)
        sent = await hub.errands.run(address, question_deadline(), read_sheet, body, player)
        hub.limits.spend(limits.RECALLED_MOVES, address, len(sent.entries))
        deadline = answer_deadline()
        result, refusal = replace(sent.result, origin=store.origin_of(address)), None
        if sent.club:
            club = await retry_until(deadline, StoredClub(store, sent.club).read)
            try:
                result = _in_club(result, club, player)
            except Refusal as cause:
                refusal = cause.code

        await charge(hub, address, b"".join(sent.entries), deadline)
        if sent.close_table:
            await _close_table(hub, identity, sent.game, deadline)
        recorded = await retry_until(
            deadline, lambda: add_record(store, sent.game, sent.entries, result.origin)
        )
        if recorded.scores != {seat.seat: seat.score for seat in result.seats}:
            return json_response(PadReceipt(ended_otherwise=True))
        if recorded.seed != sent.seed:
            # Someone else handed it in first and has it in their profile. It still goes to the
            # club, which refused it if that sender was no member.
            result = replace(result, seats=tuple(replace(s, player=None) for s in result.seats))
        for letter in result_letters(internal.CountResult(result=result)):
            await hub.pending.send(letter.request, deadline)
        await retry_until(deadline, lambda: devices.prolong(store, player))
        return json_response(PadReceipt(club_refusal=refusal))

    return router


async def _close_table(hub: Hub, sender: Identity, game: str, deadline: float) -> None:
    """A table that closes deletes its log, which frees the game's id for the sheet's record."""
    tables = await retry_until(deadline, lambda: tables_of(hub.store, sender))
    closing = internal.CloseForSheet(game=game)
    for code in (code for code, state in tables.items() if state.game == game):
        try:
            await hub.pending.send(
                internal.Request(Address.room(code), closing, sender.player), deadline
            )
        except Refusal as cause:
            if cause.code != "no_such_room":  # a copy of this request has closed it
                raise


def _in_club(result: GameResult, club: Club | None, sender: str) -> GameResult:
    if club is None or club.deleted:
        raise no_such_club()
    club.require_member(sender)
    club.require_below_game_limit()
    named = [(seat, None if seat.bot else club.named(seat.name)) for seat in result.seats]
    seats = tuple(replace(seat, member=member.id if member else None) for seat, member in named)
    return replace(result, club=club.tag, seats=seats)
