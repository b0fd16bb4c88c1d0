"""A game's log while it is played, and what its end leaves: a record and a result, or nothing."""

from farkle.games.abilities import Recorded
from farkle.protocol.encoding import encode
from farkle.room.change import Change
from farkle.room.match import Room
from farkle.settings import Settings
from farkle.store.data.keys import Keys
from farkle.store.data.lifetimes import drop_lifetime, keep_for
from farkle.store.data.writes import KeyWrite, append
from farkle.store.rooms.lifetime import longest_room_ms
from farkle.store.rooms.records import index_entry
from farkle.timeouts import in_ms

_TRIM_EVERY = 64
_RESULTS_KEPT = 100


def log_writes(
    keys: Keys, settings: Settings, before: Room | None, change: Change
) -> list[KeyWrite]:
    results = keys.results(change.roster.code)
    if result := change.result:
        if not result.seats:
            return _move_writes(keys, settings, before, change)
        recent: list[KeyWrite] = [
            ("RPUSH", results, encode(result)),
            ("LTRIM", results, -_RESULTS_KEPT, -1),
            keep_for(keys, results, longest_room_ms(settings)),
        ]
        return [*_record_writes(keys, settings, result.game, change), *recent]
    if before is None:  # an earlier room may have had this code
        return [("DEL", results), *_move_writes(keys, settings, before, change)]
    return _move_writes(keys, settings, before, change)


def _move_writes(
    keys: Keys, settings: Settings, before: Room | None, change: Change
) -> list[KeyWrite]:
    match = change.match
    if match.game.in_play and match.game_id and change.log:
        key = keys.log(match.game_id)
        writes: list[KeyWrite] = [append(key, map(encode, change.log))]
        if match.step % _TRIM_EVERY == 0:
            writes.append(("LTRIM", key, -settings.max_log, -1))
        return writes
    if before and before.game.in_play and before.match.game_id and not match.game.in_play:
        key = keys.log(before.match.game_id)  # abandoned, or never played
        return [("DEL", key), drop_lifetime(keys, key)]
    return []


def _record_writes(keys: Keys, settings: Settings, game: str, change: Change) -> list[KeyWrite]:
    if not isinstance(change.game, Recorded):
        return []
    key, ttl = keys.log(game), in_ms(settings.record_ttl)
    writes: list[KeyWrite] = [
        append(key, map(encode, change.log)),
        ("LTRIM", key, -settings.max_log, -1),
    ]
    if change.roster.club_tag:  # the club keeps it, or lets it go
        return [*writes, drop_lifetime(keys, key)]
    return [
        *writes,
        keep_for(keys, key, ttl),
        ("ZADD", keys.records, change.now + ttl, index_entry(game, change.roster.origin)),
    ]
