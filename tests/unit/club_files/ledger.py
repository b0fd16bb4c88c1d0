"""A club that takes files in memory, by the same steps as the store."""

import io
import pickle
import zipfile

import pytest
from xlsxwriter import Workbook

from farkle.club_files.books import Books, shown
from farkle.club_files.faults import BadRows
from farkle.club_files.plan import Upload
from farkle.club_files.planning import plan_import
from farkle.clubs import importing
from farkle.protocol.internal.club_imports import StagePart
from farkle.store.clubs.order import entry_of
from farkle.store.clubs.stored import ABOUT_A_GAME
from tests.unit.clubs import books


class Ledger:
    """Ada (m1) keeps it, with Bo, Cy, Di, Ed and Flo. It is June 2030."""

    def __init__(self, zone="UTC"):
        start = books.Books(zone)
        self.club, self.now, self._staged = start.club, start.now, []

    def books(self):
        order = sorted(self._staged, key=lambda game: (game.place, entry_of(game.id)))
        fields = [
            game.documents.get(about, "").encode() for game in order for about in ABOUT_A_GAME
        ]
        return Books(self.club, [pickle.dumps([None, *fields])], self.now, 0)

    def bring(self, data, **options):
        data = data.encode() if isinstance(data, str) else data
        plan = plan_import(self.books(), Upload(f"i{self.club.numbered}", data, **options))
        for part in map(StagePart.model_validate_json, plan.parts):
            self.club = importing.stage(self.club, part, len(part.games), self.now)
            self._staged += part.games
        if plan.finish:
            self.club = importing.finish(self.club, plan.finish, self.now)
        return plan.report

    def faults(self, data, **options):
        with pytest.raises(BadRows) as refusal:
            self.bring(data, **options)
        return [(each.row, each.kind, each.value) for each in refusal.value.faults]

    def games(self):
        """As "2020-03-13 Ada 4200* Bo 900", where the star marks a winner."""
        past = [shown(self.club, each) for each in self.books().games()]
        return [
            " ".join([str(game.day), *(f"{s.name} {s.score}{'*' * s.won}" for s in game.seats)])
            for game in past
        ]


def workbook(**sheets):
    file = io.BytesIO()
    with Workbook(file, {"default_date_format": "d/m/yyyy"}) as book:
        for title, rows in sheets.items():
            sheet = book.add_worksheet(title)
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row)
    return file.getvalue()


def open_document(text):
    """A CSV's cells as LibreOffice's own format has them."""
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    rows = ("".join(map(cell.format, line.split(","))) for line in text.splitlines())
    table = "".join(f"<table:table-row>{row}</table:table-row>" for row in rows)
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as packed:
        packed.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        packed.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        packed.writestr("content.xml", f'<table:table table:name="Book">{table}</table:table>')
    return file.getvalue()
