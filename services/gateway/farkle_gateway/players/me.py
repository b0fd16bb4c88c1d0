"""The answer to GET /api/v1/me."""

from farkle.players.profile import NAMELESS
from farkle.players.tables import my_tables
from farkle.protocol.players import Me
from farkle.road.purse import road_view
from farkle.store.clubs.memberships import clubs_of
from farkle.store.players.player_keys import has_key
from farkle.store.players.stored import load_with_games
from farkle.store.players.tables import tables_of
from farkle.store.players.tokens import Identity
from farkle_gateway.hub import Hub
from farkle_gateway.road.purses import read_road


async def describe(hub: Hub, identity: Identity, games: int, deadline: float) -> Me:
    store, player = hub.store, identity.player
    road = await read_road(hub, player, deadline)  # first, as it may wait for a game's result
    stored, listed = await load_with_games(store, player, games)
    profile = stored.profile if stored else NAMELESS
    clubs, states = await clubs_of(store, player), await tables_of(store, identity)
    seats = [seat for state in states.values() for seat in state.players]
    names = [
        profile.name,
        *(club.member_name for club in clubs),
        *(seat.name for seat in seats if seat.person == player),
    ]
    return Me(
        player=player,
        has_profile=stored is not None,
        has_key=await has_key(store, player) or None,
        name=next(filter(None, names), ""),
        crest=profile.crest if profile.name else None,
        rules=next(iter(profile.saved_rules), None),
        saved_rules=list(profile.saved_rules) or None,
        own_dice=list(profile.own_dice) or None,
        played=profile.games,
        wins=profile.wins,
        games=listed,
        clubs=clubs,
        tables=my_tables(player, states),
        road=road_view(road),
        best_ten_turns=profile.best_ten_turns,
        puzzles=profile.puzzles.progress,
    )
