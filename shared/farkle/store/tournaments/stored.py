"""Reading and writing a tournament."""

from collections.abc import Sequence
from dataclasses import replace

from farkle.clock import date_of, shown_date
from farkle.clubs.club import Club
from farkle.protocol.tournament_views import TournamentView
from farkle.store.clubs.stored import CLUB_FORMAT, StoredClub, body_of
from farkle.store.data.documents import from_document, to_document
from farkle.store.store import Store
from farkle.tournaments.tables import CodeFor
from farkle.tournaments.tournament import Tournament, as_known_today
from farkle.tournaments.view import view_of


def field_of(tournament: str) -> str:
    return f"tournament:{tournament}"


def opening_field(player: str, command_id: str) -> str:
    """The field that says which tournament a command opened, so that a repeat is answered alike."""
    return f"opened:{player} {command_id}"


def encode_tournament(tournament: Tournament) -> bytes:
    return b"%s %s" % (CLUB_FORMAT, to_document(tournament, Tournament))


def decode_tournament(stored: bytes) -> Tournament:
    return from_document(body_of(stored), Tournament)


def codes_of(store: Store, tag: str) -> CodeFor:
    return lambda text: next(store.codes_for(f"club {tag}", text))


async def read_tournaments(
    stored: StoredClub, club: Club, ids: Sequence[str] | None = None
) -> list[Tournament]:
    """As they are known today. By default, all that the club lists."""
    fields = [field_of(line.id) for line in club.tournaments if ids is None or line.id in ids]
    found = [await stored.shard.link.call("HGET", stored.key, field) for field in fields]
    return [as_known_today(club, decode_tournament(each)) for each in found if each]


async def read_views(
    store: Store, stored: StoredClub, club: Club, ids: Sequence[str]
) -> list[TournamentView]:
    code_for = codes_of(store, club.tag)
    return [
        view_of(club, replace(each, opened=shown_date(each.opened)), code_for, date_of)
        for each in await read_tournaments(stored, club, ids)
    ]


async def opened_by(stored: StoredClub, player: str, command_id: str) -> str | None:
    found = await stored.shard.link.call("HGET", stored.key, opening_field(player, command_id))
    return found.decode() if found else None
