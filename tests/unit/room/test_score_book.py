"""Real dice, undo and corrections at a table, and what the log then gives."""

import json
from random import Random

import pytest

from farkle.replay import Fault, replay
from farkle.rules import Refusal
from farkle.store.rooms.stored import encode_match
from farkle.strategy import review
from farkle_cli.analysis.record_format import parse_record
from farkle_cli.commands import build_app
from tests.support.tavern import Tavern
from tests.unit.room.kitchen import document_of, enter, kitchen, record_of, scores


@pytest.mark.parametrize("count", [1, 2, 12])
def test_one_command_reaches_the_first_turn(count):
    tavern = kitchen(*(f"Guest {letter}" for letter in "ABCDEFGHIJKL"[:count]))
    state = tavern.state
    assert (state["phase"], state["real_dice"], state["patient"]) == ("playing", True, True)
    assert enter(tavern, 4000, *[0] * (count - 1))[-1] == "won"
    assert [seat.player for seat in tavern.results[0].seats] == [None] * count
    assert list(replay(record_of(tavern)))[-1].game.winner == tavern.state["winners"][0]


def test_what_cannot_be_entered():
    tavern = kitchen("Ada", "Bo", opening=500, min_bank=300)
    for points, code in [(75, "bad_score"), (-50, "bad_score"), (450, "below_opening")]:
        assert tavern.refused("ada", "score", points=points) == code
    for faces in ([], [1, 5], [1, 2, 3, 4, 5, 7]):
        assert tavern.refused("ada", "roll", faces=faces) == "bad_dice"
    enter(tavern, 500, 0)
    assert tavern.refused("ada", "score", points=250) == "below_minimum"
    tavern.do("ada", "roll", faces=[1, 2, 2, 3, 4, 6])
    assert tavern.refused("ada", "score", points=500) == "wrong_phase"

    plain = Tavern().start("Ada", "Bo")
    assert plain.refused("ada", "score", points=500) == "no_real_dice"
    assert plain.refused("ada", "roll", faces=[1] * 6) == "no_real_dice"
    assert plain.refused("ada", "correct", seat="bo", score=50) == "no_real_dice"


def test_an_entry_that_would_end_the_game_asks_first_but_a_server_throw_never_does():
    tavern = kitchen("Ada", "Bo", throws=["223346"])
    tavern.do("ada", "score", points=4000, ask_first=True)
    assert tavern.refused("ada", "score", points=0, ask_first=True) == "would_end"
    assert tavern.refused("ada", "roll", faces=[2, 2, 3, 3, 4, 6], ask_first=True) == "would_end"
    assert tavern.do("ada", "roll", ask_first=True)[-1] == "won"
    assert tavern.refused("ada", "undo") == "cannot_undo"


def test_undo_goes_twenty_moves_back_while_the_step_rises():
    tavern = kitchen("Ada", "Bo")
    enter(tavern, *[50] * 24)
    for _ in range(20):
        step = tavern.state["step"]
        assert tavern.do("ada", "undo") == ["undone"]
        assert tavern.state["step"] > step
    assert (scores(tavern), tavern.refused("ada", "undo")) == ([100, 100], "cannot_undo")


def test_neither_typed_dice_nor_an_undo_use_up_or_repeat_a_throw_of_the_servers():
    tavern = kitchen("Ada", "Bo", throws=["155234", "15234"])
    tavern.do("ada", "roll")
    assert tavern.refused("ada", "undo") == "cannot_undo"
    tavern.do("ada", "roll", keep=[1, 5], faces=[2, 3, 4, 6])
    tavern.do("ada", "undo")
    assert tavern.refused("ada", "undo") == "cannot_undo"
    tavern.do("ada", "roll", keep=[1])
    assert tavern.state["turn"]["dice"] == [1, 5, 2, 3, 4]


