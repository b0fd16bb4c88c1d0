"""What a change to a profile writes. Each finished game is counted once."""

from collections.abc import Mapping
from dataclasses import replace

from farkle.clock import date_of
from farkle.players import history
from farkle.players.history import History, Listed
from farkle.players.profile import DELETED, NAMELESS, count_game, edited, seat_of
from farkle.protocol.encoding import encode
from farkle.protocol.internal import CountResult, PlaceStake, Request
from farkle.protocol.internal.address import Address
from farkle.protocol.internal.profiles import DeleteProfile, EditProfile, KeepGame
from farkle.protocol.internal.results import GameResult
from farkle.protocol.players import MyGame
from farkle.road.purse import Road, place_stake, settle
from farkle.store.data.lifetimes import keep_for
from farkle.store.data.writes import KeyWrite, delete_fields
from farkle.store.players.lifetimes import lifetimes
from farkle.store.players.stored import FIELDS, StoredProfile, game_fields, read_profile
from farkle.store.shard import Shard
from farkle.store.space import require_space
from farkle.store.worker.aggregate import Aggregate, Stored, Write


def player_recipients(result: GameResult) -> list[Address]:
    """The profiles that must hear of this result."""
    players = [result.stake.player] if result.stake else [seat.player for seat in result.seats]
    return [Address.player(player) for player in players if player]


class Profiles(Aggregate[StoredProfile]):
    fields = FIELDS

    def __init__(self, shard: Shard) -> None:
        self._shard = shard
        self._keys = shard.keys
        self._lifetimes = lifetimes(shard.settings)

    def key(self, name: str) -> str:
        return self._keys.player(name)

    def read(self, fields: Mapping[bytes, bytes]) -> StoredProfile:
        return read_profile(fields)

    def decide(
        self, before: Stored[StoredProfile], request: Request, now: int
    ) -> Write[StoredProfile] | list[KeyWrite]:
        old, name = before.value or StoredProfile(NAMELESS), request.to.id
        if old.profile.deleted:
            return []
        if before.value is None and not isinstance(request.command, DeleteProfile):
            require_space(self._shard)
        match request.command:
            case CountResult(result=result):
                paid = _with_road(old, settle(old.profile.road, result.stake))
                return self._count(name, paid, result) if result.seats else self._write(name, paid)
            case PlaceStake() as order:
                return self._stake(name, old, order, now)
            case KeepGame(game=game):
                return self._keep(name, old, history.as_kept(game, date_of(now)))
            case EditProfile(changes=changes):
                return self._write(name, old._replace(profile=edited(old.profile, changes)))
            case DeleteProfile():
                return self._write(name, StoredProfile(DELETED), dropped=old.history)
        raise ValueError(f"a profile has no command {request.command.type}")

    def _count(self, name: str, old: StoredProfile, result: GameResult) -> Write[StoredProfile]:
        seat = seat_of(name, result)
        profile = history.without_carried(old.profile, history.find(old.history, result.game))
        profile = count_game(profile, seat)
        games, dropped = history.listing(old.history, Listed(result.ended, result.game, seat.won))
        write = self._write(name, StoredProfile(profile, games), dropped)
        write.unless_field = game_fields(result.game).result
        write.fields[write.unless_field] = encode(result)
        return write

    def _stake(
        self, name: str, old: StoredProfile, order: PlaceStake, now: int
    ) -> Write[StoredProfile]:
        road = settle(old.profile.road, order.lapsed)
        road = place_stake(road, order.regular, order.dice, order.table, now)
        write = self._write(name, _with_road(old, road))
        write.also.append(
            keep_for(self._keys, self._keys.seen(str(Address.player(name))), self._lifetimes.seated)
        )
        return write

    def _keep(
        self, name: str, old: StoredProfile, game: MyGame
    ) -> Write[StoredProfile] | list[KeyWrite]:
        if history.find(old.history, game.game):
            if not (game.grade or game.gone):  # another device may have graded it meanwhile
                return []
            write = self._write(name, old)
        elif history.is_too_old(old.history, game.ended):
            return []
        else:
            carried = Listed(game.ended, game.game, game.won, carried=True)
            games, dropped = history.listing(old.history, carried)
            profile = history.with_carried(old.profile, carried)
            write = self._write(name, StoredProfile(profile, games), dropped)
        write.fields[game_fields(game.game).kept] = encode(game)
        return write

    def _write(self, name: str, new: StoredProfile, dropped: History = ()) -> Write[StoredProfile]:
        key = self.key(name)
        ttl = self._lifetimes.seated if new.profile.deleted else self._lifetimes.profile
        also: list[KeyWrite] = [keep_for(self._keys, key, ttl)]
        if dropped:
            also.append(delete_fields(key, (f for each in dropped for f in game_fields(each.game))))
        return Write(value=new, fields=new.fields(), also=also)


def _with_road(stored: StoredProfile, road: Road) -> StoredProfile:
    return stored._replace(profile=replace(stored.profile, road=road))
