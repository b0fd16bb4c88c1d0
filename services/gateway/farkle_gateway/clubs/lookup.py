"""From a link to its club. Beyond here a club goes by its tag, so no link reaches a log."""

from fastapi import Request

from farkle.clubs.club import Club, no_such_club
from farkle.store.clubs.links import link_in, tag_behind
from farkle.store.clubs.stored import StoredClub
from farkle_gateway.http.requests import admit_lookup
from farkle_gateway.hub import Hub
from farkle_gateway.players.bearer import bearer_of
from farkle_gateway.routing.retry import retry_until


async def find_club(hub: Hub, typed: str, deadline: float) -> StoredClub:
    if tag := await retry_until(deadline, lambda: tag_behind(hub.store, link_in(typed))):
        return StoredClub(hub.store, tag)
    raise no_such_club()


async def read_club(stored: StoredClub, deadline: float) -> Club:
    if club := await retry_until(deadline, stored.read):
        return club
    raise no_such_club()


async def admit_reader(hub: Hub, link: str, request: Request) -> tuple[StoredClub, Club, float]:
    """For a route that anyone with the link may read. Also gives the request's deadline."""
    deadline = await admit_lookup(hub, request)
    stored = await find_club(hub, link, deadline)
    return stored, await read_club(stored, deadline), deadline


async def admit_keeper(hub: Hub, link: str, request: Request) -> tuple[StoredClub, Club, str]:
    """Also gives the player whose token the request bears."""
    deadline = await admit_lookup(hub, request)
    sender = await retry_until(deadline, lambda: bearer_of(hub.store, request))
    stored = await find_club(hub, link, deadline)
    club = await read_club(stored, deadline)
    club.require_keeper(sender.player)
    return stored, club, sender.player
