"""The scorer changes an earlier typed turn, and all that follows from it follows."""

import random
from contextlib import suppress
from itertools import accumulate

import pytest

from farkle.clubs.turns import turn_figures
from farkle.protocol.encoding import encode
from farkle.replay import replay
from farkle.rules import SPRINT, Mend, Refusal, Score, mending, new_game, play
from farkle.score_sheet import score_sheet
from tests.support.tavern import Tavern
from tests.unit.room.kitchen import enter, kitchen, record_of, scores

ENDS_AT_ONCE = {"ending": "first"}


def mend(tavern, turn, points, seat=0, **more):
    seat = tavern.state["players"][seat]["id"]
    return tavern.do("ada", "mend", seat=seat, turn=turn, points=points, **more)


def refused(tavern, turn, points, **more):
    seat = tavern.state["players"][0]["id"]
    return tavern.refused("ada", "mend", seat=seat, turn=turn, points=points, **more)


def column(tavern, place=0):
    record = record_of(tavern)
    sheet = score_sheet(record, replay(record))
    seat = sheet.columns[place].seat
    entries = [each for round in sheet.rounds for each in round.entries if each.seat == seat]
    return [(each.kind, each.points, each.total) for each in entries]


def test_a_farkle_that_was_really_300_no_longer_counts_towards_the_penalty():
    tavern = kitchen("Ada", "Bo", farkle_penalty=500, **ENDS_AT_ONCE)
    enter(tavern, 0, 100, 0, 100, 0)
    assert scores(tavern) == [-500, 200]
    assert mend(tavern, 3, 300) == ["mended"]
    assert (scores(tavern), tavern.state["players"][0]["farkles"]) == ([300, 200], 1)
    enter(tavern, 4000)
    assert column(tavern) == [("farkle", 0, 0), ("bank", 300, 300), ("farkle", 0, 300)]
    figures = turn_figures(encode(record_of(tavern)))[tavern.state["players"][0]["id"]]
    assert (figures.best_turn, figures.turns, figures.farkles) == (300, 3, 2)


def test_a_5000_that_was_500_calls_the_last_round_off_and_is_not_the_best_turn():
    tavern = kitchen("Ada", "Bo")
    enter(tavern, 5000)
    assert mend(tavern, 1, 500) == ["mended", "last_round_off"]
    enter(tavern, 2000, 0, 2000, 0)
    assert tavern.state["best_turn"] == {"seat": tavern.state["players"][1]["id"], "points": 2000}


def test_a_turn_is_mended_after_a_bot_has_thrown_and_its_throws_stand():
    def played(first, mended_to=None):
        tavern = Tavern().seat("Ada", real_dice=True, rules={"opening_die": False, **ENDS_AT_ONCE})
        tavern.do("ada", "add_bot", level="steady")
        tavern.do("ada", "start")
        enter(tavern, first)
        tavern.wait(60)
        if mended_to:
            mend(tavern, 1, mended_to)
        enter(tavern, 100)
        tavern.wait(60)
        enter(tavern, 4000)
        return tavern

    mended, right = played(0, mended_to=350), played(350)
    assert [column(mended, place) for place in (0, 1)] == [column(right, place) for place in (0, 1)]
    throws = [[move.dice for move in record_of(t).moves if move.dice] for t in (mended, right)]
    assert throws[0] == throws[1] != []


def test_a_turn_that_the_server_threw_cannot_be_mended():
    tavern = kitchen("Ada", "Bo", throws=["223346"])
    enter(tavern, 100, 100)
    tavern.do("ada", "roll")
    assert [refused(tavern, turn, 300) for turn in (0, 2, 3)] == ["cannot_mend"] * 3


def test_a_turn_of_typed_faces_is_mended_whole_and_is_no_longer_on_offer():
    tavern = kitchen("Ada", "Bo", piggyback=True)
    tavern.do("ada", "roll", faces=[1, 1, 1, 2, 3, 4])
    tavern.do("ada", "bank", keep=[1, 1, 1])
    assert "offer" in tavern.state["turn"]
    mend(tavern, tavern.state["typed"], 300)
    assert (scores(tavern), "offer" in tavern.state["turn"]) == ([300, 0], False)


def test_the_mended_turn_must_open_but_later_banks_stand():
    tavern = kitchen("Ada", "Bo", opening=500)
    enter(tavern, 500, 0)
    assert (refused(tavern, 1, 300), refused(tavern, 1, 525)) == ("below_opening", "bad_score")
    mend(tavern, 1, 0)
    assert tavern.state["players"][0]["must_open"] == 500
    mend(tavern, 1, 500)
    enter(tavern, 100)
    mend(tavern, 1, 0)
    assert (scores(tavern), "must_open" in tavern.state["players"][0]) == ([100, 0], False)


