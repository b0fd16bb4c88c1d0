"""Formats 1 and 2 left lifetimes to Redis. Upgrading counts as a use, so each starts afresh."""

from pydantic_core import from_json

from farkle.clock import now_ms
from farkle.protocol.internal import Request, Sweep
from farkle.protocol.internal.address import Address
from farkle.store.data.entries import add_entry
from farkle.store.data.keys import Lifetime, declaration_of, id_in, noun_of
from farkle.store.players.chores import grade_all
from farkle.store.players.lifetimes import lifetimes
from farkle.store.redis import scripts
from farkle.store.rooms.lifetime import longest_room_ms, room_ms
from farkle.store.services.shared_time import read_time
from farkle.store.shard import Shard
from farkle.store.store import Store
from farkle.store.upgrade.old_club_tables import post_old_tables
from farkle.store.upgrade.old_outbox import post_old_results
from farkle.timeouts import in_ms

_AT_ONCE = 500


async def upgrade(store: Store) -> None:
    """Does nothing to data that is up to date. Several services may run it at once, and one
    that is killed halfway leaves it for the next."""
    await store.open(upgrade=True)
    if not store.is_upgrading:
        return
    await read_time(store.home)
    for shard in store.shards:
        keys = await shard.scan()
        await _give_lifetimes(shard, keys)
        await _have_profiles_graded(shard, keys)
        await _have_rooms_rewritten(shard, keys)
        await post_old_results(shard)
        await post_old_tables(store, shard, keys)
    await store.home.link.call("HDEL", store.home.keys.meta, "upgrading")


async def _have_profiles_graded(shard: Shard, keys: list[str]) -> None:
    players = [id_in(key) for key in keys if noun_of(key) == "player"]
    await shard.link.call_all([grade_all(shard.keys, player) for player in players])


async def _have_rooms_rewritten(shard: Shard, keys: list[str]) -> None:
    """Their public state must say whose each seat is. Any commit does it, even an empty sweep."""
    rooms = [Address.room(id_in(key)) for key in keys if noun_of(key) == "room"]
    sweeps = [add_entry(shard.keys.lobby, Request(room, Sweep(boot="upgrade"))) for room in rooms]
    await shard.link.call_all(sweeps)


async def _give_lifetimes(shard: Shard, keys: list[str]) -> None:
    records = await _renew_records(shard)
    lasting = [
        key for key in keys if (one := declaration_of(key)) and one.lifetime is Lifetime.OPEN_TIME
    ]
    for start in range(0, len(lasting), _AT_ONCE):
        some = lasting[start : start + _AT_ONCE]
        now = now_ms()
        ends = {key: records.get(key) or now + await _lifetime_ms(shard, key) for key in some}
        await shard.link.call(*scripts.take_over_expiries(shard.keys.lifetimes, now=now, ends=ends))


async def _renew_records(shard: Shard) -> dict[str, int]:
    """By key, when each record that no club keeps is now to go. They keep their order."""
    index, end = shard.keys.records, now_ms() + in_ms(shard.settings.record_ttl)
    newest_first = await shard.link.call("ZRANGE", index, 0, -1, "REV")
    ends = {entry: end - place for place, entry in enumerate(newest_first)}
    await shard.link.call_all([("ZADD", index, "XX", "GT", at, one) for one, at in ends.items()])
    return {shard.keys.log(entry.split()[0].decode()): at for entry, at in ends.items()}


async def _lifetime_ms(shard: Shard, key: str) -> int:
    match noun_of(key):
        case "room":
            members, state = await shard.link.call("HMGET", key, "members", "state")
            shown = from_json(state or b"{}")
            in_play, patient = bool(shown.get("waiting_for")), bool(shown.get("patient"))
            return room_ms(shard.settings, closed=not members, in_play=in_play, patient=patient)
        case "seen" | "updates" | "log" | "results":
            return longest_room_ms(shard.settings)
        case "club" | "club_link":  # only a deleted club's had an expiry
            return 0
    return lifetimes(shard.settings).profile
