"""The routes under /api, which answer in JSON."""

from typing import Annotated

from fastapi import APIRouter, Request

from farkle.protocol.analysis import Advice, Position
from farkle.protocol.chart import BankChart, ChartQuestion
from farkle.protocol.dice import (
    DICE_CATALOGUE,
    BestQuestion,
    DiceCatalogue,
    LoadoutWorth,
    WorthQuestion,
)
from farkle.protocol.http import PresetInfo, ServerInfo, TablePreview, Tables
from farkle.protocol.record import Record
from farkle.protocol.review import Review
from farkle.protocol.rulebook import Rulebook, RuleList, RulesQuestion
from farkle.rules import PRESETS, BadRules, Refusal, Rules, preset_name
from farkle.rules.card import keeps_by_digits
from farkle.store import Store
from farkle.store.players.stored import load_profile
from farkle.store.rooms import directory
from farkle.store.rooms.records import read_record
from farkle_gateway import solver
from farkle_gateway.http.invitations import server_info
from farkle_gateway.http.requests import admit_lookup, json_body
from farkle_gateway.http.responses import Json, compressed_json, json_response
from farkle_gateway.http.rulebook import RULE_LIST, ask_rulebook
from farkle_gateway.http.table_preview import preview_table
from farkle_gateway.hub import Hub
from farkle_gateway.limits import address_of
from farkle_gateway.players.bearer import asker_of
from farkle_gateway.routing.retry import answer_deadline, question_deadline, retry_until


def api_routes(hub: Hub) -> APIRouter:
    router = APIRouter(prefix="/api")
    store = hub.store

    @router.get("/v1/info")
    async def info() -> Json[ServerInfo]:
        return json_response(server_info(hub))

    @router.get("/v1/presets/{preset}")
    async def preset(preset: str) -> Json[PresetInfo]:
        try:
            rules = PRESETS[preset_name(preset)]
        except BadRules as unknown:
            raise Refusal(unknown.message, "not_found") from None
        keeps = keeps_by_digits(rules) if isinstance(rules, Rules) else {}
        return json_response(PresetInfo(rules=rules, keeps=keeps))

    @router.get("/v1/rules")
    async def rule_list() -> Json[RuleList]:
        return json_response(RULE_LIST)

    @router.post("/v1/rules")
    async def house_rules(
        request: Request, question: Annotated[RulesQuestion, json_body(RulesQuestion, "bad_rules")]
    ) -> Json[Rulebook]:
        return json_response(await ask_rulebook(hub, address_of(request.client), question))

    @router.get("/v1/tables")
    async def tables(request: Request) -> Json[Tables]:
        deadline = await admit_lookup(hub, request)
        listed = await retry_until(deadline, lambda: directory.listed_tables(store))
        count = await retry_until(deadline, lambda: directory.headcount(store))
        return json_response(Tables(tables=listed, high_roll_players=count))

    @router.get("/v1/tables/{room}")
    async def table(room: str, request: Request) -> Json[TablePreview]:
        deadline = await admit_lookup(hub, request)
        return json_response(await preview_table(hub, request, room, deadline))

    @router.get("/player-count")
    async def player_count(request: Request) -> Json[dict[str, int]]:
        deadline = await admit_lookup(hub, request)
        count = await retry_until(deadline, lambda: directory.headcount(store))
        return json_response({"playerCount": count})

    @router.get("/v1/games/{game}")
    async def record(game: str, request: Request) -> Json[Record]:
        deadline = await admit_lookup(hub, request)
        played = await retry_until(deadline, lambda: read_record(store, game))
        return compressed_json(request, played)

    @router.get("/v1/games/{game}/review")
    async def review(game: str, request: Request) -> Json[Review]:
        """Until its day is over everywhere, a daily game's opens only with its player's token."""
        deadline = answer_deadline()
        await hub.reached(deadline)
        is_own = await retry_until(deadline, lambda: _is_askers_daily(store, request, game))
        graded = await solver.review(hub, address_of(request.client), game, deadline, is_own)
        return compressed_json(request, graded)

    @router.post("/v1/odds")
    async def odds(
        request: Request, position: Annotated[Position, json_body(Position, "bad_position")]
    ) -> Json[Advice]:
        address = address_of(request.client)
        await hub.reached(answer_deadline())
        return json_response(await solver.advice(hub, address, position, question_deadline()))

    @router.post("/v1/chart")
    async def chart(
        request: Request,
        question: Annotated[ChartQuestion, json_body(ChartQuestion, "bad_position")],
    ) -> Json[BankChart]:
        return json_response(await solver.chart(hub, address_of(request.client), question))

    @router.get("/v1/dice")
    async def dice() -> Json[DiceCatalogue]:
        return json_response(DICE_CATALOGUE)

    @router.post("/v1/dice/worth")
    async def worth(
        request: Request, question: Annotated[WorthQuestion, json_body(WorthQuestion, "bad_dice")]
    ) -> Json[LoadoutWorth]:
        await hub.reached(answer_deadline())
        return json_response(await solver.worth(hub, address_of(request.client), question))

    @router.post("/v1/dice/best")
    async def best_loadout(
        request: Request, question: Annotated[BestQuestion, json_body(BestQuestion, "bad_dice")]
    ) -> Json[LoadoutWorth]:
        return json_response(await solver.best_loadout(hub, address_of(request.client), question))

    return router


async def _is_askers_daily(store: Store, request: Request, game: str) -> bool:
    player = await asker_of(store, request)
    career = await load_profile(store, player) if player else None
    return career is not None and career.profile.daily.has_finished(game)
