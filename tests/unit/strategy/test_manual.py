"""The listings on fair dice and on odds do what their pages say."""

import json

import pytest

from farkle.replay import Fault, replay
from farkle_cli.analysis.record_format import parse_record
from tests.support.manual import FAIR_DICE, listing, run
from tests.support.paths import DOCS
from tests.support.records import as_document, record_of


def test_ten_lines_check_a_record_and_find_an_altered_die(tmp_path):
    code, file = listing(FAIR_DICE, "python"), tmp_path / "game.json"
    assert len(code.splitlines()) <= 10
    document = as_document(record_of(names="ABC"))
    file.write_text(json.dumps(document))
    assert "Every die follows" in run("-I", "-c", code, file).stdout

    dice = document["moves"][2]["dice"]
    dice[0] = dice[0] % 6 + 1
    file.write_text(json.dumps(document))
    assert "throw 2 was altered" in run("-I", "-c", code, file).stderr


def test_the_example_record_holds_and_fails_as_shown():
    text = listing(FAIR_DICE, "json")
    record = parse_record(text.encode())
    shown, whole = json.loads(text), as_document(record)
    assert whole.pop("rules").items() >= shown.pop("rules").items()
    assert whole == shown
    assert list(replay(record))[-1].game.winner == "p1"
    with pytest.raises(Fault) as raised:
        list(replay(parse_record(text.replace('"score": 600', '"score": 650').encode())))
    assert str(raised.value) in FAIR_DICE


def test_odds_prints_the_example():
    command, *lines = listing(
        (DOCS / "programming/library.md").read_text("utf-8"), "console"
    ).splitlines()
    assert run("-m", "farkle_cli", *command.split()[2:]).stdout.splitlines() == lines
