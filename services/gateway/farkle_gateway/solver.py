"""Everything that the gateway asks the solver, which runs in the engine. Answers are JSON."""

import asyncio
import gzip
import time
from collections.abc import Callable, Coroutine, Hashable
from functools import partial
from hashlib import sha256
from typing import Any

from pydantic_core import from_json, to_json

from farkle.children.fair_queue import Waiter
from farkle.protocol.analysis import Position
from farkle.protocol.chart import ChartQuestion
from farkle.protocol.commands import Advise
from farkle.protocol.dice import BestQuestion, WorthQuestion
from farkle.protocol.encoding import encode
from farkle.rules.refusals import Refusal
from farkle.store.rooms.records import read_record
from farkle.store.rooms.sealed import sealed_until
from farkle.store.solver import questions
from farkle.store.solver.jobs import Job, Jobs
from farkle.store.solver.reviews import MOST_REVIEWED_MOVES
from farkle_gateway import limits
from farkle_gateway.hub import Hub
from farkle_gateway.routing.feeds import Feed
from farkle_gateway.routing.retry import question_deadline, retry_until, unavailable

_POLL_S = 0.05
_LEAST_COST = 100
"""In moves, so that charts and short games count against an address too."""
_POSITION_KEPT_S = 2
"""Briefly, since an estimate may become exact."""
_BEST_PLAY_KEPT_S = 3600
_BEST_DICE_KEPT_S = 600

_shared: dict[Hashable, asyncio.Task[bytes]] = {}


async def advice(hub: Hub, address: str, position: Position, deadline: float) -> bytes:
    """For `advised`, and for POST /api/v1/odds."""
    hub.limits.spend(limits.QUESTIONS, address)
    topic: questions.Topic = "dice_advice" if position.loadouts else "advice"
    return await _ask(hub, address, topic, to_json(position), deadline)


async def advised(
    hub: Hub, address: str, feed: Callable[[], Feed], command: Advise, deadline: float
) -> bytes:
    """The message that answers an `advise` command."""
    if command.position:
        fields = b'{"advice":%s}' % await advice(hub, address, command.position, deadline)
    else:
        fields = await _table_advice(hub, address, feed(), command.step, deadline)
    return b'{"type":"advice","cause":%s,%s' % (to_json(command.id), fields[1:])


async def _table_advice(
    hub: Hub, address: str, feed: Feed, step: int | None, deadline: float
) -> bytes:
    """All at the table share one answer, so it is not counted against their addresses."""
    state = feed.state()
    if state and state.stake:
        raise Refusal("The coach keeps out of a game for a stake.", "for_a_stake")
    if state and state.daily:
        raise Refusal("The coach keeps out of the daily game.", "daily_game")
    if state is None or state.step != step:
        raise Refusal("The table has moved on since you asked.", "stale")
    if state.kind != "farkle" or state.phase != "playing":
        raise Refusal("Advice is for a turn of Farkle.", "wrong_phase")
    scores = tuple((seat.score, seat.out) for seat in state.players)
    return await _once(
        (feed.code, state.game, step, scores),
        lambda: _ask(hub, address, "table_advice", encode(state), deadline, feed.code),
        _POSITION_KEPT_S,
    )


async def review(hub: Hub, address: str, game: str, deadline: float, is_own: bool) -> bytes:
    """For GET /api/v1/games/{game}/review, which may take longer than a command."""
    hub.limits.spend(limits.REVIEWS, address)
    await hub.reached(deadline)

    async def graded() -> bytes:
        record = await retry_until(deadline, lambda: read_record(hub.store, game, is_own))
        moves = len(from_json(record)["moves"])
        if moves > MOST_REVIEWED_MOVES:
            raise Refusal(
                f"This game has {moves} moves, and the server reviews up to "
                f"{MOST_REVIEWED_MOVES}. Its record can still be downloaded.",
                "too_long",
            )
        job = Job(game, "review", _asker(hub, address), record)
        if sealed_until(record):
            job = job._replace(name=f"sealed {game}", topic="sealed_review")
        return await _result_of(hub, job, moves)

    return await _once(("review", game, is_own), graded)


