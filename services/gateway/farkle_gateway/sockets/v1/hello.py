"""The answer to `hello`: who the token is, and the way back to their table."""

import contextlib
import time
from collections.abc import Mapping

from farkle import __version__
from farkle.clock import calendar_ms
from farkle.protocol.commands import Hello
from farkle.protocol.encoding import encode
from farkle.protocol.internal import Attach
from farkle.protocol.messages import Welcome
from farkle.rules import Refusal
from farkle.store.innkeeper.browsers import is_innkeeper
from farkle.store.players import tokens
from farkle.text import room_code
from farkle_gateway import limits
from farkle_gateway.guards import guess_room
from farkle_gateway.hub import Hub
from farkle_gateway.players.cookie import token_in
from farkle_gateway.routing.retry import retry_until
from farkle_gateway.sockets.v1.output import SocketOutput, table_gone
from farkle_gateway.sockets.v1.player import Player

_ATTACH_S = 0.3


async def welcome(
    hub: Hub,
    output: SocketOutput,
    address: str,
    cookies: Mapping[str, str],
    hello: Hello,
    deadline: float,
) -> tuple[Player, str | None]:
    """Sends `welcome`. Gives the player, and the room to `return_to` if they have one."""
    await hub.reached(deadline)
    spare = token_in(hub.store, cookies) if hello.cookie else None
    token, identity = await retry_until(
        deadline, lambda: _identify(hub, address, hello.token, spare)
    )
    player = Player(hub, output, address, identity)
    named = room_code(hello.room or "")
    candidates = identity.rooms if hello.room is None else [named] if named else []
    # A member's return is no guess, so others' misses at the same address can't keep them out.
    home = await player.member_of(candidates, deadline)
    exists = await _guess(player, named, deadline) if named and not home else None
    known = [code for code in candidates if exists or code in identity.rooms]
    player.last_room = home or next(iter(known), None)

    build = hub.page.build
    message = Welcome(
        player=player.id,
        token=token,
        now=calendar_ms(),
        version=__version__,
        build=build,
        room=home,
    )
    if identity.used:
        digest = identity.digest
        innkeeper = await retry_until(deadline, lambda: is_innkeeper(hub.store, digest))
        message.innkeeper = innkeeper or None
    message.remembered = hello.token != token == spare or None
    if (old := hello.token) and old != token:
        signed_out = await retry_until(deadline, lambda: tokens.was_signed_out(hub.store, old))
        message.signed_out = signed_out or None
    output.send(encode(message))
    if (hello.token or message.remembered) and exists is False:
        output.refuse(None, table_gone())
    return player, home


async def return_to(player: Player, code: str, deadline: float) -> None:
    """The state follows at once, even while no lobby is running to mark the player present."""
    hub, attachment = player.hub, player.attachment
    if player.identity.rooms[:1] != [code]:
        with contextlib.suppress(Refusal):  # only a hint, and Redis may be full
            await player.remember_room(code, deadline)
    with hub.feeds.held(code) as feed:
        await retry_until(deadline, lambda: hub.feeds.subscribe(feed))
        attachment.attach(feed, hub.new_socket_name())
    attach = attachment.request(code, Attach())
    try:
        await hub.pending.send(attach, time.monotonic() + _ATTACH_S)
    except Refusal as refusal:
        if refusal.code == "unavailable":  # leave it in the stream, for when a lobby is back
            await retry_until(deadline, lambda: feed.subscription.shard.submit("lobby", attach))
        elif attachment.feed:
            attachment.lose_table(gone=refusal.code == "no_such_room")
    if attachment.feed and not player.output.has_state:
        await player.show_present(code, None, deadline)


async def _identify(
    hub: Hub, address: str, token: str | None, spare: str | None
) -> tuple[str, tokens.Identity]:
    if token and (identity := await tokens.look_up(hub.store, token)):
        return token, identity
    # Signing out must leave a stranger, even if the cookie still holds some earlier player.
    if spare and token and await tokens.was_signed_out(hub.store, token):
        spare = None
    if spare and (identity := await tokens.look_up(hub.store, spare)):
        return spare, identity
    token, identity = await tokens.issue(hub.store)
    if hub.limits.on:
        origin = hub.store.origin_of(address)
        await tokens.cap_unused(hub.store, identity, origin, limits.UNUSED_TOKENS_PER_ADDRESS)
    return token, identity


async def _guess(player: Player, code: str, deadline: float) -> bool | None:
    """Whether the room exists; None if the address has no guesses left, and so is not told."""
    try:
        return await guess_room(player.hub, player.address, code, deadline)
    except Refusal as refusal:
        if refusal.code != "rate_limited":
            raise
        return None
