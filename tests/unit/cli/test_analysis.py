"""`farkle odds` and `farkle verify`, run as a person would."""

import json
import socket
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from farkle_cli.analysis.record_source import record_address
from farkle_cli.main import main
from tests.support.records import as_document, record_of

DOCUMENT = as_document(record_of(names=("Zoë", "\x1b[31mBo")))
TEXT = json.dumps(DOCUMENT, indent=2, ensure_ascii=False)


@pytest.fixture
def farkle(monkeypatch, capsys, tmp_path):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["farkle", *map(str, arguments)])
        with pytest.raises(SystemExit) as stopped:
            main()
        return (stopped.value.code or 0, *capsys.readouterr())

    return run


@pytest.fixture
def verify(farkle, tmp_path):
    def run(data):
        (tmp_path / "game.json").write_bytes(data.encode() if isinstance(data, str) else data)
        return farkle("verify", tmp_path / "game.json")

    return run


@pytest.fixture
def server():
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            found = self.path == "/tavern/api/v1/games/g1"
            body = TEXT if found else '{"code": "no_such_game", "message": "No such game."}'
            self.send_response(200 if found else 404)
            self.end_headers()
            warned = "ngrok-skip-browser-warning" not in self.headers
            self.wfile.write(b"<html>" if warned else body.encode())

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as http:
        threading.Thread(target=http.serve_forever, args=(0.01,)).start()
        yield f"http://127.0.0.1:{http.server_port}/tavern"
        http.shutdown()


def test_odds_in_json(farkle):
    status, out, _ = farkle("odds", "--preset", "basic", "--scores", "0,0", "--json")
    answer = json.loads(out)
    assert (status, round(answer["win"], 6), answer["exact"]) == (0, 0.536953, True)
    assert "moves" not in answer


def test_odds_rates_the_moves_of_a_throw(farkle):
    ask = ("odds", "--preset", "Five Dice", "--scores", "0, 400", "--points", 100)
    moves = json.loads(farkle(*ask, "--dice", "1,1,5,2", "--json")[1])["moves"]
    assert [move["keep"] for move in moves if move["then"] == "bank"] == [[1, 1, 5]]
    table = farkle(*ask, "--dice", "1152")[1].splitlines()
    assert "exact" in table[0]
    assert len(table) == 3 + len(moves)
    assert f"{moves[0]['win']:.2%}" in table[3]


def test_odds_takes_farkles_an_offer_and_the_dice_left(farkle):
    def ask(words):
        return json.loads(farkle("odds", "--json", *words.split())[1])

    zilch = "--preset zilch --scores 0,0"
    assert ask(f"{zilch} --farkles 2,0")["win"] < ask(zilch)["win"]
    moves = ask("--scores 0,600 --rule piggyback=on --offer 600,3")["moves"]
    assert [(move["points"], move["throws"]) for move in moves if "piggyback" in move] == [(600, 3)]
    moves = ask("--scores 0,0 --points 1000 --dice-left 2")["moves"]
    assert [(move["then"], move["points"]) for move in moves] == [("bank", 1000), ("roll", 1000)]


def test_odds_warns_of_a_position_that_cannot_occur(farkle):
    status, out, err = farkle("odds", "--scores", "0,0", "--points", 150, "--dice", "12346")
    assert (status, out.startswith("Chance of winning")) == (0, True)
    assert "can't occur" in err