def test_at_any_table_a_bank_is_taken_back_once_a_turn_until_the_next_throw():
    tavern = Tavern("155234", "15234", "122346", "122346").start("Ada", "Bo", "Cy")
    tavern.do("ada", "roll")
    light = len(encode_match(tavern.room.match))
    tavern.do("ada", "bank", keep=[5])
    assert tavern.state["undo"] == {"seat": "ada", "move": "bank", "moves": 1}
    assert len(encode_match(tavern.room.match)) < 2 * light
    assert tavern.refused("bo", "undo") == "not_host"
    tavern.do("ada", "undo")
    tavern.do("ada", "roll", keep=[1])
    tavern.do("ada", "bank", keep=[1])
    assert tavern.refused("ada", "undo") == "cannot_undo"
    tavern.do("bo", "roll")
    tavern.do("bo", "bank", keep=[1])
    assert "undo" in tavern.state
    tavern.do("cy", "roll")
    assert tavern.refused("bo", "undo") == "cannot_undo"


def test_the_host_scores_for_the_absent_for_whom_the_house_never_throws():
    rules = {"opening_die": False, "turn_clock": 15}
    tavern = Tavern().seat("Ada", "Bo", real_dice=True, rules=rules)
    tavern.do("ada", "add_bot", level="novice")
    tavern.do("ada", "start")
    assert tavern.refused("bo", "score", points=50, seat="ada") == "not_your_turn"
    assert tavern.refused("bo", "correct", seat="bo", score=50) == "not_host"
    enter(tavern, 100)
    tavern.do("bo", "detach")
    assert tavern.wait(3600) == []
    assert tavern.do("ada", "skip") == ["passed"]
    tavern.do("ada", "undo")
    tavern.do("ada", "score", points=300, seat="bo")
    assert tavern.seats["bo"]["real_dice"]
    assert tavern.wait(5) == [], "the bot leaves time for an undo"
    assert tavern.wait(2)[0] == "rolled"


def test_a_correction_brings_on_the_last_round_and_calls_it_off():
    tavern = kitchen("Ada", "Bo", "Cy")
    enter(tavern, 400)
    assert tavern.do("ada", "correct", seat="ada", score=4000) == ["corrected", "last_round"]
    assert tavern.do("ada", "correct", seat="ada", score=3950) == ["corrected", "last_round_off"]
    tavern.do("ada", "undo")
    assert enter(tavern, 0, 0)[-1] == "won"


def test_a_host_without_a_seat_arranges_the_table_and_names_its_rules():
    tavern = Tavern()
    tavern.do("ada", "create", name="Ada", players=[], rules={"opening_die": False})
    for name in ("Bo", "Cy"):
        tavern.do(name.lower(), "join", room="KXQ7MD", name=name)
    assert tavern.refused("ada", "arrange", seats=["cy", "cy"]) == "no_such_seat"
    assert tavern.refused("bo", "arrange", seats=["cy", "bo"]) == "not_host"
    tavern.do("ada", "arrange", seats=["cy", "bo"])
    tavern.do("ada", "configure", rules_name=" Gran's\n rules ", rules_note="Off the table: 0")
    tavern.do("ada", "start")
    assert (tavern.state["waiting_for"], tavern.state["rules_name"]) == (["cy"], "Gran's rules")
    assert tavern.refused("ada", "arrange", seats=["bo", "cy"]) == "wrong_phase"


def test_the_rules_name_outlasts_a_changed_rule_but_not_another_preset():
    tavern = Tavern()
    tavern.do("ada", "create", name="Ada", rules_name="Gran's", rules_note="Off the table: 0")
    tavern.do("ada", "configure", rules={"target": 3000})
    assert tavern.state["rules_name"] == "Gran's"
    tavern.do("ada", "configure", preset="classic")
    assert not {"rules_name", "rules_note"} & tavern.state.keys()


def test_nobody_wins_a_game_that_its_only_player_leaves():
    tavern = kitchen("Bo")
    enter(tavern, 100)
    tavern.do("ada", "remove", seat=tavern.state["players"][0]["id"])
    assert (tavern.state["phase"], tavern.state["players"], tavern.results) == ("lobby", [], [])


