"""The routes for a day's results, and for puzzles."""

from contextlib import suppress
from dataclasses import replace
from datetime import date
from typing import Annotated

from fastapi import APIRouter, Path, Request

from farkle.clock import calendar_ms
from farkle.daily.days import ends, read_day
from farkle.daily.diary import Diary
from farkle.protocol.daily import Daily, DailyResult
from farkle.protocol.http import Done
from farkle.protocol.internal.profiles import AnswerPuzzle
from farkle.protocol.players import DrillAnswer
from farkle.protocol.puzzles import HARDEST, LAST_PUZZLE, Puzzle
from farkle.rules import Refusal, seed_hash
from farkle.store import Store
from farkle.store.clubs.memberships import clubs_of
from farkle.store.players.daily import club_day, read_diary, seed_of
from farkle_gateway import solver
from farkle_gateway.http.requests import admit_lookup, json_body
from farkle_gateway.http.responses import Json, json_response
from farkle_gateway.hub import Hub
from farkle_gateway.limits import address_of
from farkle_gateway.players.bearer import TAKES_TOKEN, asker_of
from farkle_gateway.players.changes import save
from farkle_gateway.routing.retry import retry_until

Level = Annotated[int, Path(ge=1, le=HARDEST)]
Number = Annotated[int, Path(ge=1, le=LAST_PUZZLE)]


def daily_routes(hub: Hub) -> APIRouter:
    router = APIRouter(prefix="/api/v1")

    @router.get("/daily/{day}", dependencies=[TAKES_TOKEN])
    async def daily(day: str, request: Request) -> Json[Daily]:
        """Without a token, it is the day as a newcomer finds it."""
        deadline, wanted = await admit_lookup(hub, request), read_day(day)
        found = await retry_until(deadline, lambda: _day_of_asker(hub.store, request, wanted))
        if found.result:
            seed = seed_of(hub.store, wanted)
            with suppress(Refusal):  # the player's own result must not wait for the solver
                best_play = await solver.best_play(hub, address_of(request.client), seed, deadline)
                found = replace(found, best_play=best_play)
        return json_response(found)

    @router.get("/puzzles/{level}/{number}")
    async def puzzle(level: Level, number: Number, request: Request) -> Json[Puzzle]:
        return json_response(await solver.puzzle(hub, address_of(request.client), level, number))

    @router.post("/me/puzzles/{number}", dependencies=[TAKES_TOKEN])
    async def answer_puzzle(
        request: Request, number: Number, answer: Annotated[DrillAnswer, json_body(DrillAnswer)]
    ) -> Json[Done]:
        """Notes whether a puzzle was solved. Only the first answer to a number counts."""
        return await save(hub, request, AnswerPuzzle(number=number, solved=answer.solved))

    return router


async def _day_of_asker(store: Store, request: Request, day: date) -> Daily:
    player, seed = await asker_of(store, request), seed_of(store, day)
    diary, table = await read_diary(store, player, day) if player else (Diary(), None)
    clubs = await clubs_of(store, player) if player else []
    attempt, result = diary.on(day), None
    if attempt and attempt.game:
        late = not attempt.streak or None
        result = DailyResult(game=attempt.game, score=attempt.score or 0, late=late)
    return Daily(
        day=day,
        ends=ends(day),
        seed_hash=seed_hash(seed),
        seed=seed if calendar_ms() >= ends(day) else None,
        table=table,
        given_up=bool(attempt and not (table or result)) or None,
        result=result,
        streak=diary.streak_on(day),
        longest_streak=diary.longest_streak,
        best=diary.best,
        clubs=[await club_day(store, club, day) for club in clubs],
    )
