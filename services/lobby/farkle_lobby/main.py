"""Starts a lobby: a worker for each shard, and the chores that run beside them."""

from farkle.service import Service, run_service
from farkle.settings import Settings
from farkle.store.admin.compaction import keep_compacting
from farkle.store.admin.janitor import Janitor
from farkle.store.aggregates.clubs import Clubs
from farkle.store.aggregates.profiles import Profiles
from farkle.store.aggregates.rooms import Rooms
from farkle.store.clubs.bookkeeper import Bookkeeper
from farkle.store.players.devices import prolong_recipient
from farkle.store.players.grader import Grader
from farkle.store.shard import Shard
from farkle.store.space import watch_space
from farkle.store.store import Store
from farkle.store.worker.aggregate import Aggregates
from farkle.store.worker.loop import Worker
from farkle.store.worker.outbox import Outbox
from farkle.store.worker.ticks import queue_due_ticks
from farkle_lobby.decide import decide
from farkle_lobby.push.pusher import Pusher


def run(settings: Settings) -> None:
    run_service("lobby", settings, _serve)


async def _serve(service: Service) -> None:
    store = service.store
    await service.connect()
    service.in_background(Janitor(store).run())
    service.in_background(keep_compacting(store))
    service.in_background(watch_space(store, tell_host=True))
    workers = [
        Worker(shard, "lobby", service.id, _aggregates(store, shard)) for shard in store.shards
    ]
    settlers = [worker.settler for worker in workers]
    service.in_background(Outbox(store, settlers, prolong_recipient).run())
    service.in_background(Bookkeeper(store, settlers).run())
    service.in_background(Grader(store, settlers).run())
    service.in_background(Pusher(store).run())
    for shard in store.shards:
        service.in_background(queue_due_ticks(shard, "lobby"))
    await service.drain(workers)


def _aggregates(store: Store, shard: Shard) -> Aggregates:
    return {"room": Rooms(shard, decide), "player": Profiles(shard), "club": Clubs(store, shard)}
