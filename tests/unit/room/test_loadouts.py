"""Picking loaded dice at a table, and the record that a game with them leaves."""

import json

import pytest

from farkle import strategy
from farkle.protocol.encoding import encode
from farkle.replay import Fault, replay
from farkle.rules.catalogue import price_of
from farkle.solver.pipe import Question, TableFound
from farkle.solver.topics import answer
from farkle_cli.analysis.record_format import parse_record
from farkle_cli.analysis.verify import verify
from tests.support.manual import FAIR_DICE, listing, run
from tests.support.tavern import Tavern

PLAIN = ["plain"] * 6
PICK = ["glove", "plain", "plain", "candle", "plain", "plain"]


def table(*throws, **rules):
    tavern = Tavern(*throws).seat(
        "Ada", "Bo", preset="loaded", rules={"opening_die": False, **rules}
    )
    tavern.do("ada", "loadout", dice=PICK)
    return tavern


def loadouts(tavern):
    return [seat.get("loadout") for seat in tavern.state["players"]]


def hint(tavern):
    said = answer(
        Question("table_advice", json.dumps(tavern.state).encode()), lambda _: TableFound()
    )
    assert not said.refusal, said.body
    return json.loads(said.body)["advice"]


@pytest.fixture(scope="module")
def record_text():
    """Of a game in which both take every hint."""
    tavern = table(target=2000, opening_die=True)
    tavern.do("ada", "start")
    while (phase := tavern.state["phase"]) != "finished":
        moves = hint(tavern).get("moves") if phase == "playing" else None
        move = moves[0] if moves else {"then": "roll"}
        mover = tavern.seats[tavern.state["waiting_for"][0]]["name"].lower()
        tavern.do(mover, move["then"], keep=move.get("keep"), places=move.get("places"))
    start, *moves, end = (json.loads(encode(entry)) for entry in tavern.log)
    return json.dumps({**start, "moves": moves, **end})


def test_everyone_sees_everyones_dice_and_picks_only_their_own():
    tavern = table()
    assert loadouts(tavern) == [PICK, PLAIN]
    ada, bo = tavern.seats
    assert tavern.refused("bo", "loadout", dice=PLAIN, seat=ada) == "not_seated"
    assert tavern.refused("ada", "loadout", dice=PICK, seat=bo) == "not_seated"
    assert tavern.refused("bo", "loadout", dice=["beacon"] * 6) == "over_budget"
    tavern.do("ada", "start")
    assert tavern.refused("bo", "loadout", dice=PICK) == "wrong_phase"


def test_a_loadout_lasts_as_long_as_the_budget_allows_it():
    tavern = table()
    tavern.do("ada", "configure", rules={"dice_budget": price_of(PICK)})
    assert loadouts(tavern) == [PICK, PLAIN]
    tavern.do("ada", "configure", rules={"dice_budget": price_of(PICK) - 1})
    assert loadouts(tavern) == [PLAIN, PLAIN]
    tavern.do("ada", "configure", rules={"dice_budget": 0})
    assert loadouts(tavern) == [None, None]
    assert tavern.refused("ada", "loadout", dice=PICK) == "over_budget"


def test_real_dice_and_loaded_dice_do_not_share_a_table():
    assert table().refused("ada", "configure", real_dice=True)
    assert Tavern().refused("ada", "create", name="Ada", preset="loaded", real_dice=True)
    kitchen = Tavern().seat("Ada", "Bo", real_dice=True)
    kitchen.do("ada", "configure", rules={"dice_budget": 50})
    assert not kitchen.state.get("real_dice")


def test_a_bank_that_is_taken_back_leaves_the_same_dice_in_hand():
    tavern = table("123346", "52534", "1223")
    tavern.do("ada", "start")
    tavern.do("ada", "roll")
    tavern.do("ada", "roll", keep=[1])
    turn = tavern.state["turn"]
    tavern.do("ada", "bank", keep=[5], places=[2])
    tavern.do("ada", "undo")
    assert tavern.state["turn"] == turn
    tavern.do("ada", "roll", keep=[5], places=[0])
    assert tavern.state["turn"]["kinds"] == ["plain", "candle", "plain", "plain"]


def test_the_hint_keeps_the_plain_five_and_throws_the_loaded_die_again():
    tavern = table("552336")
    tavern.do("ada", "start")
    tavern.do("ada", "roll")
    advice = hint(tavern)
    assert (advice["moves"][0]["places"], advice["exact"]) == ([1], False)


def test_the_review_finds_no_fault_with_the_hints(record_text):
    review = strategy.review(parse_record(record_text.encode()))
    assert (review.fault, review.exact) == (None, False)
    assert [player.accuracy for player in review.players] == [100, 100]
    for decision in filter(None, (frame.decision for frame in review.frames)):
        assert strategy.advise(decision.position).win == decision.best.win


def test_better_dice_are_not_booked_as_luck(record_text):
    assert strategy.review(parse_record(record_text.encode())).players[0].start > 0.54


def test_the_manuals_ten_lines_check_loaded_dice(record_text, tmp_path):
    code, file = listing(FAIR_DICE, "python"), tmp_path / "game.json"
    file.write_text(record_text)
    assert "Every die follows" in run("-I", "-c", code, file).stdout
    file.write_text(record_text.replace("[2, 1, 1, 1, 1, 1]", "[3, 1, 1, 1, 1, 1]"))
    assert "was altered" in run("-I", "-c", code, file).stderr


def test_verify_names_the_weights(record_text, tmp_path, capsys):
    (tmp_path / "game.json").write_text(record_text)
    verify(str(tmp_path / "game.json"))
    assert "Ada: 1 candle, 2:1:1:1:1:1\n" in capsys.readouterr().out
    (tmp_path / "game.json").write_text(record_text.replace("candle", "turnip"))
    verify(str(tmp_path / "game.json"))
    assert "2:1:1:1:1:1 (this version's catalogue has 1:2:2:2:1:2)" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("[2, 1, 1, 1, 1, 1]", "[3, 1, 1, 1, 1, 1]", "with these weights"),
        ("[2, 1, 1, 1, 1, 1]", "[0, 0, 0, 0, 0, 0]", "six weights"),
        ("[2, 1, 1, 1, 1, 1]", "[3000000, 1, 1, 1, 1, 1]", "six weights"),
        ("[2, 1, 1, 1, 1, 1]", "[2, 1]", "six weights"),
        ("[1, 1, 1, 1, 1, 1]", "[2, 2, 2, 2, 2, 2]", "not plain"),
        ('"candle": [', '"moon": [', "lacks the weights"),
        ('"kinds": ["glove"', '"kinds": ["candle"', "dice in hand"),
        ('"places": [', '"spaces": [', "which dice were kept|dice in hand"),
    ],
)
def test_an_altered_record_does_not_hold(record_text, old, new, cause):
    assert old in record_text
    with pytest.raises(Fault, match=cause):
        list(replay(parse_record(record_text.replace(old, new).encode())))
