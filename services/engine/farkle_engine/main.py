"""Starts an engine: a worker and a watch on deadlines for each shard, and the solver."""

from farkle.games.abilities import has_dice_to_pick
from farkle.protocol.internal import Request, Tick
from farkle.protocol.internal.address import Address
from farkle.room.change import Change, World
from farkle.room.match import Room
from farkle.service import Service, run_service
from farkle.settings import Settings
from farkle.store.aggregates.rooms import Rooms
from farkle.store.solver.questions import answer_questions
from farkle.store.worker.loop import Worker
from farkle.store.worker.ticks import queue_due_ticks
from farkle_engine.decide import decide
from farkle_engine.solver.bots import Bots
from farkle_engine.solver.lanes import Solver


def run(settings: Settings) -> None:
    run_service("engine", settings, _serve)


async def _serve(service: Service) -> None:
    store = service.store
    await service.connect()
    for shard in store.shards:
        service.in_background(queue_due_ticks(shard))
    solver = Solver(store.home)
    for stream in (store.home.keys.questions, store.home.keys.worth_questions):
        service.in_background(answer_questions(store.home, stream, service.id, solver.ask))
    service.in_background(solver.work("reviews"))
    service.in_background(solver.work("tables"))
    bots = Bots(
        solver.ask,
        lambda room: store.shard_of(room).submit("engine", Request(Address.room(room), Tick())),
    )

    def decide_with_bots(
        room: Room | None, request: Request, now: int, world: World
    ) -> Change | None:
        bots.room, bots.origin = request.to.id, room.roster.origin if room else ""
        if room and _needs_solver(room):
            solver.hints.expect_questions(bots.room, has_dice_to_pick(room.match.game))
        return decide(room, request, now, world)

    try:
        await service.drain(
            Worker(
                shard, "engine", service.id, {"room": Rooms(shard, decide_with_bots, bots.choose)}
            )
            for shard in store.shards
        )
    finally:
        solver.close()


def _needs_solver(room: Room) -> bool:
    return room.roster.settings.hints or any(seat.bot for seat in room.roster.seats)
