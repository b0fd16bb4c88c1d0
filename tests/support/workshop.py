"""The lobby and the engine in the test's own process, committing to a real Redis."""

import json

from farkle.ids import random_id
from farkle.protocol.internal import FOR_THE_ENGINE, WORKER_COMMAND, Request
from farkle.protocol.internal.address import Address
from farkle.store.aggregates.profiles import Profiles
from farkle.store.aggregates.rooms import Rooms
from farkle.store.worker.commit import Entry
from farkle.store.worker.outbox import Outbox
from farkle.store.worker.settler import Settler
from farkle_engine.decide import decide as engine
from farkle_lobby.decide import decide as lobby
from tests.support.player import next_move

ROOM = "KXQ7MD"


class Workshop:
    """A player's id is their name in lower case."""

    def __init__(self, store, redis):
        self.store, self.redis, self.shard, self.keys = store, redis, store.home, store.home.keys
        self.lobby, self.engine = self.new_lobby(), self._settler("engine", engine)

    def new_lobby(self, decide=lobby):
        return self._settler("lobby", decide)

    def request(self, player, /, type, code=ROOM, origin="-", **fields):
        command = WORKER_COMMAND.validate_json(
            json.dumps({"id": random_id(), "type": type, **fields})
        )
        return Request(Address.parse(code), command, player, f"boot.{player}", origin=origin)

    async def do(self, player, /, type, **fields):
        """The outcome: "ok", or a refusal's code."""
        settler = self.engine if type in FOR_THE_ENGINE else self.lobby
        batch = await settler.settle([Entry(b"", self.request(player, type, **fields))])
        return batch.attempts[0].outcome if batch.attempts else "too new"

    async def deliver(self):
        """Gives the number of letters that stay in the outbox."""
        return await Outbox(self.store, [self.lobby]).deliver_all(self.shard)

    def state(self, code=ROOM):
        return json.loads(self.redis.hget(self.keys.room(code), "state"))

    async def start(self, code=ROOM, origin="-"):
        rules = {"opening_die": False, "target": 20_000}
        await self.do("ada", "create", name="Ada", rules=rules, code=code, origin=origin)
        await self.do("bo", "join", name="Bo", room=code, code=code)
        await self.do("ada", "start", code=code)
        return self.state(code)["game"]

    async def move(self, code=ROOM):
        state = self.state(code)
        assert await self.do(state["waiting_for"][0], **next_move(state), code=code) == "ok"

    async def short_game(self, code=ROOM, origin="-"):
        """Ada throws, and wins as Bo leaves."""
        game = await self.start(code, origin)
        await self.move(code)
        await self.do("bo", "leave", code=code)
        return game

    def _settler(self, stream, decide):
        aggregates = {"room": Rooms(self.shard, decide), "player": Profiles(self.shard)}
        return Settler(self.shard, stream, aggregates)
