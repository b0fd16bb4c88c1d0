"""What the server's operator can see of clubs, and do for them."""

import asyncio
from dataclasses import dataclass

from farkle.clubs.club import Club
from farkle.ids import random_id
from farkle.protocol.internal import Request
from farkle.protocol.internal.address import Address
from farkle.protocol.internal.clubs import RestoreKeeper
from farkle.rules.refusals import Refusal
from farkle.store.clubs.links import keeper_code_digest, link_in
from farkle.store.clubs.standings import StoredStandings
from farkle.store.clubs.stored import StoredClub, every_club
from farkle.store.redis.errors import Unavailable
from farkle.store.store import Store
from farkle.text import same_name, tidy

_WAIT_S = 5


@dataclass(frozen=True, slots=True)
class ClubLine:
    """It leaves out the secret link, since a list is easily pasted where others can read it."""

    id: str
    name: str
    members: int
    games: int
    keepers: list[str]


async def list_clubs(store: Store) -> list[ClubLine]:
    return [
        ClubLine(
            club.tag,
            club.name,
            len(club.present),
            club.games - await _void_games(store, club),
            [member.name for member in club.present if member.keeper],
        )
        for club in await every_club(store)
    ]


async def restore_keeper(store: Store, which: str, name: str, server: str) -> str:
    """Gives the address at which the keeper comes back in. Their old devices then lose the name."""
    typed = tidy(which).casefold()
    clubs = await every_club(store)
    found = [
        c for c in clubs if typed == c.tag or same_name(which, c.name) or link_in(which) == c.link
    ]
    if len(found) != 1:
        how_many = "More than one club" if found else "No club"
        raise Refusal(f"{how_many} goes by that. `farkle clubs` lists their ids.", "no_such_club")
    club = found[0]
    member = club.named(name)
    if member is None:
        names = ", ".join(each.name for each in club.present)
        raise Refusal(f"{club.name} has no such member. It has: {names}.", "no_such_member")

    code, stored = random_id(24), StoredClub(store, club.tag)
    command = RestoreKeeper(member=member.id, digest=keeper_code_digest(code))
    await stored.shard.submit("lobby", Request(Address.club(club.tag), command))
    for _ in range(_WAIT_S * 20):
        now = await stored.read()
        if now and now.keeper_code and now.keeper_code.digest == command.digest:
            return f"{await store.tunnel_url() or server}/c/{now.link}#keeper={code}"
        await asyncio.sleep(0.05)
    raise Unavailable("No lobby is running. Start one, and try again.")


async def _void_games(store: Store, club: Club) -> int:
    _, counted = await StoredStandings(StoredClub(store, club.tag)).progress()
    return counted.void if counted else 0
