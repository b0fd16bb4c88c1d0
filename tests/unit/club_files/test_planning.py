"""Whose a name is, what counts as a repeat, and what an import does to its club."""

import csv
import gzip
import json
from dataclasses import replace
from datetime import date

import pytest

from farkle.club_files.formulas import as_typed, disarmed
from farkle.club_files.plan import Upload
from farkle.club_files.planning import plan_import, plan_taking_back, preview_import
from farkle.clubs import importing, members, seasons
from farkle.protocol.club_seasons import AddSeason
from farkle.protocol.internal.club_imports import StagePart
from farkle.rules import Refusal
from farkle_gateway.clubs.files.export import _lines
from tests.unit.club_files.ledger import Ledger

SAVED_CLUB = {"farkle_club": 1, "name": "S", "founded": 0, "rules": {"preset": "tavern"}}
SAVED_CLUB |= {"stretches": [], "members": [{"name": "A"}], "seasons": [], "tallies": []}


def saved_file(*lines):
    return gzip.compress("\n".join(map(json.dumps, lines)).encode())


EVENING = "Date,Ada,Bo\n2020-01-01,2,1\n2020-01-01,2,1\n"


def test_names_are_matched_or_redirected():
    ledger = Ledger()
    file = "Date,ÁDA,Bobby,Gus,Hal,Beers,Notes\n2020-01-01,500,400,300,200,9000,fun\n"
    report = ledger.bring(file, names={"bobby": "m2", "Hal": "guest", "Beers": "skip"})
    assert [(each.name, each.becomes, each.member) for each in report.names] == [
        ("ÁDA", "member", "m1"),
        ("Bobby", "member", "m2"),
        ("Gus", "new", None),
        ("Hal", "guest", None),
        ("Beers", "skip", None),
    ]
    assert report.unread == ["Notes"]
    assert ledger.games() == ["2020-01-01 Ada 500* Bo 400 Gus 300 Hal 200"]
    assert [each.name for each in ledger.club.members[6:]] == ["Gus"]
    assert Ledger().faults(file, names={"Bobby": "m1"}) == [(2, "twice", "Bobby")]


def test_two_who_differ_by_an_accent_stay_two():
    ledger = Ledger()
    ledger.bring("Date,René,Rene\n2020-01-01,2,1\n")
    ledger.bring("Date,RENE,Ada\n2020-01-02,2,1\n")
    assert ledger.games() == ["2020-01-01 René 2* Rene 1", "2020-01-02 Rene 2* Ada 1"]
    assert ledger.faults("Date,Renè,Ada\n2020-01-03,2,1\n") == [(2, "which_member", "Renè")]


def test_a_file_that_has_grown_adds_only_its_new_rows_and_in_their_order():
    ledger = Ledger()
    assert ledger.bring(EVENING).games == 2
    ledger.club = members.rename(ledger.club, ledger.club.member("m2"), "Robert")
    rows = "".join(f"2020-01-01,{score},0\n" for score in range(1, 13))
    report = ledger.bring(EVENING + rows, names={"Bo": "m2"})
    assert (report.games, report.repeats) == (12, 2)
    assert [game.split()[2] for game in ledger.games()[2:]] == [f"{n}*" for n in range(1, 13)]


def test_an_import_says_which_title_it_moves_and_so_does_taking_it_back():
    ledger = Ledger()
    ledger.bring("Date,Ada,Bo\n2020-01-01,2,1\n")
    past = AddSeason(id="1", club="t", last_day=date(2020, 12, 31))
    ledger.club = seasons.add(ledger.club, past, ledger.now)
    (moved,) = ledger.bring("Date,Gus,Bo\n2020-02-01,2,1\n2020-02-02,2,1\n").titles
    assert (moved.before[0].name, moved.after[0].name) == ("Ada", "Gus")
    report, _ = plan_taking_back(ledger.books(), ledger.club.imports[-1])
    assert (report.games, report.members, report.titles[0].after[0].name) == (2, ["Gus"], "Ada")


def test_a_member_who_has_played_since_stays_when_their_import_goes():
    ledger = Ledger()
    ledger.bring("Date,Gus,Hal,Ida\n2020-01-01,3,2,1\n")
    ledger.bring("Date,Gus,Bo\n2020-02-01,2,1\n")
    ida = ledger.club.named("Ida")
    ledger.club = ledger.club.with_member(replace(ida, players=("her phone",)))
    assert plan_taking_back(ledger.books(), ledger.club.imports[0])[0].members == ["Hal"]


def test_an_import_that_was_planned_for_other_members_ids_is_refused():
    ledger = Ledger()
    plan = plan_import(ledger.books(), Upload("i", b"Date,Gus,Bo\n2020-02-01,2,1\n"))
    club = importing.stage(ledger.club, StagePart.model_validate_json(plan.parts[0]), 1, 0)
    with pytest.raises(Refusal, match="changed meanwhile"):
        importing.finish(members.add(club, "Hal"), plan.finish, 0)


@pytest.mark.parametrize(
    "fault",
    [
        {"members": [{"name": "A", "merged_into": "m2"}, {"name": "B", "merged_into": "m1"}]},
        {"members": [{"name": "A", "players": ["somebody"]}]},
        {"tallies": [{"member": "m9", "season": 1, "games": 1, "wins": 1}]},
        {"farkle_club": 2},
    ],
)
def test_a_saved_club_that_does_not_hold_together(fault):
    assert Ledger().bring(saved_file(SAVED_CLUB)).whole_club == "S"
    with pytest.raises(Refusal, match="Line 1"):
        Ledger().bring(saved_file(SAVED_CLUB | fault))


def test_records_are_played_through_by_the_import_and_not_by_each_preview():
    game = {"game": "g", "ended": 1, "day": "2020-01-01", "place": 1, "preset": "rush"}
    game |= {"seats": [{"member": "m1", "name": "A"}], "record": {"moves": []}}
    ledger, file = Ledger(), saved_file(SAVED_CLUB, game)
    assert preview_import(ledger.books(), Upload("i", file)).games == 1
    with pytest.raises(Refusal, match="Line 2: its record"):
        ledger.bring(file)


@pytest.mark.parametrize("name", ["Al;=1+1;", "=1+1", 'a;"=1', "a; @b", "＝1", "'=1", "-;-;+"])
@pytest.mark.parametrize("separator", ",;")
def test_no_name_becomes_a_formula_wherever_a_line_is_split(name, separator):
    (cells,) = csv.reader([_lines([("e1", name, 4200)])], delimiter=separator)
    assert not [cell for cell in cells if cell.lstrip().startswith(("=", "+", "-", "@", "＝"))]
    assert as_typed(disarmed(name)) == name
