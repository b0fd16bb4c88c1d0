"""What follows once a profile has been emptied."""

from farkle.protocol.commands import Leave
from farkle.protocol.internal import Request
from farkle.protocol.internal.address import Address
from farkle.store.clubs.memberships import forget_player
from farkle.store.players.devices import devices_of, sign_out
from farkle.store.players.player_keys import destroy_key
from farkle.store.players.tables import tables_of
from farkle.store.players.tokens import Identity
from farkle.store.store import Store


async def forget_everywhere(store: Store, asker: Identity) -> list[str]:
    """Gives the digests that were signed out. The asker's goes last, so that it can try again."""
    player = asker.player
    await destroy_key(store, player)
    await forget_player(store, player)
    for code in await tables_of(store, asker):
        leave = Request(Address.room(code), Leave(id="profile deleted"), player)
        await store.shard_of(code).submit("lobby", leave)
    others = [one.digest for one in await devices_of(store, player) if one.digest != asker.digest]
    for digest in (digests := [*others, asker.digest]):
        await sign_out(store, player, digest)
    shard = store.shard_of_player(player)
    await shard.link.call("DEL", shard.keys.devices(player), shard.keys.tables_of(player))
    return digests
