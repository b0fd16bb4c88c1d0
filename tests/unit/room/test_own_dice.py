"""A table that allows dice of the players' own, in place of its budget."""

import json

from farkle import strategy
from farkle.protocol.encoding import encode
from farkle_cli.analysis.record_format import parse_record
from farkle_cli.analysis.verify import verify
from tests.unit.room.test_loadouts import PLAIN, hint, loadouts, table

LUCKY = "Lucky one=j66.7:6.7:3.3:3.3:6.7:13.3"
DICE = [LUCKY, LUCKY, "10:0:1:1:1:1", "beacon", "beacon", "plain"]


def test_own_dice_need_the_rule_and_go_with_it():
    tavern = table()
    assert tavern.refused("bo", "loadout", dice=DICE) == "bad_dice"
    tavern.do("ada", "configure", rules={"own_dice": True})
    typed = " Lucky\u202e  one = J66.7%:6.7%:3.3%:3.3%:6.7%:13.3%"
    tavern.do("bo", "loadout", dice=[typed, *DICE[1:]])
    assert loadouts(tavern)[1] == DICE
    tavern.do("ada", "configure", rules={"own_dice": False})
    assert loadouts(tavern)[1] == PLAIN


def test_a_game_with_own_dice_is_coached_recorded_reviewed_and_verified(tmp_path, capsys):
    tavern = table(own_dice=True, target=1000)
    for name in ("ada", "bo"):
        tavern.do(name, "loadout", dice=[LUCKY] * 3 + PLAIN[3:])
    tavern.do("ada", "start")
    while tavern.state["phase"] != "finished":
        move = (hint(tavern).get("moves") or [{"then": "roll"}])[0]
        mover = tavern.seats[tavern.state["waiting_for"][0]]["name"].lower()
        tavern.do(mover, move["then"], keep=move.get("keep"), places=move.get("places"))
    start, *moves, end = (json.loads(encode(entry)) for entry in tavern.log)
    text = json.dumps({**start, "moves": moves, **end})
    record = parse_record(text.encode())
    assert record.weights[LUCKY] == (667, 67, 33, 33, 67, 133)
    assert strategy.review(record).fault is None

    def verified(text):
        (tmp_path / "game.json").write_text(text)
        verify(str(tmp_path / "game.json"))
        return capsys.readouterr().out

    jokers, said = sum(move.get("dice", []).count(0) for move in moves), verified(text)
    assert f"Faces      j: {jokers}, 1: " in said
    assert "Ada: 3 Lucky one, j667:67:33:33:67:133 (the player's own)" in said
    assert "(not as it was defined)" in verified(text.replace("=j66.7:", "=j16.7:"))
