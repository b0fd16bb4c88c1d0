"""What a change to a room writes: its fields, its update, its deadline, its log and the indexes."""

import secrets
from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from farkle.clock import CLOCK, date_of
from farkle.games.kind import Choose, NotNow
from farkle.ids import random_id
from farkle.protocol.encoding import encode, encode_all, update_head
from farkle.protocol.internal import Expire, Request, Tick
from farkle.protocol.internal.results import GameResult
from farkle.room.change import Change, Decide, Pace, World, no_solver
from farkle.room.deadlines import next_deadline, restart_clocks
from farkle.room.follow_up import follow_up
from farkle.room.letters import letters_of
from farkle.room.match import Room
from farkle.room.view import public_state
from farkle.store.aggregates.room_chat import chat_writes
from farkle.store.aggregates.room_indexes import index_writes, unindexed
from farkle.store.aggregates.room_keys import keep_until, removal, room_lifetime_ms
from farkle.store.aggregates.room_log import log_writes
from farkle.store.data.documents import from_document
from farkle.store.data.entries import Published, add_entry
from farkle.store.data.writes import KeyWrite
from farkle.store.redis.connection import Command
from farkle.store.rooms.records import new_game_id
from farkle.store.rooms.stored import (
    FORMAT_1_FIELD,
    ROOM_FIELDS,
    encode_match,
    encode_roster,
    read_room,
)
from farkle.store.services.shared_time import MARK_EVERY_MS
from farkle.store.shard import Shard
from farkle.store.worker.aggregate import Aggregate, Stored, Write
from farkle.store.worker.ticks import AFTER_A_BAD_TICK_MS, RING_AGAIN_MS
from farkle.timeouts import in_ms

_UPDATES_KEPT = 64
_NOT_NOW_MS = 100
_RENEWALS = 1000
"""A lifetime is set again once this fraction of it has run, rather than with every move."""


class StoredRoom(NamedTuple):
    """A room, with what its last commit wrote if that was ours, so as not to write it again."""

    room: Room
    is_format_1: bool = False
    expires: int = 0
    lead: int | None = None
    """The calendar's lead over open time when its public state was written."""
    due: int = 0


