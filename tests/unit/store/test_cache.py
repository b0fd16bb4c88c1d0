from types import SimpleNamespace

from farkle.protocol.internal import Address
from farkle.store.worker import cache
from farkle.store.worker.aggregate import Stored


async def test_a_worker_lets_go_of_rooms_that_nobody_touches(monkeypatch):
    async def nothing_stored(reads):
        return [(None, None)] * len(reads)

    clock = SimpleNamespace(now=0)
    monkeypatch.setattr(cache, "time", SimpleNamespace(monotonic=lambda: clock.now))
    rooms = cache.Cache(SimpleNamespace(call_all=nothing_stored))
    for clock.now, code in [(0, "BUSY"), (1, "LEFT"), (50, "BUSY"), (cache.KEPT_S + 2, "NEW")]:
        rooms.keep(Address.room(code), Stored(b"version", 1, "a room"))

    aggregate = SimpleNamespace(key=str, fields=())
    loaded = await rooms.load({Address.room(code): aggregate for code in ("BUSY", "LEFT", "NEW")})
    assert {room.id for room, stored in loaded.items() if stored.value} == {"BUSY", "NEW"}
