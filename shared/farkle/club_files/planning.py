"""What bringing a file in, or taking an import back, would do to a club."""

import hashlib

from farkle.club_files.books import Books, titles_moved
from farkle.club_files.from_saved_club import GZIP, plan_saved_club
from farkle.club_files.from_spreadsheet import plan_spreadsheet
from farkle.club_files.plan import Plan, Upload
from farkle.clubs import importing
from farkle.clubs.club import Import
from farkle.protocol.club_files import ImportReport, TakenBack
from farkle.protocol.internal.club_imports import FinishImport, TakeBackImport


def plan_import(books: Books, upload: Upload) -> Plan:
    finish = FinishImport(
        of=upload.id,
        basis=importing.basis_of(books.club),
        planned=books.now,
        file=upload.file,
        digest=hashlib.sha256(upload.data).hexdigest()[:20],
    )
    plan = plan_saved_club if upload.data.startswith(GZIP) else plan_spreadsheet
    return plan(books, upload, finish)


def preview_import(books: Books, upload: Upload) -> ImportReport:
    """Asked again at each choice that the keeper makes, so it leaves the records for the import."""
    return plan_import(books, upload._replace(with_records=False)).report


def plan_taking_back(books: Books, going: Import) -> tuple[TakenBack, TakeBackImport]:
    club, listed = books.club, books.games()
    staying = [each for each in listed if each.game.imported != going.id]
    seated = {seat.member for each in staying for seat in each.game.seats}
    playing = [member for member in going.members if member in seated]
    after = importing.take_back(club, going, playing, books.now)
    counting = [[each.game for each in games if not each.void] for games in (listed, staying)]
    report = TakenBack(
        games=going.games,
        members=[each.name for each in club.present if after.now_known_as(each.id).removed],
        titles=titles_moved(club, counting[0], after, counting[1]),
    )
    return report, TakeBackImport(of=going.id, playing=playing)
