"""Who is asking the innkeeper to be let back in. A device has one knock at a time."""

import secrets
from dataclasses import dataclass, replace
from typing import Literal

from farkle.clock import now_ms
from farkle.ids import random_id
from farkle.rules.refusals import Refusal
from farkle.settings import DAY
from farkle.store.data.documents import from_document, to_document
from farkle.store.innkeeper.browsers import innkeepers
from farkle.store.players import codes
from farkle.store.players.notices import post_notice
from farkle.store.players.tokens import Identity
from farkle.store.store import Store

KNOCK_S = int(DAY)
MOST_KNOCKS = 200
MOST_FROM_ONE_ADDRESS = 30
_DICE_IN_A_SIGN = 4


@dataclass(frozen=True, slots=True, kw_only=True)
class Knock:
    id: str
    """Changes with the name, so that the innkeeper's answer is to the name that they read."""
    digest: str
    player: str
    """Who the device is until it is let in."""
    label: str
    origin: str
    name: str
    sign: tuple[int, ...]
    at: int
    answer: Literal["waiting", "refused", "let_in"] = "waiting"


async def knock(store: Store, asker: Identity, name: str, label: str, origin: str) -> Knock:
    """A repeat keeps its four dice, the `sign`, which the innkeeper may be looking at."""
    own = await knock_of(store, asker.digest)
    if own and own.name == name and own.answer == "waiting":
        return own
    await withdraw(store, asker.digest)
    others = await waiting(store)
    from_here = sum(each.origin == origin for each in others)
    if len(others) >= MOST_KNOCKS or from_here >= MOST_FROM_ONE_ADDRESS:
        raise Refusal("Too many are waiting for the innkeeper. Try again later.", "rate_limited")
    new = Knock(
        id=random_id(),
        digest=asker.digest,
        player=asker.player,
        label=label,
        origin=origin,
        name=name,
        sign=_new_sign({each.sign for each in others}),
        at=now_ms(),
    )
    await _save(store, new)
    return new


async def knock_of(store: Store, digest: str) -> Knock | None:
    return next((each for each in await _all(store) if each.digest == digest), None)


async def waiting(store: Store) -> list[Knock]:
    return [each for each in await _all(store) if each.answer == "waiting"]


async def let_in(store: Store, knock: Knock, player: str, innkeeper: Identity) -> None:
    """The code dies if the innkeeper's device is signed out, as any device's codes do."""
    as_player = Identity(player, innkeeper.digest, [])
    await codes.grant(store, code_for(store, knock), as_player, KNOCK_S)
    await _save(store, replace(knock, answer="let_in", at=now_ms()))


async def refuse(store: Store, knock: Knock) -> None:
    await _save(store, replace(knock, answer="refused"))


async def withdraw(store: Store, digest: str) -> None:
    if own := [each.id for each in await _all(store) if each.digest == digest]:
        await store.home.link.call("HDEL", store.home.keys.knocks, *own)
        await post_notice(store, "knocks", await innkeepers(store))


def code_for(store: Store, knock: Knock) -> str:
    """Worked out each time, so that it is stored nowhere."""
    return store.keyed_hash(f"knock {knock.id} {knock.digest}").hex()


async def _save(store: Store, knock: Knock) -> None:
    key = store.home.keys.knocks
    writes = [("HSET", key, knock.id, to_document(knock, Knock)), ("EXPIRE", key, KNOCK_S)]
    await store.home.link.call_all([("MULTI",), *writes, ("EXEC",)])
    await post_notice(store, "knocks", await innkeepers(store))
    if knock.answer != "waiting":
        await post_notice(store, "my_knock", [knock.digest])


async def _all(store: Store) -> list[Knock]:
    """The oldest first."""
    home, fresh = store.home, []
    for stored in await home.link.call("HVALS", home.keys.knocks):
        each = from_document(stored, Knock)
        if abs(now_ms() - each.at) < KNOCK_S * 1000:  # the clock may have been set back
            fresh.append(each)
        else:
            home.link.try_to("HDEL", home.keys.knocks, each.id)
    return sorted(fresh, key=lambda each: each.at)


def _new_sign(taken: set[tuple[int, ...]]) -> tuple[int, ...]:
    while True:
        sign = tuple(1 + secrets.randbelow(6) for _ in range(_DICE_IN_A_SIGN))
        if sign not in taken:
            return sign
