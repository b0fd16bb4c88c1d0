"""The routes under /api/v1/clubs. Whoever has a club's link may read all of them."""

from typing import Annotated

from fastapi import APIRouter, Query, Request

from farkle.clock import shown_date
from farkle.clubs import view
from farkle.clubs.club import ALL_TIME, Club
from farkle.clubs.standings import History
from farkle.protocol.club_views import (
    ClubView,
    HeadToHead,
    PastGame,
    PastGames,
    RatingChart,
    RatingLine,
    Rival,
    Standings,
)
from farkle.protocol.tournament_views import TournamentView
from farkle.rules import Refusal
from farkle.store.clubs import memberships
from farkle.store.clubs.links import link_in
from farkle.store.clubs.standings import StoredStandings
from farkle.store.clubs.tables import open_tables
from farkle.store.tournaments.stored import read_views
from farkle.tournaments.tournament import no_such_tournament
from farkle_gateway.clubs.lookup import admit_reader, find_club
from farkle_gateway.clubs.view import view_json
from farkle_gateway.http.requests import Digits, admit_lookup, whole_number
from farkle_gateway.http.responses import Json, compressed_json, json_response
from farkle_gateway.hub import Hub
from farkle_gateway.players.bearer import asker_of
from farkle_gateway.routing.retry import retry_until

Season = Annotated[str, Query(json_schema_extra={"pattern": "^(all|[0-9]{0,9})$"})]
_GAMES_A_PAGE = 20
_USUAL_LINES, _MOST_LINES = 8, 12


def club_routes(hub: Hub) -> APIRouter:
    router = APIRouter(prefix="/api/v1/clubs/{link}")
    store = hub.store

    async def member_asking(
        request: Request, tag: str, link: str, devices: dict[str, str]
    ) -> str | None:
        player = await asker_of(store, request)
        if player is None or player not in devices:
            return None
        await memberships.remember(store, player, tag, link_in(link))  # the link may be new to them
        return devices[player]

    @router.get("")
    async def club_home(link: str, request: Request) -> Json[ClubView]:
        deadline = await admit_lookup(hub, request)
        stored = await find_club(hub, link, deadline)
        summary, devices = await retry_until(deadline, StoredStandings(stored).summary)
        tables = await retry_until(deadline, lambda: open_tables(store, stored.tag))
        you = await retry_until(deadline, lambda: member_asking(request, stored.tag, link, devices))
        return compressed_json(request, view_json(summary, tables, you))

    @router.get("/standings")
    async def standings(link: str, request: Request, season: Season = "") -> Json[Standings]:
        stored, club, deadline = await admit_reader(hub, link, request)
        number = _season(club, season)
        rows = await retry_until(deadline, lambda: StoredStandings(stored).rows(number))
        return compressed_json(request, Standings(members=view.standings(club, rows)))

    @router.get("/chart")
    async def rating_chart(
        link: str, request: Request, season: Season = "", members: str = ""
    ) -> Json[RatingChart]:
        stored, club, deadline = await admit_reader(hub, link, request)
        counted = StoredStandings(stored)
        number = _season(club, season)
        asked = [club.member(each).id for each in members.split(",") if each]
        if len(asked) > _MOST_LINES:
            raise Refusal(f"A chart has at most {_MOST_LINES} members.", "bad_message")

        async def lines() -> list[RatingLine]:
            ranked = view.standings(club, await counted.rows(number))
            leading = [each.id for each in ranked if each.rating is not None][:_USUAL_LINES]
            return [_line(each, await counted.history(number, each)) for each in asked or leading]

        drawn = RatingChart(lines=await retry_until(deadline, lines))
        return compressed_json(request, drawn)

    @router.get("/members/{member}/rivals")
    async def rivals(
        link: str, member: str, request: Request, season: Season = ""
    ) -> Json[HeadToHead]:
        stored, club, deadline = await admit_reader(hub, link, request)
        whose = _season(club, season), club.member(member).id
        history = await retry_until(deadline, lambda: StoredStandings(stored).history(*whose))
        met = [
            Rival(member=each.id, games=counts[0], ahead=counts[1], behind=counts[2])
            for each in club.present
            if (counts := history.rivals.get(each.id))
        ]
        return json_response(HeadToHead(rivals=sorted(met, key=lambda rival: -rival.games)))

    @router.get("/games")
    async def past_games(link: str, request: Request, before: Digits = "") -> Json[PastGames]:
        stored, club, deadline = await admit_reader(hub, link, request)
        stop = whole_number(before, "before") if before else None
        page, start = await retry_until(deadline, lambda: stored.before(stop, _GAMES_A_PAGE))
        shown = [view.past_game(club, each, shown_date) for each in page]
        return compressed_json(request, PastGames(games=shown, before=start or None))

    @router.get("/games/{game}")
    async def club_game(link: str, game: str, request: Request) -> Json[PastGame]:
        stored, club, deadline = await admit_reader(hub, link, request)
        if listed := await retry_until(deadline, lambda: stored.game(game)):
            return compressed_json(request, view.past_game(club, listed, shown_date))
        raise Refusal("The club has no such game.", "no_such_game")

    @router.get("/tournaments/{tournament}")
    async def club_tournament(link: str, tournament: str, request: Request) -> Json[TournamentView]:
        stored, club, deadline = await admit_reader(hub, link, request)
        if views := await retry_until(
            deadline, lambda: read_views(store, stored, club, [tournament])
        ):
            return compressed_json(request, views[0])
        raise no_such_tournament()

    return router


def _line(member: str, history: History) -> RatingLine:
    points = [(shown_date(time), rating) for time, rating in history.points]
    return RatingLine(member=member, points=points, steps=history.steps)


def _season(club: Club, typed: str) -> int:
    if typed == "all":
        return ALL_TIME
    number = whole_number(typed, "season") if typed else club.season
    club.require_season(number)
    return number
