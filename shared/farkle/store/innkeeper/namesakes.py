"""Who goes by a name: in their profile, in a club or at a table.

It reads all three from end to end. Only the innkeeper asks, and only while someone knocks, so an
index would cost more to keep than it saves.
"""

import unicodedata
from collections import defaultdict
from collections.abc import Collection

from farkle.clubs.club import Club
from farkle.protocol.innkeeper import Membership, Namesake
from farkle.store.clubs.stored import every_club
from farkle.store.players.devices import devices_of
from farkle.store.players.stored import load_profile, names_in_profiles
from farkle.store.players.tables import tables_of
from farkle.store.players.tokens import Identity
from farkle.store.rooms.public import every_table
from farkle.store.store import Store
from farkle.text import spelling_of, without_accents

_MOST_SHOWN = 8


async def namesakes(store: Store, names: Collection[str]) -> dict[str, list[Namesake]]:
    """For each name, those who have played most first."""
    if not names:
        return {}
    clubs = await every_club(store)
    players = await _players_by_name(store, clubs)
    found = {}
    for name in names:
        people = [await _described(store, *each, clubs) for each in players[_plain(name)].items()]
        people.sort(key=lambda each: (-each.played, -len(each.clubs), -(each.last_here or 0)))
        found[name] = people[:_MOST_SHOWN]
    return found


async def _players_by_name(store: Store, clubs: list[Club]) -> defaultdict[str, dict[str, str]]:
    """By plain name, who goes by it, and how they spell it."""
    players: defaultdict[str, dict[str, str]] = defaultdict(dict)
    for player, name in (await names_in_profiles(store)).items():
        players[_plain(name)][player] = name
    for club in clubs:
        for member in club.present:
            players[_plain(member.name)].update(dict.fromkeys(member.players, member.name))
    seats = [seat for state in (await every_table(store)).values() for seat in state.seated]
    for seat in seats:
        if seat.person:
            players[_plain(seat.name)][seat.person] = seat.name
    # Someone who only keeps the score may have no name here, and then goes by any in their book.
    named = {player for name, people in players.items() if name for player in people}
    for seat in seats:
        # A bot has no device, nor has whoever a seat is kept for.
        if seat.owner not in named and await devices_of(store, seat.owner):
            players[_plain(seat.name)][seat.owner] = seat.name
    return players


async def _described(store: Store, player: str, known_as: str, clubs: list[Club]) -> Namesake:
    stored = await load_profile(store, player)
    profile = stored.profile if stored and stored.profile.name else None
    return Namesake(
        player=player,
        name=profile.name if profile else known_as,
        crest=profile.crest if profile else None,
        played=profile.games if profile else 0,
        last_here=next((device.used for device in await devices_of(store, player)), None),
        clubs=[
            Membership(club_name=club.name, member_name=member.name, keeper=member.keeper)
            for club in clubs
            if (member := club.picked_by(player))
        ],
        tables=list(await tables_of(store, Identity(player, "", []))),
    )


def _plain(name: str) -> str:
    """Without case, accents or spaces, which nobody types the same way twice."""
    letters = without_accents(spelling_of(name))
    return "".join(each for each in letters if not (unicodedata.combining(each) or each.isspace()))
