"""Score books as people save them give the same games, or a refusal that names each row."""

import gzip
import io
import zipfile
from datetime import date

import pytest

from farkle.rules import Refusal
from tests.unit.club_files.ledger import Ledger, open_document, workbook

GAMES = ["2020-03-13 Ada 4200* Zoë 950", "2020-08-01 Ada 3000 Zoë 10050*"]
PLAIN = "Date,Ada,Zoë\n2020-03-13,4200,950\n2020-08-01,3000,10050\n"
MARCH, AUGUST = date(2020, 3, 13), date(2020, 8, 1)
SAVED = {
    "plain": PLAIN,
    "British": 'Our book\n\nDate,ADA,Zoë,Notes\n13/03/2020,"4,200",950,close\n\n'
    '01/08/20,"3,000","10,050",\nTotal,7200,11000,\n',
    "American": "Date\tAda\tZoë\r\n3/13/20 8:15 PM\t4200\t950\r\n8/1/20\t3000\t10050\r\n".encode(
        "utf-16"
    ),
    "German": "sep=;\nDatum;Ada;Zoë;Sieger\nFr., 13.03.2020;4.200;950;ada\n"
    "1. August 2020;3.000,00;10.050;Zoe\nSumme;;;\n".encode("cp1252"),
    "French": "\ufeffPartie n°;Date;Ada;Zoë;Bo\n1;13 mars 2020;4\u202f200;950;-\n"
    "2;samedi 1er août 2020;3 000;10\xa0050;\n",
    "Spanish": "Fecha|Partida|Jugador|Puntos\n13 de marzo de 2020|1|Ada|4200\n|1|Zoë|950\n"
    "1-ago-2020|1|Ada|3000\n1-ago-2020|1|zoe|10050\n",
    "no word for the date": ",Ada,Zoë\nMarch 13 2020,4200,950\n2020/08/01,٣٠٠٠,10050\n",
    "LibreOffice": open_document(PLAIN),
    "weekdays": "Day,Date,Ada,Zoë\nFriday,2020-03-13,4200,950\nSaturday,2020-08-01,3000,10050\n",
    "a sheet a season": workbook(
        Spring=[["Our book"], [], ["", "Date", "Ada", "Zoë"], ["", MARCH, 4200, 950]],
        Summer=[["Date", "Ada", "Zoë"], [AUGUST, "3,000", 10050.0]],
        Totals=[["Name", "Games", "Wins"], ["Ada", 2, 1]],
    ),
    "an earlier release's export": "game,ended_utc,season,preset,member,name,bot,score,won\n"
    "e1,2020-03-13 12:00:00,1,,m1,Ada,,4200,1\ne1,2020-03-13 12:00:00,1,,m2,Zoë,,950,0\n"
    "e2,2020-08-01 12:00:00,1,,m1,Ada,,3000,0\ne2,2020-08-01 12:00:00,1,,m2,Zoë,,10050,1\n",
}


@pytest.mark.parametrize("saved", SAVED)
def test_however_it_was_saved(saved):
    ledger = Ledger()
    report = ledger.bring(SAVED[saved])
    assert ledger.games() == GAMES
    assert (report.games, report.tallies, report.first_day, report.last_day) == (
        2,
        0,
        MARCH,
        AUGUST,
    )
    assert ledger.bring(PLAIN + "\n").games == 0


@pytest.mark.parametrize(
    ("written", "day"),
    [
        ("mar. 4 août 2020", "2020-08-04"),
        ("mar, 14/01/2020", "2020-01-14"),
        ("Mar 3, 2020", "2020-03-03"),
        ("3. März 2020", "2020-03-03"),
        ("3 févr. 2020", "2020-02-03"),
        ("martes, 1 de diciembre de 2020", "2020-12-01"),
        ("04.04.99", "1999-04-04"),
        ("2020-01-02", "2020-01-02"),
        ("2020-01-02T23:30:00Z", "2020-01-03"),
        ("43833", "2020-01-03"),
    ],
)
def test_a_date(written, day):
    ledger = Ledger("Europe/Berlin")
    ledger.bring(f'Date,Ada,Bo\n"{written}",2,1\n')
    assert ledger.games() == [f"{day} Ada 2* Bo 1"]