@pytest.fixture(scope="module")
def evening():
    tavern = kitchen("Ada", "Bo")
    enter(tavern, 3000)
    tavern.do("ada", "undo")
    enter(tavern, 300)
    tavern.do("ada", "roll", faces=[1, 5, 2, 2, 3, 4])
    tavern.do("ada", "bank", keep=[5])
    tavern.do("ada", "undo")
    tavern.do("ada", "roll", keep=[1], faces=[2, 2, 3, 4, 6])
    tavern.do("ada", "correct", seat="ada", score=3500)
    enter(tavern, 500, 0)
    return tavern


def test_the_sheet_and_the_grades_leave_out_what_was_taken_back(evening):
    graded = review(record_of(evening))
    rounds = [
        [(each.kind, each.points, each.total, each.typed) for each in round.entries]
        for round in graded.sheet.rounds
    ]
    assert rounds == [
        [("bank", 300, 300, "total"), ("farkle", 0, 0, "faces"), ("correction", 3200, 3500, None)],
        [("bank", 500, 4000, "total"), ("farkle", 0, 0, "total")],
    ]
    assert (graded.fault, [each.decisions for each in graded.players]) == (None, [0, 1])
    ends = [each.start + each.luck + each.play + each.others for each in graded.players]
    assert ends == pytest.approx([1, 0])
    assert evening.state["best_turn"]["points"] == 500


def test_verify_says_whose_dice_it_cannot_check(evening, tmp_path, capsys):
    (file := tmp_path / "game.json").write_text(json.dumps(document_of(evening)))
    build_app(["verify"])(["verify", str(file)], standalone_mode=False)
    said = capsys.readouterr().out
    assert "can't be checked" in said
    assert "Throws of real dice, typed in: Bo 2" in said


def test_a_record_that_takes_back_a_throw_of_the_servers_does_not_hold(evening):
    tavern = kitchen("Ada", "Bo")
    tavern.do("ada", "roll")
    tavern.log.append(evening.log[-1])
    document = document_of(tavern)
    document["moves"].append({"type": "undo", "seat": "ada"})
    with pytest.raises(Fault, match="no move that could be taken back"):
        list(replay(parse_record(json.dumps(document).encode())))


@pytest.mark.parametrize("seed", range(6))
def test_any_mix_of_entries_replays_to_the_same_table_and_sheet(seed):
    chance = Random(seed)
    ending = ["overtime", "unbeaten", "highest"][seed % 3]
    rules = {"ending": ending, "farkle_penalty": 500, "last_die_tries": 2, "piggyback": True}
    tavern = kitchen("Ada", "Bo", "Cy", target=1500, **rules)
    while (state := tavern.state)["phase"] != "finished":
        turn = state["turn"]
        keep = chance.choice(turn["options"])["keep"] if turn["dice"] else []
        count = 1 if "tries_left" in turn else len(turn["dice"]) - len(keep) or 6
        type, fields = chance.choice(
            [
                ("roll", {"keep": keep}),
                ("roll", {"keep": keep, "faces": chance.choices(range(1, 7), k=count)}),
                ("bank", {"keep": keep})
                if keep
                else ("score", {"points": chance.choice([0, 350])}),
                ("undo", {}),
                ("correct", {"seat": "ada", "score": chance.choice([200, 900, 1500])}),
            ]
        )
        try:
            tavern.do("ada", type, **fields)
        except Refusal as refusal:
            assert refusal.code in ("cannot_undo", "wrong_phase", "no_such_seat")  # noqa: PT017
    graded = review(record_of(tavern))
    assert graded.fault is None
    entries = [entry for round in graded.sheet.rounds for entry in round.entries]
    for seat in state["players"]:
        assert sum(each.points for each in entries if each.seat == seat["id"]) == seat["score"]


def test_removing_the_last_who_is_owed_a_turn_asks_first():
    tavern = Tavern().seat("Ada", "Bo", "Cy", real_dice=True, rules={"opening_die": False})
    tavern.do("ada", "start")
    tavern.do("ada", "score", points=4000)
    assert tavern.do("ada", "remove", seat="bo", ask_first=True) == ["left"]
    assert tavern.refused("ada", "remove", seat="cy", ask_first=True) == "would_end"
    assert tavern.state["waiting_for"] == ["cy"]
    assert tavern.do("ada", "remove", seat="cy") == ["left", "won"]
