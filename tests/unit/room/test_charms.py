"""Charms at a table: picking one, what everyone sees, the coach, the bots and the record."""

import json

import pytest

from farkle import strategy
from farkle.protocol.encoding import encode
from farkle.replay import Fault, replay
from farkle.rules import CHARMS, price_of
from farkle_cli.analysis.record_format import parse_record
from tests.support.manual import FAIR_DICE, listing, run
from tests.support.tavern import Tavern
from tests.unit.room.test_loadouts import PLAIN, hint

ONE_OF_EACH = list({charm.effect: charm.id for charm in CHARMS.values()}.values())


def table(charm, *throws, dice=PLAIN, **rules):
    rules = {"opening_die": False, "charms": True, **rules}
    tavern = Tavern(*throws).seat("Ada", "Bo", preset="loaded", rules=rules)
    tavern.do("ada", "loadout", dice=dice, charm=charm)
    return tavern


def ada(tavern):
    return tavern.state["players"][0]


def record_of(charm):
    """Of a game in which both take every hint."""
    tavern = table(charm, dice=["jester", *PLAIN[1:]], target=2000, dice_budget=200)
    tavern.do("ada", "start")
    while tavern.state["phase"] != "finished":
        move = (hint(tavern).get("moves") or [{"then": "roll"}])[0]
        mover = tavern.seats[tavern.state["waiting_for"][0]]["name"].lower()
        fields = {name: move[name] for name in ("keep", "places") if move.get(name)}
        tavern.do(mover, move["then"], **fields)
    start, *moves, end = (json.loads(encode(entry)) for entry in tavern.log)
    return {**start, "moves": moves, **end}


def test_a_charm_costs_from_the_budget_and_needs_its_rule():
    tavern = table("Amber Cat")
    assert ada(tavern)["charm"] == "amber_cat"
    six = ["millstone"] * 6
    assert tavern.refused("ada", "loadout", dice=six, charm="amber_cat") == "over_budget"
    assert tavern.refused("ada", "loadout", dice=PLAIN, charm="moon") == "no_such_charm"
    tavern.do("ada", "configure", rules={"charms": False})
    assert "charm" not in ada(tavern)
    assert tavern.refused("ada", "loadout", dice=PLAIN, charm="amber_cat") == "cannot_charm"


@pytest.mark.parametrize("level", ["novice", "steady", "master"])
def test_a_bot_brings_a_charm_within_the_budget(level):
    tavern = table(None, seats=3)
    tavern.do("ada", "add_bot", level=level)
    bot = tavern.state["players"][-1]
    assert price_of(bot["loadout"]) < price_of(bot["loadout"], bot["charm"]) <= 100


def test_a_bank_with_a_charm_is_final_and_an_undo_gives_no_use_back():
    tavern = table("amber_purse", "111234")
    tavern.do("ada", "start")
    tavern.do("ada", "roll")
    tavern.do("ada", "charm", keep=[1, 1, 1])
    assert (ada(tavern)["score"], tavern.refused("ada", "undo")) == (2000, "cannot_undo")

    tavern = table("clay_feather", "123346", "1")
    for move, fields in [
        ("start", {}),
        ("roll", {}),
        ("charm", {"places": [1]}),
        ("bank", {"keep": [1]}),
    ]:
        tavern.do("ada", move, **fields)
    tavern.do("ada", "undo")
    assert (tavern.state["turn"]["dice"], ada(tavern)["charm_uses"]) == ([1, 1, 3, 3, 4, 6], 0)
    assert tavern.refused("ada", "undo") == "cannot_undo"


@pytest.mark.parametrize("charm", ONE_OF_EACH)
def test_a_record_holds_by_both_checks_and_the_coachs_own_moves_cost_nothing(charm, tmp_path):
    (tmp_path / "game.json").write_text(text := json.dumps(record_of(charm)))
    review = strategy.review(parse_record(text.encode()))
    assert review.fault is None
    assert all(frame.decision.cost < 1e-9 for frame in review.frames if frame.decision)
    ten_lines = listing(FAIR_DICE, "python")
    assert "Every die follows" in run("-c", ten_lines, str(tmp_path / "game.json")).stdout


def test_a_record_whose_charm_was_altered_does_not_hold():
    record = record_of("amber_horseshoe")
    for change in ({"percent": 10}, {"percent": 100}, {"effect": "turn"}):
        altered = record | {
            "charms": {"amber_horseshoe": record["charms"]["amber_horseshoe"] | change}
        }
        with pytest.raises(Fault):
            list(replay(parse_record(json.dumps(altered).encode())))