def test_odds_solves_house_rules_and_remembers_the_table(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    ask = ["odds", "--json", "--preset", "duel", "--rule", "target=600", "--scores", "0,0"]

    def run(*more):
        """In a process of its own, which can know a table only from its file."""
        program = [sys.executable, "-c", "from farkle_cli.main import main; main()"]
        done = subprocess.run([*program, *ask, *more], capture_output=True, text=True, check=True)
        return json.loads(done.stdout), "100%" in done.stderr

    answer, solved = run("--exact")
    assert (answer["exact"], solved) == (True, True)
    assert run() == (answer, False)
    [table] = tmp_path.rglob("*.bin")
    table.write_bytes(table.read_bytes()[:-9])
    assert run("--exact") == (answer, True)


def test_odds_prints_a_card_of_when_to_bank(farkle):
    ask = ("odds", "--chart", "--preset", "five dice", "--scores", "0,0")
    [row] = json.loads(farkle(*ask, "--json")[1])["rows"]
    lines = farkle(*ask)[1].splitlines()
    assert lines[3].endswith("5 dice")
    assert lines[4].split() == ["0", "0", *map(str, row["bank_at"])]
    assert min(row["bank_at"]) == 350  # the opening score


@pytest.mark.parametrize(
    "ask",
    [
        "--scores 0,0,0",
        "--preset zilch --scores -500,0",
        "--scores 0,0 --rule piggyback=on --rule low-straight=off",
        "--scores 0,0 --rule multiples=off",
    ],
)
def test_odds_calls_an_estimate_so(farkle, ask):
    assert "(an estimate)" in farkle("odds", *ask.split())[1]


@pytest.mark.parametrize(
    ("ask", "cause"),
    [
        ("--scores many,few", "whole numbers"),
        ("--scores 0,0 --farkles two", "--farkles takes whole numbers"),
        ("--scores 0,600 --offer 600", "such as 600,3"),
        ("--scores 0,600 --offer 600,3", "only under piggyback"),
        ("--scores 0,0,0 --exact", "for two players, not 3"),
        ("--scores 0,0 --rule piggyback=on --exact", "Leave out --exact for an estimate"),
        ("--chart --points 300", "only the rules and --scores"),
        ("--scores 25,0", "multiple of 50"),
        ("--scores 0,0 --dice 1,7", "1 to 6"),
        ("--scores 0,0 --preset poker", "no preset"),
        ("--scores 0,0 --rule target", "NAME=VALUE"),
        ("--scores 0,0 --rule luck=1", "no rule"),
    ],
)
def test_odds_refuses_with_the_cause(farkle, ask, cause):
    status, out, err = farkle("odds", *ask.split())
    assert (status, out) == (1, "")
    assert cause in err


@pytest.mark.parametrize(
    "saved",
    [
        *(TEXT.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252")),
        TEXT.replace("\n", "\r\n") + "\r\n",
        "\n\n" + json.dumps(DOCUMENT, indent="\t", sort_keys=True),
        json.dumps(DOCUMENT | {"a_later_field": 1}),
        json.dumps(json.loads(TEXT, parse_int=float)),
    ],
    ids=range(9),
)
def test_verify_reads_a_record_however_it_was_saved(verify, saved):
    expected = verify(TEXT)
    assert verify(saved) == expected
    assert expected[0] == 0
    assert "Zoë" in expected[1]
    assert "\x1b" not in expected[1]


REFUSED = {
    "empty": " \n",
    "download button": "<!doctype html>",
    "line 1, column 2": "{\\rtf1 ...}",
    "not text": b"\x89PNG\x81\x8d\xff",
    "cut short": TEXT[:-40],
    "not valid JSON": "Dear Ada",
    "nested too deeply": "[" * 100_000,
    "not a game's record": "[1, 2]",
    "format 2": json.dumps(DOCUMENT | {"format": 2}),
    "at seed: ": json.dumps(DOCUMENT | {"seed": 5}),
    "at moves[0].seat: ": json.dumps(DOCUMENT | {"moves": [{"type": "roll"}]}),
    "'target' is a whole number": json.dumps(DOCUMENT | {"rules": {"target": 1}}),
    "doesn't know: 'luck'": json.dumps(DOCUMENT | {"rules": {"luck": 1}}),
    "'winners' twice": '{"winners": ["p7"],' + TEXT[1:],
    "malformed": json.dumps(DOCUMENT | {"seed": "\ud800"}),
    "does not hold. The seed": json.dumps(DOCUMENT | {"seed": "another"}),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_verify_refuses_anything_else_with_the_cause(verify, cause):
    status, out, err = verify(REFUSED[cause])
    assert (status, out) == (1, "")
    assert cause in err


def test_verify_names_a_file_that_it_cannot_read(farkle, tmp_path):
    assert "No such file" in farkle("verify", tmp_path / "gone.json")[2]
    assert "directory" in farkle("verify", tmp_path)[2]


@pytest.mark.parametrize("path", ["/g/g1", "/g/g1/?move=3#chart", "/api/v1/games/g1"])
def test_verify_follows_a_link(farkle, server, path):
    assert farkle("verify", server + path)[0] == 0


def test_verify_passes_on_why_a_link_fails(farkle, server):
    assert "404: No such game." in farkle("verify", f"{server}/g/g2")[2]
    assert "not the link of a finished game" in farkle("verify", f"{server}/r/KXQ7MD")[2]
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        assert "refused" in farkle("verify", f"127.0.0.1:{deaf.getsockname()[1]}/g/g1")[2]


@pytest.mark.parametrize(
    ("link", "address"),
    [
        ("tavern.example/g/x", "https://tavern.example/api/v1/games/x"),
        ("laptop.local/g/x", "http://laptop.local/api/v1/games/x"),
        ("localhost:8765/g/x", "http://localhost:8765/api/v1/games/x"),
        ("https://a.example/g/b/g/x", "https://a.example/g/b/api/v1/games/x"),
        ("https://a.example/api/v1/games/x/review", "https://a.example/api/v1/games/x"),
    ],
)
def test_a_link_leads_to_the_record(link, address):
    assert record_address(link) == address


def test_dice_rates_a_loadout_by_ids_or_weights(farkle):
    status, out, _ = farkle("dice", "--json", "Plain Die, 2:2:2:2:2:2,", "4*PLAIN")
    answer = json.loads(out)
    assert (status, answer["farkle"], answer["turn"]) == (0, 0.030864, 564.44)
    assert "price" not in answer


@pytest.mark.parametrize(
    "typed",
    [
        "crown crown crown Candle Stub cellar-stair 2:1:1:1:1:9",
        "3xcrown; candle; Cellar  Stair; 2 : 1 : 1 : 1 : 1 : 9",
        "3 \u00d7 CROWN, 1 candle stub, cellar_stair, 1*2:1:1:1:1:9,",
    ],
)
def test_dice_reads_a_list_however_it_is_parted(farkle, typed):
    answer = json.loads(farkle("dice", "--json", *typed.split(" "))[1])
    assert answer["dice"] == [*["crown"] * 3, "candle", "cellar_stair", "2:1:1:1:1:9"]


def test_dice_takes_a_name_with_a_space(farkle):
    for typed in (["Lucky Die=9:1:1:1:1:1,5*plain"], ["Lucky", "Die=9:1:1:1:1:1", "5", "plain"]):
        answer = json.loads(farkle("dice", "--json", *typed)[1])
        assert answer["dice"] == ["Lucky Die=9:1:1:1:1:1", *["plain"] * 5]


def test_dice_picks_the_best_from_any_weights(farkle):
    answer = json.loads(farkle("dice", "--json", "--best", "widow,2*10:1:1:1:1:1,1:9:1:1:1:1")[1])
    assert sorted(answer["dice"]) == [*["10:1:1:1:1:1"] * 2, *["plain"] * 4]


def test_dice_says_that_its_mean_turn_leaves_out_a_penalty(farkle):
    zilch = farkle("dice", "6*plain", "--preset", "zilch")[1]
    assert "leaving out the farkle penalty of 500" in zilch
    assert "penalty" not in farkle("dice", "6*plain")[1]


def test_dice_gives_no_digits_that_it_does_not_know(farkle):
    assert "Mean turn  about 5.9e+32 points" in farkle("dice", "6*1000000:1:1:1:1:1")[1]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["plain,plain"], "6 dice, not 2"),
        (["5*plain,moon"], "no die 'moon'"),
        (["moon"], "no die 'moon'"),
        (["10,1,1,1,1,1"], "as 10:1:1:1:1:1"),
        (["crown*6"], "3*crown"),
        (["--best", *(f"{ones}:1:1:1:1:1" for ones in range(2, 53))], "up to 50 kinds"),
        (["5*plain,1:2:3"], "six numbers"),
        (["6*0:0:0:0:0:0"], "not all 0"),
        (["99*plain"], "3*crown"),
        (["--preset", "high_roll", "6*plain"], "no preset"),
        (["--budget", "50"], "--best"),
    ],
)
def test_dice_says_what_is_wrong(farkle, arguments, cause):
    status, out, error = farkle("dice", *arguments)
    assert (status, out) == (1, "")
    assert cause in error


def test_odds_says_which_loaded_die_to_keep(farkle):
    dice = ["--loadout", "abbot,5*plain", "--loadout", "6*plain", "--dice", "552336"]
    lines = farkle("odds", "--preset", "loaded", "--scores", "0,0", *dice)[1].splitlines()
    assert "an estimate" in lines[0]
    assert lines[3].endswith("best  keeps plain")
