"""The devices that have asked to be called to their turn, and the calls on their way to them."""

from collections.abc import Iterable
from typing import NamedTuple

from farkle.protocol.push import PushSubscription
from farkle.store.data.documents import from_document, to_document
from farkle.store.data.keys import Keys
from farkle.store.data.lifetimes import keep_for
from farkle.store.data.writes import KeyWrite
from farkle.store.players.devices import devices_of
from farkle.store.players.lifetimes import lifetimes
from farkle.store.store import Store


class Call(NamedTuple):
    """Each device has its own, so that trying one again doesn't ring the others twice."""

    player: str
    device: str
    table: str


def queue_calls(
    keys: Keys, player: str, devices: Iterable[bytes], table: str, at: int
) -> list[KeyWrite]:
    calls = (Call(player, device.decode(), table) for device in devices)
    return [("ZADD", keys.calls, at, " ".join(call)) for call in calls]


async def subscribe(store: Store, player: str, device: str, wanted: PushSubscription) -> None:
    """A browser that has signed in again has a new token, but the same endpoint."""
    shard = store.shard_of_player(player)
    key = shard.keys.push(player)
    for other, stored in (await shard.link.call("HGETALL", key)).items():
        if other.decode() != device and _read(stored).endpoint == wanted.endpoint:
            await unsubscribe(store, player, other.decode())
    keep = keep_for(shard.keys, key, lifetimes(store.settings).profile)
    await shard.link.call_all([keep, ("HSET", key, device, to_document(wanted, PushSubscription))])


async def unsubscribe(store: Store, player: str, device: str) -> None:
    shard = store.shard_of_player(player)
    await shard.link.call("HDEL", shard.keys.push(player), device)


async def subscription_of(store: Store, player: str, device: str) -> PushSubscription | None:
    """None once the device is signed out, even if a backup has brought its subscription back."""
    shard = store.shard_of_player(player)
    if all(each.digest != device for each in await devices_of(store, player)):
        await unsubscribe(store, player, device)
    stored = await shard.link.call("HGET", shard.keys.push(player), device)
    return _read(stored) if stored else None


def _read(stored: bytes) -> PushSubscription:
    return from_document(stored, PushSubscription)