def test_a_date_that_could_be_either_way_round_is_asked_about():
    open_ = "Date,Ada,Bo\n01/02/2020,2,1\n"
    assert Ledger().faults(open_) == [(2, "date_unclear", "01/02/2020")]
    assert Ledger().bring(open_, dates="dmy").first_day == date(2020, 2, 1)
    assert Ledger().bring(open_, dates="mdy").first_day == date(2020, 1, 2)
    settled = open_ + "12/25/2020,2,1\n"
    assert Ledger().bring(settled, dates="dmy").first_day == date(2020, 1, 2)
    both_ways = settled + "12/26/2020,2,1\n27/12/2020,2,1\n"
    assert Ledger().faults(both_ways) == [(5, "date_other_way", "27/12/2020")]


def test_a_short_year_may_come_first():
    open_ = "Date,Ada,Bo\n19-03-14,2,1\n"
    with pytest.raises(Refusal, match=r"with dates=dmy or dates=ymd\.$"):
        Ledger().bring(open_)
    assert Ledger().bring(open_, dates="ymd").first_day == date(2019, 3, 14)
    assert Ledger().bring(open_, dates="dmy").first_day == date(2014, 3, 19)
    assert Ledger().bring(open_ + "99-12-24,2,1\n").last_day == date(2019, 3, 14)


@pytest.mark.parametrize("later", ["5-04-14", "31-03-14", "20-03-2014"])
def test_one_date_that_cannot_begin_with_its_year_settles_the_file(later):
    book = f"Date,Ada,Bo\n19-03-14,2,1\n{later},2,1\n"
    assert Ledger().bring(book).first_day == date(2014, 3, 19)


def test_every_row_at_fault_is_named():
    rows = [
        "Our book",
        "Date,Ada,Bo,Winner",
        "2020-01-01,4200,900,",
        "2020-01-02,42oo,900,",
        "2020-01-03,4.2,900,",
        ",4200,900,",
        "March 2020,4200,900,",
        "31/02/2020,4200,900,",
        "2031-01-01,4200,900,",
        "2020-01-04,4200,,",
        "2020-01-05,4200,900,Cy",
        "2020-01-06,4200,900,,350",
    ]
    ledger = Ledger()
    assert ledger.faults("\n".join(rows)) == [
        (4, "bad_score", "42oo"),
        (5, "bad_score", "4.2"),
        (6, "no_date", ""),
        (7, "bad_date", "March 2020"),
        (8, "bad_date", "31/02/2020"),
        (9, "date_to_come", "2031-01-01"),
        (10, "alone", ""),
        (11, "no_winner", ""),
        (12, "no_name", "350"),
    ]
    assert ledger.games() == []


def test_two_games_of_one_day_are_not_run_together():
    rows = "Date,Name,Score\n" + "2020-01-01,Ada,2\n2020-01-01,Bo,1\n" * 2
    assert Ledger().faults(rows) == [(4, "twice", "Ada"), (5, "twice", "Bo")]


def bomb():
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as packed:
        packed.writestr("xl/worksheets/sheet1.xml", b" " * 2000)
    return file.getvalue()


@pytest.mark.parametrize(
    ("data", "code"),
    [
        pytest.param(b"", "no_games_found", id="empty"),
        pytest.param(b"Date,Ada,Bo\n", "no_games_found", id="only a header"),
        pytest.param(
            b"Date,Player 1,Score 1,Score 2\n2020-01-01,Ada,2,1", "no_games_found", id="pairs"
        ),
        pytest.param(
            b"Date,Name,Score 1,Score 2\n2020-01-01,Ada,2,1", "no_games_found", id="two scores"
        ),
        pytest.param(b"%PDF\0\0\0 \0", "bad_file", id="not text"),
        pytest.param(PLAIN.replace("950", '950,"a note'), "bad_file", id="an open quote"),
        pytest.param(SAVED["a sheet a season"][:900], "bad_file", id="half a workbook"),
        pytest.param(gzip.compress(b"{}")[:-4], "bad_file", id="half a club"),
        pytest.param(gzip.compress(b"Date,Ada"), "bad_file", id="no club"),
        pytest.param(bomb(), "file_too_large", id="a workbook that unpacks too far"),
        pytest.param(gzip.compress(b" " * 2000), "file_too_large", id="a club that does"),
    ],
)
def test_a_file_that_is_refused_whole(data, code, monkeypatch):
    for reader in ("reading.cells", "from_saved_club"):
        monkeypatch.setattr(f"farkle.club_files.{reader}.MOST_UNPACKED_BYTES", 1000)
    with pytest.raises(Refusal) as refusal:
        Ledger().bring(data)
    assert refusal.value.code == code
