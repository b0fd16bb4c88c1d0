"""The routes under /api/v1/me/games. A game that ends at a table needs none of them."""

from typing import Annotated

from fastapi import APIRouter, Path, Request

from farkle.players.games import from_browser
from farkle.protocol import players as p
from farkle.protocol.encoding import encode
from farkle.protocol.http import Done
from farkle.protocol.internal.profiles import AnswerDrill, KeepGames
from farkle.rules import Refusal
from farkle.store import Store
from farkle.store.players import tokens
from farkle.store.players.stored import load_with_games
from farkle.store.solver.reviews import MOST_REVIEWED_MOVES
from farkle_gateway import limits
from farkle_gateway.http.requests import json_body
from farkle_gateway.http.responses import Json
from farkle_gateway.hub import Hub
from farkle_gateway.players.admission import admit
from farkle_gateway.players.changes import save
from farkle_gateway.routing.retry import retry_until
from farkle_gateway.storage_quota import charge

_MOST_BROUGHT = 100


def game_routes(hub: Hub) -> APIRouter:
    router = APIRouter(prefix="/games")

    async def keep(request: Request, games: list[p.MyGame]) -> Json[Done]:
        _, deadline = await admit(hub, request)
        await charge(hub, limits.address_of(request.client), encode(games), deadline)
        return await save(hub, request, KeepGames(games=games))

    @router.post("")
    async def keep_game(
        request: Request, game: Annotated[p.MyGame, json_body(p.MyGame)]
    ) -> Json[Done]:
        """Keeps a game that only a browser remembers."""
        return await keep(request, [from_browser(game)])

    @router.post("/bring")
    async def bring_games(
        request: Request, former: Annotated[p.FormerPlayer, json_body(p.FormerPlayer)]
    ) -> Json[Done]:
        """Copies the latest hundred games of the player that this device was."""
        _, deadline = await admit(hub, request)
        address = limits.address_of(request.client)
        hub.limits.check(limits.PROFILE_CHANGES, address)
        games = await retry_until(deadline, lambda: _games_of(hub.store, former.token))
        hub.limits.spend(limits.PROFILE_CHANGES, address, len(games))
        return await keep(request, games)

    @router.put("/{game}/drills/{move}")
    async def answer_drill(
        request: Request,
        game: p.GameId,
        move: Annotated[int, Path(ge=0, le=MOST_REVIEWED_MOVES)],
        answer: Annotated[p.DrillAnswer, json_body(p.DrillAnswer)],
    ) -> Json[Done]:
        """Notes whether a drill was solved. A game that is no longer listed is passed over."""
        return await save(hub, request, AnswerDrill(game=game, move=move, solved=answer.solved))

    return router


async def _games_of(store: Store, token: str) -> list[p.MyGame]:
    identity = await tokens.look_up(store, token)
    if identity is None:
        raise Refusal("The tavern doesn't know the former 'token'.", "bad_message")
    _, games = await load_with_games(store, identity.player, _MOST_BROUGHT)
    return games
