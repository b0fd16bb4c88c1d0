"""Every move has its full time, from when the page can have shown what came before it."""

import re

from farkle.games.farkle.showing import SHOWING_MS
from tests.support.paths import ROOT
from tests.support.tavern import Tavern

A_ONE, FARKLE = "123346", "223346"


def held_and_given(tavern):
    countdown = tavern.state["countdown"]
    return countdown["since"] - tavern.now, countdown["until"] - countdown["since"]


def test_the_clock_waits_for_the_dice_to_fall():
    tavern = Tavern(A_ONE).start("Ada", "Bo", turn_clock=15)
    tavern.do("ada", "roll")
    assert held_and_given(tavern) == (620 + 600, 15_000)
    tavern.do("bo", "chat", text="Hurry")
    assert held_and_given(tavern) == (620 + 600, 15_000)
    assert tavern.wait(16.2) == []
    assert tavern.wait(0.1)[0] == "timed_out"


def test_it_waits_for_quick_bots_whose_moves_have_piled_up():
    tavern = Tavern(FARKLE, A_ONE).seat("Ada", rules={"opening_die": False, "turn_clock": 15})
    tavern.do("ada", "add_bot", level="novice")
    tavern.do("ada", "set_pace", pace="fast")
    tavern.do("ada", "start")
    tavern.do("ada", "roll")
    assert tavern.wait(1) == ["rolled", "kept", "banked"]
    countdown, banked = tavern.state["countdown"], tavern.room.match.asked_at
    assert countdown["since"] - banked == 3000 + 340 + 1000 + 600
    assert countdown["until"] - countdown["since"] == 15_000


def test_after_a_standstill_it_starts_as_its_player_is_back_but_only_once():
    tavern = Tavern().start("Ada", "Bo", turn_clock=15)
    tavern.do("ada", "detach")
    tavern.do("bo", "detach")
    tavern.do("bo", "attach")
    tavern.wait(4)
    tavern.do("ada", "attach")
    assert held_and_given(tavern) == (0, 15_000)
    tavern.wait(4)
    tavern.do("ada", "detach")
    tavern.do("ada", "attach")
    assert held_and_given(tavern) == (-4000, 15_000)


def test_the_server_allows_what_the_page_takes():
    page = ROOT / "frontend/src"
    steps = (page / "games/farkle/animation/steps.ts").read_text()
    pace = {name: int(ms) for name, ms in re.findall(r"^  (\w+): (\d+),$", steps, re.MULTILINE)}
    throw = re.search(r"THROW_MS = (\d+)", (page / "kit/tabletop/dice/tumble.ts").read_text())
    assert {*pace.values(), int(throw[1])} == set(SHOWING_MS.values()) - {SHOWING_MS["started"]}
