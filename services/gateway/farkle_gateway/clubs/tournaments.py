"""The routes of a tournament and its games, and what a keeper is told before changing one."""

from fastapi import APIRouter, Request

from farkle.clock import shown_date
from farkle.clubs.amending import Decision
from farkle.clubs.games import Correction, Listed, corrected
from farkle.clubs.view import past_game
from farkle.protocol.club_views import PastGame
from farkle.protocol.tournament_views import ChangedFinal, TournamentView
from farkle.rules import Refusal
from farkle.store.clubs.stored import StoredClub
from farkle.store.tournaments.stored import read_tournaments, read_views
from farkle.tournaments.results import rescored
from farkle.tournaments.tournament import no_such_tournament
from farkle.tournaments.view import changed_final
from farkle_gateway.clubs.lookup import find_club, read_club
from farkle_gateway.http.requests import admit_lookup
from farkle_gateway.http.responses import Json, compressed_json
from farkle_gateway.hub import Hub
from farkle_gateway.routing.retry import retry_until


def tournament_routes(hub: Hub) -> APIRouter:
    router = APIRouter(prefix="/api/v1/clubs/{link}")

    @router.get("/tournaments/{tournament}")
    async def club_tournament(link: str, tournament: str, request: Request) -> Json[TournamentView]:
        deadline = await admit_lookup(hub, request)
        stored = await find_club(hub, link, deadline)
        club = await read_club(stored, deadline)
        for view in await retry_until(
            deadline, lambda: read_views(hub.store, stored, club, [tournament])
        ):
            return compressed_json(request, view)
        raise no_such_tournament()

    @router.get("/games/{game}")
    async def club_game(link: str, game: str, request: Request) -> Json[PastGame]:
        deadline = await admit_lookup(hub, request)
        stored = await find_club(hub, link, deadline)
        club = await read_club(stored, deadline)
        if listed := await retry_until(deadline, lambda: stored.game(game)):
            return compressed_json(request, past_game(club, listed, shown_date))
        raise Refusal("The club has no such game.", "no_such_game")

    return router


async def final_changed_by(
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
