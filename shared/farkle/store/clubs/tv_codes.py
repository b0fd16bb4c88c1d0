"""Short codes that stand for a club's link. Each works once, since a whole room sees it typed."""

from farkle.ids import random_id
from farkle.rules.refusals import Refusal
from farkle.store.store import Store
from farkle.text import CODE_ALPHABET, code_letters

CODE_S = 600
_LENGTH = 8  # 35 bits, and wrong guesses are rationed


async def make(store: Store, link: str) -> str:
    code = random_id(_LENGTH, CODE_ALPHABET)
    name = _name_of(store, code)
    shard = store.shard_of(name)
    await shard.link.call("SET", shard.keys.tv_code(name), link, "EX", CODE_S)
    return code


async def spend(store: Store, typed: str) -> str:
    """Gives the link as it was, so replacing a link also puts an end to its codes."""
    name = _name_of(store, typed)
    shard = store.shard_of(name)
    link: bytes | None = await shard.link.call("GETDEL", shard.keys.tv_code(name))
    if link is None:
        message = "This code is wrong, has been used, or is over ten minutes old. Make a new one."
        raise Refusal(message, "bad_code")
    return link.decode()


def _name_of(store: Store, typed: str) -> str:
    return store.keyed_hash(f"tv code {code_letters(typed)}").hex()
