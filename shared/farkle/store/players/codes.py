"""Codes that bring a player to another device. Only keyed hashes of them are stored."""

from farkle.ids import random_id
from farkle.rules.refusals import Refusal
from farkle.store.players.devices import devices_of, is_signed_out
from farkle.store.players.tokens import Identity
from farkle.store.store import Store
from farkle.text import CODE_ALPHABET, code_letters

CODE_S = 600
MOST_DEVICES = 50
_LENGTH = 12  # 52 bits: short enough to type, and wrong guesses are rationed


def _spent() -> Refusal:
    message = "This code is wrong, has been used, or is over ten minutes old. Make a new one."
    return Refusal(message, "bad_code")


async def make_code(store: Store, maker: Identity) -> str:
    await require_below_device_limit(store, maker.player)
    code = random_id(_LENGTH, CODE_ALPHABET)
    await grant(store, code, maker, CODE_S)
    return code


async def grant(store: Store, code: str, maker: Identity, seconds: int) -> None:
    name = _name_of(store, code)
    shard, value = store.shard_of(name), " ".join([maker.player, maker.digest, *maker.rooms])
    await shard.link.call("SET", shard.keys.device_code(name), value, "EX", seconds)


async def maker_of(store: Store, code: str, attempt: str | None = None) -> Identity:
    """Refuses a code that is spent, unless by this very attempt, whose answer may have been lost.

    A code also dies with its device, or a stolen phone could leave a way back in.
    """
    name = _name_of(store, code)
    shard = store.shard_of(name)
    names = shard.keys.device_code(name), shard.keys.code_taken(name)
    value, taker = await shard.link.call("MGET", *names)
    if not value or (taker and taker != _claim(store, name, attempt)):
        raise _spent()
    player, digest, *rooms = value.decode().split()
    if await is_signed_out(store, digest):
        raise _spent()
    return Identity(player, digest, rooms)


async def spend(store: Store, code: str, attempt: str) -> None:
    """Of several attempts at once, only one gets through."""
    name = _name_of(store, code)
    shard, claim = store.shard_of(name), _claim(store, name, attempt)
    left_ms = max(1, await shard.link.call("PTTL", shard.keys.device_code(name))) + 1000
    key = shard.keys.code_taken(name)
    if await shard.link.call("SET", key, claim, "NX", "GET", "PX", left_ms) not in (None, claim):
        raise _spent()


async def require_below_device_limit(store: Store, player: str, but_for: str = "") -> None:
    if sum(each.digest != but_for for each in await devices_of(store, player)) >= MOST_DEVICES:
        message = f"A player has at most {MOST_DEVICES} devices. Sign one out first."
        raise Refusal(message, "too_many_devices")


def _name_of(store: Store, typed: str) -> str:
    return store.keyed_hash(f"device code {letters_in(typed)}").hex()


def letters_in(typed: str) -> str:
    """A whole link may be given, which has the code after its #."""
    return code_letters(typed.rpartition("#")[2])


def _claim(store: Store, name: str, attempt: str | None) -> bytes:
    return store.keyed_hash(f"claim {name} {attempt}").hex().encode() if attempt else b""
