"""What people put in a score book beside the scores changes neither the players nor the winner."""

from datetime import date, time

import pytest

from tests.unit.club_files.ledger import Ledger, workbook

ADA_WINS, BO_WINS = "2020-03-13 Ada 4200* Bo 950", "2020-03-13 Ada 4200 Bo 950*"


def games_in(book):
    ledger = Ledger()
    ledger.bring(book)
    return ledger.games()


@pytest.mark.parametrize(
    ("heading", "cell"),
    [
        ("High score", 4200),
        ("Winning Score", 4200),
        ("Score", 4200),
        ("Total points", 5150),
        ("Margin", 3250),
        ("Ada wins", 1),
        ("Differenz", 3250),
        ("Tisch", 1),
        ("Lfd. Nr.", 1),
        ("Mejor puntuación", 4200),
        ("Écart", 3250),
        ("Début", "20h30"),
        ("Start", time(20, 30)),
        ("Timestamp", "3/14/2020 10:11:12"),
    ],
)
def test_a_column_that_is_no_player(heading, cell):
    book = workbook(Book=[["Date", "Ada", "Bo", heading], [date(2020, 3, 13), 4200, 950, cell]])
    ledger = Ledger()
    assert ledger.bring(book).unread == [heading]
    assert ledger.games() == [ADA_WINS]


@pytest.mark.parametrize("name", ["George Best", "Ji Won", "Max", "Player 3"])
def test_a_player_whose_name_is_like_a_heading(name):
    assert games_in(f"Date,Ada,{name}\n2020-03-13,1,2") == [f"2020-03-13 Ada 1 {name} 2*"]


@pytest.mark.parametrize("heading", ["{} score", "{}’s points", "Punkte {}", "Puntos de {}"])
def test_a_heading_that_says_whose_score_it_is(heading):
    ada, bo = heading.format("Ada"), heading.format("Bo")
    assert games_in(f"Date,{ada},{bo}\n2020-03-13,4200,950") == [ADA_WINS]


@pytest.mark.parametrize(
    "heading", ["Who won?", "Siegerin", "Gewinner/in", "Ganador/a", "Gagnant·e", "Game winner"]
)
def test_a_winner_who_is_named_beats_the_scores(heading):
    assert games_in(f"Date;Ada;Bo;{heading}\n2020-03-13;4200;950;Bo") == [BO_WINS]


def test_a_tie_and_an_absence():
    book = "Fecha;Ada;Bo;Cy;Di;Ganador\n2020-03-13;50;50;ausente;/;Empate\n2020-03-14;1;2;3;4;"
    assert games_in(book)[0] == "2020-03-13 Ada 50* Bo 50*"


@pytest.mark.parametrize(
    "row", ["Total 2020;4200;950", "Wins;1;0", "Best;4200;950", "Ø;4200;950", ";;;#N/A"]
)
def test_a_row_that_is_no_game(row):
    assert games_in(f"Date;Ada;Bo;Winner\n2020-03-13;4200;950;Ada\n{row}") == [ADA_WINS]


def test_a_new_year_starts_under_a_header_of_its_own():
    book = "2019\nDate,Bo,Cy,Ada\n2019-03-13,3,2,1\n\n2020\nDate,Ada,Bo\n2020-03-13,4200,950\n"
    assert games_in(book) == ["2019-03-13 Bo 3* Cy 2 Ada 1", ADA_WINS]


@pytest.mark.parametrize(
    ("book", "game"),
    [
        ("Date,Partie,Prénom,Total\n@,1,Ada,4200\n@,1,Bo,950", ADA_WINS),
        ("Date,Table,Who,Final\n@,1,Ada,4200\n@,1,Bo,950", ADA_WINS),
        ("Date,Player,Result\n@,Ada,4200\n@,Bo,950", ADA_WINS),
        ("Date,Game,Player,Score\n@,1,Ada,4200\n,,Bo,950", ADA_WINS),
        ("Date,Game,Player,Score\n@,1,Ada,4200\n@,,Bo,950", ADA_WINS),
        ("Date,Player,Result,Score\n@,Ada,Lost,4200\n@,Bo,Won,950", BO_WINS),
        ("Date,Player,Score,Winner\n@,Ada,4200,Bo\n@,Bo,950,Bo", BO_WINS),
        ("Date,Game,Player,Score,Won\n@,1,Ada,4200,\n@,1,Bo,950,✓", BO_WINS),
    ],
)
def test_a_row_for_each_player(book, game):
    assert games_in(book.replace("@", "2020-03-13")) == [game]


def test_the_tables_of_a_round_are_games_of_their_own():
    rows = ("1,Ada,4200", "1,Bo,950", "2,Cy,50", "2,Di,100")
    book = "Date,Round,Table,Player,Score\n" + "".join(f"2020-03-13,1,{row}\n" for row in rows)
    assert games_in(book) == [ADA_WINS, "2020-03-13 Cy 50 Di 100*"]


@pytest.mark.parametrize("hour", ["à 21h", "a las 20:30", "8:30 p. m."])
def test_a_date_with_its_hour(hour):
    assert games_in(f"Date;Ada;Bo\n13/03/2020 {hour};4200;950") == [ADA_WINS]


@pytest.mark.parametrize("name", ["Ada ✓", "Zoë", "Íñigo", "Œil", "Jörg €"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le"])
def test_a_name_in_a_file_that_does_not_say_its_encoding(name, encoding):
    book = f"Date,{name},Bo\n2020-03-13,2,1\n".encode(encoding)
    assert games_in(book) == [f"2020-03-13 {name} 2* Bo 1"]
