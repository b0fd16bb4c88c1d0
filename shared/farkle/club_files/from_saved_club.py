"""Plans how a new club becomes one that was saved as a file."""

import gzip
import io
import zlib
from collections import Counter
from collections.abc import Iterator
from typing import Any, TypeVar

from pydantic import ValidationError
from pydantic_core import to_json

from farkle.club_files.books import Books
from farkle.club_files.faults import Faults, Where, refused, too_large
from farkle.club_files.names import Names
from farkle.club_files.plan import Plan, Upload, in_parts, staged
from farkle.club_files.reading.found import Who
from farkle.clubs import importing
from farkle.clubs.dating import Dating
from farkle.clubs.games import Game, GameSeat
from farkle.protocol.club_files import MOST_UNPACKED_BYTES, ImportReport, NameInFile
from farkle.protocol.encoding import decode
from farkle.protocol.internal.club_imports import FinishImport, StagedGame
from farkle.protocol.internal.clubs import SeatFigures
from farkle.protocol.record import Record
from farkle.protocol.saved_club import SavedClub, SavedGame
from farkle.replay import Fault, replay
from farkle.store.rooms.records import game_id_in, is_game_id, log_of
from farkle.tournaments.saving import with_new_ids

GZIP = b"\x1f\x8b"
_FIGURES = {"best_turn", "turns", "farkles", "accuracy"}
_Line = TypeVar("_Line", SavedClub, SavedGame)


def plan_saved_club(books: Books, upload: Upload, finish: FinishImport) -> Plan:
    head, *lines = _unpacked(upload.data).rstrip().split(b"\n")
    saved = _read(SavedClub, head, 1)
    # Records get new ids, since this tavern may have the old ones. Sorted, they keep their order.
    new_ids = iter(sorted(game_id_in(books.shard) for _ in lines))
    ids = {f"m{number}" for number in range(1, len(saved.members) + 1)}
    games, days, played = [], [], Counter[str | None]()
    tournament_of = {
        table.game: f"t{number}"
        for number, each in enumerate(saved.tournaments, 1)
        for table in each.tables
    }
    renamed = {}
    for number, line in enumerate(lines, 2):
        game = _read(SavedGame, line, number)
        if any(seat.member and seat.member not in ids for seat in game.seats):
            raise _damaged(number, "it names a member whom the club doesn't list")
        if not upload.with_records:
            game = game.model_copy(update={"record": None})
        own_id = next(new_ids) if game.preset else f"e{books.club.numbered + 1}-{number:06}"
        games.append(_staged(game, own_id, upload.id, number, tournament_of.get(game.game)))
        renamed[game.game] = own_id
        days.append(game.day)
        played.update(seat.member for seat in game.seats)

    tournaments = [with_new_ids(each, renamed) for each in saved.tournaments]
    saved = saved.model_copy(update={"tournaments": tournaments})
    matches = dict(_matches(books, saved, upload, played))
    known_as = {match.member: each for each, match in matches.items() if match.member}
    latest = max((game.place for game in games), default=0)
    finish = finish.model_copy(update={"whole_club": saved, "known_as": known_as, "latest": latest})
    importing.with_additions(books.club, finish, len(games))
    report = ImportReport(
        games=len(games),
        tallies=len(saved.tallies),
        first_day=min(days, default=None),
        last_day=max(days, default=None),
        names=list(matches.values()),
        whole_club=saved.name,
    )
    return Plan(report, in_parts(finish, games), finish)


def _unpacked(data: bytes) -> bytes:
    try:
        text = gzip.GzipFile(fileobj=io.BytesIO(data)).read(MOST_UNPACKED_BYTES + 1)
    except (OSError, EOFError, zlib.error):
        raise refused("bad_file", "This club's file is damaged, or was cut short.") from None
    if len(text) > MOST_UNPACKED_BYTES:
        raise too_large()
    return text


def _read(shape: type[_Line], line: bytes, number: int) -> _Line:
    try:
        return shape.model_validate_json(line)
    except ValidationError as error:
        fault = error.errors()[0]
        raise _damaged(number, f"{'.'.join(map(str, fault['loc']))} {fault['msg']}") from None


def _damaged(line: int, cause: str) -> Exception:
    message = f"This is no club's file that can be read here. Line {line}: {cause[:200].strip()}."
    return refused("bad_file", message)


def _matches(
    books: Books, saved: SavedClub, upload: Upload, played: Counter[str | None]
) -> Iterator[tuple[str, NameInFile]]:
    """Whoever is in the new club already can be one of the file's members."""
    present = {
        f"m{number}": Who(each.name)
        for number, each in enumerate(saved.members, 1)
        if not (each.removed or each.merged_into)
    }
    names = Names(books.club, [list(present.values())], upload.names, Faults())
    chosen = {to: name for name, to in upload.names.items()}
    for old_id, who in present.items():
        member = names.person(who, Where(None, 1)).member
        member = member if chosen.get(member or "", who.name) == who.name else None
        yield (
            old_id,
            NameInFile(
                name=who.name,
                games=played[old_id],
                becomes="member" if member else "new",
                member=member,
            ),
        )


def _staged(
    saved: SavedGame, own_id: str, of: str, line: int, tournament: str | None
) -> StagedGame:
    seats = tuple(
        GameSeat(seat=seat.seat or "", **seat.model_dump(exclude={"seat", *_FIGURES}))
        for seat in saved.seats
    )
    figures = {
        seat.seat: SeatFigures(**known)
        for seat in saved.seats
        if seat.seat and (known := seat.model_dump(include=_FIGURES, exclude_none=True))
    }
    game = Game(
        id=own_id,
        when=Dating(saved.ended, saved.day, saved.place, by_hand=True),
        preset=saved.preset,
        seats=seats,
        tournament=tournament,
        imported=of,
        source=saved.source or (saved.game if is_game_id(saved.game) else None),
    )
    has_record = saved.preset and not saved.void
    log = _log(saved.record | {"game": own_id}, line) if saved.record and has_record else []
    return staged(game, figures, log, saved.corrected, saved.void)


def _log(record: dict[str, Any], line: int) -> list[str]:
    """A record of Farkle is played through, as the tavern will vouch for it from now on."""
    try:
        if record.get("kind", "farkle") == "farkle":
            for _ in replay(decode(Record, to_json(record))):
                pass
        if not (isinstance(record["started"], int) and isinstance(record["ended"], int)):
            raise TypeError
        return log_of(record)
    except (ValidationError, Fault, KeyError, TypeError):
        raise _damaged(line, "its record doesn't hold") from None
