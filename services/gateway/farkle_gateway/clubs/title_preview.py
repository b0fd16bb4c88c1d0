"""The route by which a keeper learns, before sending a command, which titles it would move."""

from typing import Annotated

from fastapi import APIRouter, Request
from pydantic import Field, RootModel

from farkle.clock import calendar_ms
from farkle.clubs.amending import Decision, amend
from farkle.clubs.games import Correction, Listed, corrected
from farkle.protocol.club_views import MovedTitles
from farkle.protocol.clubs import CorrectGame, TitleCommand, VoidGame
from farkle.protocol.tournament_views import ChangedFinal
from farkle.store.clubs.stored import StoredClub
from farkle.store.clubs.title_preview import moved_titles
from farkle.store.tournaments.stored import read_tournaments
from farkle.tournaments.results import rescored
from farkle.tournaments.view import changed_final
from farkle_gateway import limits
from farkle_gateway.clubs.lookup import admit_keeper
from farkle_gateway.http.requests import json_body
from farkle_gateway.http.responses import Json, json_response
from farkle_gateway.hub import Hub
from farkle_gateway.players.bearer import TAKES_TOKEN
from farkle_gateway.routing.retry import answer_deadline, retry_until


class Previewed(RootModel[Annotated[TitleCommand, Field(discriminator="type")]]):
    """The command, as it would be sent on the socket."""


def title_preview_routes(hub: Hub) -> APIRouter:
    router = APIRouter(prefix="/api/v1/clubs/{link}")

    @router.post("/preview", dependencies=[TAKES_TOKEN])
    async def preview_titles(
        link: str, request: Request, asked: Annotated[Previewed, json_body(Previewed)]
    ) -> Json[MovedTitles]:
        stored, club, _ = await admit_keeper(hub, link, request)
        command, amended = asked.root, None
        if isinstance(command, CorrectGame | VoidGame):
            game = command.game
            amended = await retry_until(answer_deadline(), lambda: stored.game(game))
        decision = amend(club, command, calendar_ms(), amended)
        address = limits.address_of(request.client)

        def charge(games: int) -> None:
            hub.limits.spend(limits.EXPORTED_GAMES, address, games)

        moved = await moved_titles(stored, club, decision, amended, charge)
        final = await retry_until(
            answer_deadline(), lambda: _final_changed_by(stored, decision, amended)
        )
        return json_response(MovedTitles(titles=moved, changed_final=final))

    return router


async def _final_changed_by(
    stored: StoredClub, decision: Decision, amended: Listed | None
) -> ChangedFinal | None:
    """`amended` is the game that the decision corrects or voids."""
    if amended is None or amended.game.tournament is None:
        return None
    club, change = decision.club, decision.addition
    if isinstance(change, Correction):
        after = amended._replace(game=corrected(amended.game, change))
    else:
        after = amended._replace(void=True)
    for tournament in await read_tournaments(stored, club, [amended.game.tournament]):
        changed = changed_final(club, rescored(club, tournament, after))
        if changed != changed_final(club, tournament):
            return changed
    return None
