"""What keeps a stranger from finding tables by guessing, or opening them without permission."""

import hmac
import math

from farkle.protocol import commands as c
from farkle.rules import Refusal
from farkle.store.rooms.opened import note_opening
from farkle.store.space import require_space
from farkle.text import tidy
from farkle_gateway import limits
from farkle_gateway.hub import Hub
from farkle_gateway.routing.feeds import Feed
from farkle_gateway.routing.retry import retry_until

_HOSTING = ("add_bot", "add_seat", "remove", "draw_chair", "give_seat")


async def is_open(hub: Hub, code: str, deadline: float) -> bool:
    """For a code that the server has derived. One that was typed goes through `guess_room`."""
    return await retry_until(deadline, lambda: hub.store.shard_of(code).has_room(code))


async def guess_room(hub: Hub, address: str, code: str, deadline: float) -> bool:
    """Whether a room exists. Whatever tells that to a stranger must come through here.

    An address that has missed too often is refused either way, or the refusal would be a hint.
    A code from a tournament's draw is no miss: a whole hall scans those before their tables open.
    """
    hub.limits.check(limits.WRONG_GUESSES, address)
    exists = await is_open(hub, code, deadline)
    if exists or hub.club_feeds.has_drawn(code):
        # Other guesses may have missed while this one was being looked up.
        hub.limits.check(limits.WRONG_GUESSES, address)
    else:
        hub.limits.spend(limits.WRONG_GUESSES, address)
    return exists


async def allow_new_room(hub: Hub, address: str, code: str, deadline: float) -> None:
    """Refuses a new room if the tavern or the address has too many. An open one is no new one."""
    store = hub.store
    shard = store.shard_of(code)
    if await is_open(hub, code, deadline):
        return
    share = math.ceil(store.settings.max_rooms / len(store.shards))
    if await retry_until(deadline, shard.room_count) >= share:
        raise Refusal("Every table in the tavern is taken. Try again later.", "server_full")
    require_space(shard, share=1)
    hub.limits.spend(limits.NEW_ROOMS, address)
    origin, most = store.origin_of(address), limits.ROOMS_PER_ADDRESS
    if hub.limits.on and not await retry_until(
        deadline, lambda: note_opening(store, origin, code, most)
    ):
        message = f"{most} tables opened from your address are still open. Leave some first."
        raise Refusal(message, "rate_limited")


def check_passphrase(hub: Hub, address: str, given: str | None) -> None:
    wanted = hub.settings.passphrase
    if wanted is None:
        return
    hub.limits.check(limits.WRONG_GUESSES, address)
    if not hmac.compare_digest(_as_typed(given or ""), _as_typed(wanted.get_secret_value())):
        hub.limits.spend(limits.WRONG_GUESSES, address)
        raise Refusal("Opening a table here takes the passphrase.", "wrong_passphrase")


def check_hosting(hub: Hub, feed: Feed, command: c.TableCommand) -> None:
    """Quick play takes no passphrase, as older clients have no way to give one.

    So where there is one, the first arrival picks the dice, but can't make the table their own.
    """
    if hub.settings.passphrase is None or not ((state := feed.state()) and state.quick):
        return
    if command.type in _HOSTING or (
        command.type == "configure"
        and (command.listed or command.locked or command.grows or command.patient)
    ):
        message = "Hosting here takes the passphrase. Open a table of your own with it."
        raise Refusal(message, "wrong_passphrase")


def _as_typed(passphrase: str) -> bytes:
    """Phones add capitals and spaces by themselves."""
    return tidy(passphrase).casefold().encode()
