"""`found_club`. At a table it takes several steps, each of which is safe to repeat."""

from farkle.clubs.founding import for_club, members_by_seat, people_by_seat
from farkle.protocol.club_views import ClubRules
from farkle.protocol.clubs import FoundClub
from farkle.protocol.internal import CountResult, Request
from farkle.protocol.internal.address import Address
from farkle.protocol.internal.clubs import AdoptTable, Founding, Person, ReleaseTable
from farkle.protocol.state import FarkleState, TableState
from farkle.rules import Refusal, WrongPhase
from farkle.store.clubs import memberships
from farkle.store.clubs.links import tag_for
from farkle.store.clubs.stored import StoredClub, all_clubs
from farkle.store.clubs.tables import note_table
from farkle.store.rooms.public import recent_results, table_state
from farkle_gateway import limits
from farkle_gateway.clubs.lookup import read_club
from farkle_gateway.guards import check_passphrase
from farkle_gateway.hub import Hub
from farkle_gateway.routing.retry import retry_until
from farkle_gateway.sockets.v1.output import table_gone
from farkle_gateway.sockets.v1.player import Player


async def found(player: Player, command: FoundClub, deadline: float) -> StoredClub:
    hub, store = player.hub, player.hub.store
    check_passphrase(hub, player.address, command.passphrase)
    stored = StoredClub(store, tag_for(store, player.id, command.id))
    origin = store.origin_of(player.address)
    is_new = await retry_until(deadline, stored.read) is None
    if is_new:
        await _allow_new_club(hub, origin, deadline)

    people, rules, code = {}, None, None
    if command.from_table and (is_new or player.attachment.feed):
        code = player.feed().code
        state = await retry_until(deadline, lambda: table_state(store, code))
        if state is None:
            raise table_gone()
        _require_own_table(state, player.id)
        if state.club_tag and state.club_tag != stored.tag:
            await _release_from(hub, state.club_tag, code, deadline)
        results = await retry_until(deadline, lambda: recent_results(store, code))
        founder = Person(command.member_name, player.id)
        people = people_by_seat(state.players, results, founder)
        rules = _rules_of(state)
    founding = Founding(
        id=command.id,
        name=command.name,
        member_name=command.member_name,
        people=list(people.values()),
        rules=rules,
        time_zone=command.time_zone,
    )
    request = Request(Address.club(stored.tag), founding, player.id, origin=origin)
    await hub.pending.send(request, deadline)
    if code:
        await _adopt(player, stored, code, people, deadline)
    return stored


async def _allow_new_club(hub: Hub, origin: str, deadline: float) -> None:
    origins = list((await retry_until(deadline, lambda: all_clubs(hub.store))).values())
    if len(origins) >= (most := hub.settings.max_clubs):
        raise Refusal(f"This tavern has room for {most} clubs, and is full.", "too_many_clubs")
    if hub.limits.on and origins.count(origin) >= (most := limits.CLUBS_PER_ADDRESS):
        message = f"{most} clubs have been founded from your address. Delete one first."
        raise Refusal(message, "too_many_clubs")


def _rules_of(state: TableState) -> ClubRules:
    return ClubRules(
        preset=state.preset,
        rules=state.rules if isinstance(state, FarkleState) else None,
        rules_name=state.rules_name,
        rules_note=state.rules_note,
    )


def _require_own_table(state: TableState, player: str) -> None:
    if player not in (state.host, *(seat.owner for seat in state.players)):
        raise Refusal("You are watching, and have no seat.", "not_seated")
    if state.quick:
        raise WrongPhase("A quick-play table is open to everyone, and can't be a club's.")
    if state.stake:
        raise Refusal("A regular's table can't be a club's.", "for_a_stake")


async def _release_from(hub: Hub, tag: str, code: str, deadline: float) -> None:
    """Deleting a club releases its tables, unless its gateway died in between."""
    if await retry_until(deadline, StoredClub(hub.store, tag).read):
        raise WrongPhase("This table already belongs to a club.")
    await hub.pending.send(Request(Address.room(code), ReleaseTable(tag=tag)), deadline)


async def _adopt(
    player: Player, stored: StoredClub, code: str, people: dict[str, Person], deadline: float
) -> None:
    hub, store = player.hub, player.hub.store
    club = await read_club(stored, deadline)
    members = members_by_seat(club, people)

    async def index() -> None:
        await note_table(store, club.tag, code)
        for each in club.devices.keys() & {person.player for person in people.values()}:
            await memberships.remember(store, each, club.tag, club.link)

    await retry_until(deadline, index)
    adopt = AdoptTable(
        id=f"adopt {club.tag}",
        tag=club.tag,
        club_name=club.name,
        seats=members,
        players=club.devices,
    )
    await hub.pending.send(player.attachment.request(code, adopt), deadline)
    # Read again, since a game may have ended meanwhile. Any later one reaches the club by itself.
    for result in await retry_until(deadline, lambda: recent_results(store, code)):
        if result.club != club.tag:
            count = CountResult(result=for_club(result, club, members))
            await hub.pending.send(Request(Address.club(club.tag), count), deadline)
