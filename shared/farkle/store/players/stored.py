"""A profile's fields in its hash: the profile, the list of its games, and three for each game."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from pydantic_core import from_json, to_json

from farkle.clock import shown_date
from farkle.players.games import GameSources, as_shown
from farkle.players.history import Career, History, HistoryEntry
from farkle.players.profile import Profile
from farkle.protocol.encoding import decode
from farkle.protocol.internal.grades import Findings
from farkle.protocol.internal.results import GameResult
from farkle.protocol.players import MyGame
from farkle.store.data.documents import TooNew, from_document, to_document
from farkle.store.data.keys import id_in
from farkle.store.store import Store

PROFILE_FORMAT = b"3"
_READABLE = (b"2", PROFILE_FORMAT)
"""Format 2 has one set of rules and no findings, which the upgrade leaves to the grader."""
FIELDS = (b"profile", b"history")
_NAMES_AT_ONCE = 200


class GameFields(NamedTuple):
    result: str
    """From the table. That it is there also says that the game has been counted."""
    kept: str
    """From the player's browser."""
    findings: str


def game_fields(game: str) -> GameFields:
    return GameFields(f"game:{game}", f"kept:{game}", f"found:{game}")


def profile_fields(career: Career) -> dict[str, bytes | str]:
    return {
        "profile": b"%s %s" % (PROFILE_FORMAT, to_document(career.profile, Profile)),
        "history": to_json(career.history),
    }


def read_profile(fields: Mapping[bytes, bytes]) -> Career:
    version, _, json = fields.get(b"profile", b"").partition(b" ")
    if version not in _READABLE:
        raise TooNew("a profile in another format")
    if version == b"2":
        json = _with_rules_listed(json)
    history = decode(History, fields.get(b"history", b"[]"))
    return Career(from_document(json, Profile), history)


def _with_rules_listed(json: bytes) -> bytes:
    profile = from_json(json)
    if rules := profile.pop("rules", None):
        profile["saved_rules"] = [rules]
    return to_json(profile)


async def load_profile(store: Store, player: str) -> Career | None:
    shard = store.shard_of_player(player)
    values = await shard.link.call("HMGET", shard.keys.player(player), *FIELDS)
    fields = {name: value for name, value in zip(FIELDS, values, strict=True) if value}
    stored = read_profile(fields) if fields else None
    if stored is None or stored.profile.deleted:
        return None
    latest_first = sorted(stored.history, key=lambda each: -shown_date(each.ended))
    return stored._replace(history=tuple(latest_first))


async def names_in_profiles(store: Store) -> dict[str, str]:
    """By player. It walks all of Redis, a few profiles at a time."""
    names = {}
    for shard in store.shards:
        keys = await shard.scan("hash", "player:")
        for start in range(0, len(keys), _NAMES_AT_ONCE):
            some = keys[start : start + _NAMES_AT_ONCE]
            found = await shard.link.call_all([("HGET", key, "profile") for key in some])
            for key, stored in zip(some, found, strict=True):
                if stored:
                    names[id_in(key)] = read_profile({b"profile": stored}).profile.name
    return names


async def load_sources(
    store: Store, player: str, listed: Sequence[HistoryEntry]
) -> list[GameSources]:
    if not listed:
        return []
    shard = store.shard_of_player(player)
    names = [field for each in listed for field in game_fields(each.game)]
    values = await shard.link.call("HMGET", shard.keys.player(player), *names)
    return [
        GameSources(
            result and decode(GameResult, result),
            kept and decode(MyGame, kept),
            findings and decode(Findings, findings),
        )
        for result, kept, findings in zip(values[::3], values[1::3], values[2::3], strict=True)
    ]


async def load_with_games(
    store: Store, player: str, most: int
) -> tuple[Career | None, list[MyGame]]:
    """Reads again if the profile changed in between, so that the totals agree with the games."""
    career = await load_profile(store, player)
    while career and most:
        games = await _load_games(store, player, career.history[:most])
        before, career = career, await load_profile(store, player)
        if career == before:
            return career, games
    return career, []


async def _load_games(store: Store, player: str, listed: History) -> list[MyGame]:
    sources = await load_sources(store, player, listed)
    shown = (as_shown(player, *each) for each in zip(listed, sources, strict=True))
    return [replace(game, ended=shown_date(game.ended)) for game in shown if game]
