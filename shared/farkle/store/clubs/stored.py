"""Reads a club's hash: the club itself, and a field for each game and each thing said of one."""

from collections.abc import AsyncIterator, Sequence
from typing import Any, get_args

from farkle.clubs.club import Club
from farkle.clubs.games import Correction, Game, Listed, Note, corrected
from farkle.protocol.internal.clubs import Topic
from farkle.store.clubs import format_1
from farkle.store.clubs.links import shard_of_club
from farkle.store.clubs.order import entry_of, game_in
from farkle.store.data.documents import TooNew, from_document, to_document
from farkle.store.redis.connection import Command
from farkle.store.store import Store

CLUB_FORMAT = b"3"
ABOUT_A_GAME = ("game", "correction", "void", *get_args(Topic))
HIDDEN = "hidden"
"""The field that lists the imports whose games don't count, yet or any more."""
_PAGE = 50
"""Games are read in small pages, so that a long list holds up neither Redis nor its reader."""


def encode_club(club: Club) -> bytes:
    return b"%s %s" % (CLUB_FORMAT, to_document(club, Club))


def decode_club(stored: bytes) -> Club:
    if stored.startswith(b"1 "):
        return from_document(format_1.upgraded_club(stored[2:]), Club)
    return from_document(body_of(stored), Club)


def encode_game(game: Game) -> bytes:
    return b"%s %s" % (CLUB_FORMAT, to_document(game, Game))


def decode_game(stored: bytes) -> Game:
    unnumbered = stored.startswith(b"{")
    return from_document(format_1.upgraded_game(stored) if unnumbered else body_of(stored), Game)


def body_of(stored: bytes) -> bytes:
    version, _, json = stored.partition(b" ")
    if version != CLUB_FORMAT:
        raise TooNew("a club in another format")
    return json


def read_games(key: str, ids: Sequence[str]) -> Command:
    return ("HMGET", key, HIDDEN, *(f"{about}:{game}" for game in ids for about in ABOUT_A_GAME))


def listed_in(reply: list[Any]) -> list[Listed]:
    """The games that `read_games` found, less those that are hidden."""
    size, hidden = len(ABOUT_A_GAME), (reply[0] or b"").decode().split()
    found = (_listed(*reply[at : at + size]) for at in range(1, len(reply), size) if reply[at])
    return [each for each in found if each.game.imported not in hidden]


def part_field(import_id: str, part: int) -> str:
    """It lists the games of one part of an import."""
    return f"part:{import_id}:{part}"


class StoredClub:
    def __init__(self, store: Store, tag: str) -> None:
        self.tag = tag
        self.shard = shard_of_club(store, tag)
        self.key = self.shard.keys.club(tag)
        self.order = self.shard.keys.club_games(tag)
        self._call = self.shard.link.call

    async def read(self) -> Club | None:
        """None if there is none, or it has been deleted."""
        _, club = await self.read_with_version()
        return club if club and not club.deleted else None

    async def read_with_version(self) -> tuple[bytes, Club | None]:
        version, stored = await self._call("HMGET", self.key, "stamp", "club")
        return version, decode_club(stored) if stored else None

    async def game(self, game: str) -> Listed | None:
        return next(iter(await self.games([game])), None)

    async def games(self, ids: Sequence[str]) -> list[Listed]:
        return listed_in(await self._call(*read_games(self.key, ids))) if ids else []

    async def pages(
        self, after: int | None = None, until: int | None = None, hidden_too: bool = False
    ) -> AsyncIterator[list[Listed]]:
        """The games between these places, oldest first."""
        async for reply in self.raw_pages(after, until):
            yield listed_in([None, *reply[1:]] if hidden_too else reply)

    async def raw_pages(
        self, after: int | None = None, until: int | None = None
    ) -> AsyncIterator[list[Any]]:
        """For `listed_in`. An import that finishes meanwhile stays hidden, not shown in part."""
        order = ("ZRANGE", self.order, *_range(after, until), "BYSCORE")
        reads = [("MULTI",), ("HGET", self.key, HIDDEN), order, ("EXEC",)]
        *_, (hidden, ids) = await self.shard.link.call_all(reads)
        for start in range(0, len(ids), _PAGE):
            page = [game_in(each) for each in ids[start : start + _PAGE]]
            since, *values = await self._call(*read_games(self.key, page))
            yield [b"%s %s" % (hidden or b"", since or b""), *values]

    async def count(self, after: int | None, until: int | None) -> int:
        return int(await self._call("ZCOUNT", self.order, *_range(after, until)))

    async def before(self, position: int | None, most: int) -> tuple[list[Listed], int]:
        """The last games before a position in the list, latest first, and where they begin."""
        length = int(await self._call("ZCARD", self.order))
        stop = length if position is None else min(position, length)
        found: list[Listed] = []
        while stop and len(found) < most:  # some may be hidden
            start = max(0, stop - _PAGE)
            ids = list(map(game_in, await self._call("ZRANGE", self.order, start, stop - 1)))
            found += (await self.games(ids[::-1]))[: most - len(found)]
            stop = start + (ids.index(found[-1].game.id) if len(found) == most else 0)
        return found, stop

    async def upgrade_order(self) -> None:
        """Formats 1 and 2 listed entered games by their bare ids, so e10 came before e2."""
        cursor = None
        while cursor != b"0":
            cursor, found = await self._call("ZSCAN", self.order, cursor or 0, "MATCH", "e[0-9]*")
            writes: list[Command] = []
            for game, place in zip(map(bytes.decode, found[::2]), found[1::2], strict=True):
                if entry_of(game) != game:
                    writes.append(("ZREM", self.order, game))
                    writes.append(("ZADD", self.order, "NX", place, entry_of(game)))
            if writes:
                await self.shard.link.call_all([("MULTI",), *writes, ("EXEC",)])

    async def noted(self, start: int, stop: int) -> list[Listed]:
        """The games that the notes with these numbers are about."""
        fields = [f"note:{number}" for number in range(start, stop)]
        ids = await self._call("HMGET", self.key, *fields) if fields else []
        return await self.games(sorted({each.decode() for each in ids}))


async def club_origins(store: Store) -> dict[str, str]:
    """By tag, the origin that founded each."""
    found: dict[str, str] = {}
    for shard in store.shards:
        listed = await shard.link.call("HGETALL", shard.keys.clubs)
        found |= {tag.decode(): origin.decode() for tag, origin in listed.items()}
    return found


async def every_club(store: Store) -> list[Club]:
    found = [await StoredClub(store, tag).read() for tag in await club_origins(store)]
    return sorted(filter(None, found), key=lambda club: club.name.casefold())


def _range(after: int | None, until: int | None) -> tuple[str, str]:
    return "-inf" if after is None else f"({after}", "+inf" if until is None else f"{until}"


def _listed(
    stored: bytes, correction: bytes | None, void: bytes | None, *notes: bytes | None
) -> Listed:
    game = decode_game(stored)
    if correction:
        game = corrected(game, from_document(correction, Correction))
    made = tuple(from_document(note, Note) for note in notes if note)
    return Listed(game, bool(correction), bool(void), made)
