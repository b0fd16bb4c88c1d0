"""The devices that are the innkeeper's. Only a code from the `farkle` command adds one.

Nothing is granted for being local, because every guest of a tunnel is.
"""

from farkle.ids import random_id
from farkle.rules.refusals import Refusal
from farkle.store.store import Store

_CODE_S = 3600
_CODE_LENGTH = 24


async def make_code(store: Store) -> str:
    code = random_id(_CODE_LENGTH)
    await store.home.link.call("SET", _key_for(store, code), 1, "EX", _CODE_S)
    return code


async def appoint(store: Store, code: str, digest: str) -> None:
    """Spends the code even if the device needs none, since it stays in the browser's history."""
    home = store.home
    if await home.link.call("GETDEL", _key_for(store, code)):
        await _drop_lapsed(store)
        await home.link.call("SADD", home.keys.innkeepers, digest)
    elif not await is_innkeeper(store, digest):
        message = "This link has been used, or is over an hour old. Run `farkle innkeeper` again."
        raise Refusal(message, "bad_code")


async def is_innkeeper(store: Store, digest: str) -> bool:
    return bool(await store.home.link.call("SISMEMBER", store.home.keys.innkeepers, digest))


async def innkeepers(store: Store) -> list[str]:
    found = await store.home.link.call("SMEMBERS", store.home.keys.innkeepers)
    return [digest.decode() for digest in found]


async def carry_over(store: Store, old: str, new: str) -> None:
    """The innkeeper's browser stays theirs when it signs in as another player."""
    if old != new and await is_innkeeper(store, old):
        await store.home.link.call("SADD", store.home.keys.innkeepers, new)
        await dismiss(store, old)


async def dismiss(store: Store, *digests: str) -> None:
    if digests:
        await store.home.link.call("SREM", store.home.keys.innkeepers, *digests)


async def _drop_lapsed(store: Store) -> None:
    for digest in await innkeepers(store):
        shard = store.shard_of(digest)
        if not await shard.link.call("EXISTS", shard.keys.token(digest)):
            await dismiss(store, digest)


def _key_for(store: Store, code: str) -> str:
    return store.home.keys.innkeeper_code(store.keyed_hash(f"innkeeper {code}").hex())