def test_a_total_that_the_host_has_set_since_stays_as_it_was_set():
    tavern = kitchen("Ada", "Bo", **ENDS_AT_ONCE)
    enter(tavern, 3000)
    tavern.do("ada", "correct", seat=tavern.state["players"][0]["id"], score=300)
    mend(tavern, 1, 300)
    enter(tavern, 4000)
    assert column(tavern) == [("bank", 300, 300), ("correction", 0, 300)]


def test_a_mend_that_ends_the_game_asks_first_and_a_finished_game_stays():
    tavern = kitchen("Ada", "Bo", **ENDS_AT_ONCE)
    enter(tavern, 400)
    assert refused(tavern, 1, 4000, ask_first=True) == "would_end"
    assert mend(tavern, 1, 4000) == ["mended", "won"]
    assert column(tavern) == [("bank", 4000, 4000)]
    assert refused(tavern, 1, 400) == "wrong_phase"


def test_a_mend_may_not_pass_an_exact_target():
    tavern = kitchen("Ada", "Bo", exact=True)
    enter(tavern, 100, 0, 3000)
    assert refused(tavern, 1, 1050) == "over_target"


def test_only_the_host_mends_and_can_undo_it():
    tavern = Tavern().seat("Ada", "Bo", real_dice=True, rules={"opening_die": False})
    tavern.do("ada", "start")
    enter(tavern, 100)
    assert tavern.refused("bo", "mend", seat="ada", turn=1, points=0) == "not_host"
    mend(tavern, 1, 200)
    tavern.do("ada", "undo")
    assert scores(tavern) == [100, 0]


@pytest.mark.parametrize("seed", range(30))
def test_a_mended_game_is_the_game_that_was_typed_rightly(seed):
    chance = random.Random(seed)
    switches = ("floor", "penalty_repeats", "every_farkle", "reopen")
    rules = {name: chance.random() < 0.5 for name in switches}
    rules |= {"farkle_penalty": 200, "opening": 100, "turns": 8}
    right = [chance.choice([0, 0, 0, 100, 350]) for _ in range(16)]
    typed = [chance.choice([points, points, 0, 500]) for points in right[:-1]]
    mended, clean = kitchen("Ada", "Bo", **rules), kitchen("Ada", "Bo", **rules)
    enter(mended, *typed)
    for turn in chance.sample(range(15), 15):
        mend(mended, turn + 1, right[turn], seat=turn % 2)
    enter(clean, *right[:-1])
    assert mended.state["players"] == clean.state["players"]
    for tavern in (mended, clean):
        enter(tavern, right[-1])
    assert [column(mended, place) for place in (0, 1)] == [column(clean, place) for place in (0, 1)]
    assert mended.state["best_turn"]["points"] == max(right)


def test_a_very_long_game_keeps_only_its_latest_turns_and_its_best(monkeypatch):
    monkeypatch.setattr(mending, "MOST_LINES", 2)
    game = new_game(SPRINT, ["ada"], real_dice=True)
    for move in (Score("ada", 900), Score("ada", 100), Score("ada", 0), Mend("ada", 2, 300)):
        game, _ = play(game, move, None)
    assert (game.scores, len(game.book("ada").lines)) == ({"ada": 1200}, 2)
    assert game.book("ada").best_typed == 900


@pytest.mark.parametrize("seed", range(20))
def test_any_mix_of_entries_leaves_a_record_that_holds_and_a_sheet_that_adds_up(seed):
    chance = random.Random(seed)
    rules = {name: chance.random() < 0.5 for name in ("one_last_throw", "reopen", "piggyback")}
    ending = chance.choice(["overtime", "overtime_on_two", "unbeaten", "highest"])
    rules |= {"target": 2000, "opening": 300, "farkle_penalty": 200, "ending": ending}
    tavern = Tavern().seat("Ada", "Bo", real_dice=True, rules={"opening_die": False, **rules})
    tavern.do("ada", "add_bot", level="steady")
    tavern.do("ada", "start")
    while (state := tavern.state)["phase"] != "finished":
        seat, points = chance.choice(["ada", "bo"]), chance.choice([0, 0, 100, 400, 1000])
        turn = chance.randint(0, state.get("typed", 0))
        move, fields = chance.choice(
            [
                *[("score", {"seat": state["waiting_for"][0], "points": points})] * 3,
                *[("mend", {"seat": seat, "turn": turn, "points": points})] * 3,
                ("correct", {"seat": seat, "score": points}),
                ("skip", {"seat": seat}),
                ("undo", {}),
            ]
        )
        with suppress(Refusal):
            tavern.do("ada", move, **fields)
        tavern.wait(chance.choice([0, 30]))
    for place, score in enumerate(scores(tavern)):
        entries = column(tavern, place)
        assert [total for *_, total in entries] == list(accumulate(each[1] for each in entries))
        assert sum(each[1] for each in entries) == score