class Rooms(Aggregate[StoredRoom]):
    fields = (*ROOM_FIELDS, b"expires", b"lead")

    def __init__(self, shard: Shard, decide: Decide, choose: Choose = no_solver) -> None:
        settings = shard.settings
        self._keys = shard.keys
        self._settings = settings
        self._decide = decide
        self._pace = Pace(in_ms(settings.away_seconds), in_ms(settings.bot_pause), date_of)
        self._world = World(
            self._pace,
            new_seed=lambda: secrets.token_hex(32),
            new_seat_id=random_id,
            new_game_id=lambda: new_game_id(shard),
            choose=choose,
        )
        self._marked = 0

    def key(self, name: str) -> str:
        return self._keys.room(name)

    def read(self, fields: Mapping[bytes, bytes]) -> StoredRoom:
        expires, lead = int(fields.get(b"expires", 0)), fields.get(b"lead")
        is_format_1 = b"roster" not in fields
        return StoredRoom(read_room(fields), is_format_1, expires, int(lead) if lead else None)

    def look_up(self, request: Request) -> list[Command]:
        if request.command.type in ("found_at_table", "adopt_table"):
            return [("LRANGE", self._keys.results(request.to.id), 0, -1)]
        return []

    def decide(
        self, before: Stored[StoredRoom], request: Request, now: int
    ) -> Write[StoredRoom] | list[KeyWrite]:
        old, command = before.value, request.command
        room = old.room if old else None
        if isinstance(command, Expire):
            if old and old.expires > command.at:
                return keep_until(self._keys, old.room, old.expires)
            if room is None or room.roster.closed:
                return removal(self._keys, request.to.id)
        reopening, world = self._reopening(old, now), self._world
        if before.looked_up:
            results = (from_document(each, GameResult) for each in before.looked_up[0])
            world = replace(world, results=tuple(results))
        try:
            change = self._decide(reopening.room if reopening else room, request, now, world)
        except NotNow:
            return [("ZADD", self._keys.due, now + _NOT_NOW_MS, request.to.id)]
        if change := change or reopening:
            follow_up(room, change, request.player)
            return self._write(before, request, change, reopened=reopening is not None)
        if request.command.type != "tick":
            return []
        if room is None:
            return unindexed(self._keys, request.to.id)
        due = self._due(room, now + room_lifetime_ms(self._settings, room))
        return [("ZADD", self._keys.due, due, request.to.id)]

    def after_failure(self, request: Request, now: int) -> list[KeyWrite]:
        if request.command.type == "expire":  # a damaged room can't be closed
            return removal(self._keys, request.to.id)
        if request.command.type != "tick":
            return []
        return [("ZADD", self._keys.due, "XX", now + AFTER_A_BAD_TICK_MS, request.to.id)]

    def _reopening(self, old: StoredRoom | None, now: int) -> Change | None:
        """If the tavern has been off since the room's last change, its countdowns start afresh."""
        if old is None or old.lead == CLOCK.lead_ms or not next_deadline(old.room, self._pace):
            return None
        change = Change(*old.room, now, self._world)
        restart_clocks(change)
        return change

    def _write(
        self, before: Stored[StoredRoom], request: Request, change: Change, reopened: bool
    ) -> Write[StoredRoom]:
        keys, code, room, old = self._keys, request.to.id, change.room, before.value
        # A room of format 1 is written whole and shown to all, as if it were new.
        was = old.room if old and not old.is_format_1 else None
        members = " ".join([member.id for member in room.roster.members])
        fields: dict[str, bytes | str] = {}
        also: list[KeyWrite] = []
        if was is None or room.match is not was.match:
            fields["match"] = encode_match(room.match)
        if was is None or room.roster is not was.roster:
            fields |= {"roster": encode_roster(room.roster), "members": members}
        if old and old.is_format_1:
            also.append(("HDEL", keys.room(code), FORMAT_1_FIELD))
        also += log_writes(keys, self._settings, old.room if old else None, change)
        also += chat_writes(keys, self._settings, change, before.seq + 1)
        also += index_writes(keys, was, room)
        letters = letters_of(old.room if old else None, change)

        view = public_state(room, self._pace)
        state, head = encode(view), b""
        is_news = change.events or request.id or reopened
        if is_news or was is None or view != public_state(was, self._pace_as_written(old)):
            seq = before.seq + 1
            json = update_head(code, seq, request.id, encode_all(change.events))
            head = Published(seq, request.ticket, members, json).encode()
        if room.roster.quick and room.roster.closed:
            also.append(("DEL", keys.updates(code)))  # they hold its chat
        elif room.roster.quick and head:
            # Clients of the old protocol are sent differences, so a gateway must be able to
            # fill a gap.
            also.append(("RPUSH", keys.updates(code), b"%s%s}" % (head, state)))
            also.append(("LTRIM", keys.updates(code), -_UPDATES_KEPT, -1))

        expires, lead = self._renew(old, room, change.now, also), CLOCK.lead_ms
        if old is None or (expires, lead) != (old.expires, old.lead):
            fields |= {"expires": str(expires), "lead": str(lead)}
        if abs(change.now - self._marked) >= MARK_EVERY_MS:
            self._marked = change.now
            also.append(("SET", keys.last_commit, str(change.now)))
        due = self._schedule(old, request, self._due(room, expires), change.now, also)
        after = StoredRoom(room, expires=expires, lead=lead, due=due)
        return Write(
            value=after, fields=fields, state=state, update_head=head, also=also, letters=letters
        )

    def _pace_as_written(self, old: StoredRoom | None) -> Pace:
        """Time off moves the dates in a state, which its players must then be sent again."""
        lead = old.lead if old else None
        return self._pace if lead is None else replace(self._pace, date_of=lambda at: at + lead)

    def _renew(self, old: StoredRoom | None, room: Room, now: int, also: list[KeyWrite]) -> int:
        """Gives the room's keys their lifetime, and returns its end."""
        ttl = room_lifetime_ms(self._settings, room)
        same_keys = old and old.room.match.game_id == room.match.game_id
        if old and same_keys and 0 <= now + ttl - old.expires < ttl // _RENEWALS:
            return old.expires
        also += keep_until(self._keys, room, now + ttl)
        return now + ttl

    def _schedule(
        self, old: StoredRoom | None, request: Request, due: int, now: int, also: list[KeyWrite]
    ) -> int:
        """Keeps the room in the index of deadlines, and returns the time that it has there."""
        if due <= now:
            also.append(add_entry(self._keys.engine, Request(request.to, Tick())))
            due = now + RING_AGAIN_MS
        # Queueing a tick moves the room in the index, so a tick must always put it right.
        if old is None or due != old.due or request.command.type == "tick":
            also.append(("ZADD", self._keys.due, due, request.to.id))
        return due

    def _due(self, room: Room, expires: int) -> int:
        """A room with no deadline stays in the index, which is also how rooms are counted."""
        deadline = next_deadline(room, self._pace)
        return deadline.at if deadline else expires + RING_AGAIN_MS
