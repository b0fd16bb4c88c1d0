"""One room run by the lobby's and the engine's `decide`, with no Redis and a pretend clock."""

import itertools
import json
from collections import Counter

from farkle.protocol.encoding import encode
from farkle.protocol.internal import FOR_THE_ENGINE, WORKER_COMMAND, Request
from farkle.protocol.internal.address import Address
from farkle.room.change import Pace, World
from farkle.room.deadlines import next_deadline
from farkle.room.follow_up import follow_up
from farkle.room.view import public_state
from farkle.rules import Refusal, ScriptedDice, SeededDice, cautious_move
from farkle.store.rooms.stored import encode_match, encode_roster, read_room
from farkle_engine.decide import decide as engine
from farkle_lobby.decide import decide as lobby

PACE = Pace(away_ms=60_000, bot_ms=1000)


class Tavern:
    """A player's id is their name in lower case. After a `detach`, they have a new socket."""

    def __init__(self, *throws):
        numbers = itertools.count()
        self.world = World(
            PACE,
            new_seed=lambda: f"seed-{next(numbers)}",
            new_seat_id=lambda: f"seat{next(numbers)}",
            new_game_id=lambda: f"g0-{next(numbers):012}",
            dice=(lambda key: ScriptedDice(*throws)) if throws else SeededDice,
            choose=_like_the_house,
        )
        self.room, self.now = None, 1_000_000
        self.events, self.log, self.results, self.letters = [], [], [], []
        self._closed = Counter()

    def seat(self, *names, **create):
        self.do(names[0].lower(), "create", name=names[0], **create)
        for name in names[1:]:
            self.do(name.lower(), "join", room="KXQ7MD", name=name)
        return self

    def start(self, *names, preset="sprint", **rules):
        """With no opening die, so the first name starts."""
        self.seat(*names, preset=preset, rules={"opening_die": False, **rules})
        self.do(names[0].lower(), "start")
        return self

    def do(self, player, /, type, socket=None, **fields):
        if type in ("roll", "bank", "charm", "give_up", "score", "correct", "mend", "undo"):
            fields.setdefault("step", self.room.match.step)
        command = WORKER_COMMAND.validate_json(json.dumps({"id": "x", "type": type, **fields}))
        own = f"boot.{player}-{self._closed[player]}"
        request = Request(Address.room("KXQ7MD"), command, player, socket or own)
        self._closed[player] += type == "detach" and socket is None
        if type in (*FOR_THE_ENGINE, "tick"):
            change = engine(self.room, request, self.now, self.world)
        else:
            change = lobby(self.room, request, self.now, self.world)
        if change:
            follow_up(self.room, change, player)
            self.letters += change.letters
            self.room = read_room(
                {b"roster": encode_roster(change.roster), b"match": encode_match(change.match)}
            )
            self.events += change.events
            self.log += change.log
            self.results += [change.result] if change.result else []
        return [event.type for event in change.events] if change else []

    def refused(self, player, /, type, **fields):
        try:
            self.do(player, type, **fields)
        except Refusal as refusal:
            return refusal.code
        raise AssertionError(f"{type} by {player} was accepted")

    def watch(self, name):
        self.do(name.lower(), "watch", room="KXQ7MD", name=name)

    def wait(self, seconds):
        """Lets time pass with an engine running, and returns the types of what happened."""
        until, happened = self.now + round(seconds * 1000), []
        while (deadline := next_deadline(self.room, PACE)) and deadline.at <= until:
            self.now = max(self.now, deadline.at)
            before = self.room
            happened += self.do("-", "tick")
            assert self.room != before, f"{deadline} would ring for ever"
        self.now = until
        return happened

    @property
    def state(self):
        return json.loads(encode(public_state(self.room, PACE)))

    @property
    def seats(self):
        return {seat["id"]: seat for seat in self.state["players"]}


def _like_the_house(game, seat, level):
    return cautious_move(game, seat)