async def best_play(hub: Hub, address: str, seed: str, deadline: float) -> int:
    """All who have played a day share one answer, so it is not counted against their addresses."""
    ask = partial(_ask, hub, address, "best_play", seed.encode(), deadline)
    return int(await _once(("best_play", seed), ask, _BEST_PLAY_KEPT_S))


async def puzzle(hub: Hub, address: str, level: int, number: int) -> bytes:
    hub.limits.spend(limits.PUZZLES, address)
    deadline = question_deadline()
    return await _ask(hub, address, "puzzle", to_json([level, number]), deadline)


async def chart(hub: Hub, address: str, question: ChartQuestion) -> bytes:
    """For POST /api/v1/chart, which is about as much work as a review."""
    hub.limits.spend(limits.REVIEWS, address)
    await hub.reached(question_deadline())
    body = to_json(question)
    job = Job(sha256(body).hexdigest(), "chart", _asker(hub, address), body)
    return await _once(("chart", job.name), lambda: _result_of(hub, job, 0))


async def worth(hub: Hub, address: str, question: WorthQuestion) -> bytes:
    """For POST /api/v1/dice/worth."""
    hub.limits.spend(limits.QUESTIONS, address)
    deadline = question_deadline()
    return await _ask(hub, address, "worth", to_json(question), deadline)


async def best_loadout(hub: Hub, address: str, question: BestQuestion) -> bytes:
    """For POST /api/v1/dice/best. All who follow a bench's link share one answer."""
    hub.limits.spend(limits.REVIEWS, address)
    body, deadline = to_json(question), question_deadline()
    ask = partial(_ask, hub, address, "best_dice", body, deadline)
    return await _once(("best_dice", sha256(body).digest()), ask, _BEST_DICE_KEPT_S)


async def _once(
    key: Hashable, work: Callable[[], Coroutine[Any, Any, bytes]], kept_s: float = 0
) -> bytes:
    """All who ask while the work runs, or until `kept_s` after it, get the same outcome."""

    def forget(task: asyncio.Task[bytes]) -> None:
        if kept_s and not task.cancelled() and not task.exception():
            task.get_loop().call_later(kept_s, _shared.pop, key)
        else:
            del _shared[key]

    if key not in _shared:
        _shared[key] = asyncio.create_task(work())
        _shared[key].add_done_callback(forget)
    return await asyncio.shield(_shared[key])


async def _result_of(hub: Hub, job: Job, size: int) -> bytes:
    jobs, deadline = Jobs(hub.store.home, "reviews"), question_deadline()
    add_at = 0.0
    while not (result := await retry_until(deadline, lambda: jobs.result(job.name))):
        if time.monotonic() > deadline:
            raise unavailable("The solver is still working on that.")
        if time.monotonic() > add_at:  # and again each second, in case Redis has lost it
            add_at = time.monotonic() + 1
            if not await retry_until(deadline, lambda: jobs.add(job, size, size + _LEAST_COST)):
                raise unavailable("The solver has too much to do.")
        await asyncio.sleep(_POLL_S)
    if result.refusal:
        raise Refusal.labelled(result.body.decode(), result.refusal)
    return await asyncio.to_thread(gzip.decompress, result.body)


async def _ask(
    hub: Hub,
    address: str,
    topic: questions.Topic,
    question: bytes,
    deadline: float,
    table: str = "",
) -> bytes:
    await hub.reached(deadline)
    home, asker = hub.store.home, _asker(hub, address)
    waiter = Waiter(hub.store.origin_of(address), table, deadline)
    return await hub.pending.ask(
        lambda ticket: questions.add_question(home, ticket, topic, question, waiter, asker),
        deadline,
    )


def _asker(hub: Hub, address: str) -> str:
    """Whose allowance pays for solving. Grading in the background uses the same one."""
    return hub.store.origin_of(address) if hub.limits.on else ""
