"""What the terminal shows and says at moments that real dice bring too seldom."""

import pytest

from farkle.protocol.events import TimedOut, TookBack
from farkle.protocol.state import WatcherState
from farkle.rules import FIVE_DICE, SPRINT, ZILCH
from farkle.rules.ruleset import RULE_NAMES
from farkle_cli.play.plain.questions import question
from farkle_cli.play.tui.table.choices import menu
from farkle_cli.play.tui.widgets.panels import score_board
from farkle_cli.play.words.narration import narrate, scores, seat_questions
from farkle_cli.play.words.rules import LABELS
from tests.unit.play.scenes import buttons, scene_of, told
from tests.unit.rules.table import Table


def test_every_house_rule_has_a_label():
    assert tuple(LABELS) == RULE_NAMES


def test_a_farkle_stays_on_the_table_and_does_not_hold_up_the_next_player():
    table = Table().roll("333114").roll("23", keep="1333")
    scene = scene_of(table, "bo")
    assert [(face.pips, face.look) for face in scene.faces] == [(2, "farkled"), (3, "farkled")]
    assert (scene.note, buttons(scene)) == ("Farkle for Ada!", ["Roll"])
    assert told(table)[-1] == "Farkle! Ada loses 400."


def test_hot_dice_that_must_be_thrown_offer_no_bank():
    scene = scene_of(Table(SPRINT.but(hot_dice="must")).roll("222346").roll("151", keep="222"))
    scene.pick_best()
    assert buttons(scene) == ["Roll 6 dice"]
    assert "Hot dice must be thrown again." in scene.tray


def test_five_dice_grey_the_garbage_and_say_what_opens():
    scene = scene_of(Table(FIVE_DICE).roll("23456"))
    scene.pick_best()
    assert [face.look for face in scene.faces].count("garbage") == 4
    assert (buttons(scene), scene.note) == (["Roll 4 dice"], "Ada must bank 350 to open.")


@pytest.mark.parametrize(
    ("rules", "why"),
    [({"opening": 500}, "You need 500 to open."), ({"min_bank": 300}, "You need 300 to bank.")],
)
def test_a_bank_that_is_too_small_says_what_it_takes(rules, why):
    scene = scene_of(Table(SPRINT.but(rules)).roll("123346"))
    scene.pick_best()
    assert scene.tray.endswith(why)


def test_someone_whose_seat_the_house_took_is_told_how_to_take_it_back():
    scene = scene_of(Table(), house=True)
    assert buttons(scene) == ["Take my seat back"]
    assert "Type /back" in seat_questions(scene.view, "/")[0]
    assert narrate(TimedOut("ada"), scene.view).startswith("Ada ran out of time")
    assert narrate(TookBack("ada"), scene.view).startswith("Ada takes the seat back")


def test_a_piggyback_is_offered_in_both_faces():
    scene = scene_of(Table(SPRINT.but(piggyback=True)).roll("666115").bank("66611"), "bo")
    assert buttons(scene) == ["Roll afresh", "Take over 800 with 1 die"]
    assert question(scene.view)[-1] == "Type roll, or take to go on from 800 with 1 die."


def test_the_last_round_says_what_is_needed_and_overtime_who_is_out():
    table = Table(ada=0, bo=3000, cy=0).reach(4200)
    assert scene_of(table).note == "Last round: 4200 leads. Bo must bank 1250."
    table.reach(4250).farkle()
    assert told(table)[-1] == "Overtime! Ada and Bo play on from 2000."
    assert scores(scene_of(table).view)[-1] == "Cy: 0 (out)."


def test_a_score_below_0_is_drawn():
    table = Table(ZILCH.but(nothing=0))
    for _ in range(5):
        table.farkle()
    assert told(table)[-1] == "Farkle! Ada scores nothing. The third in a row costs 500."
    assert "-500" in score_board(scene_of(table).view, 21, 20).plain


def test_eight_long_names_fit_the_sheet_and_no_alias_or_escape_is_shown():
    table = Table(**dict.fromkeys("abcdefgh", 12_350))
    view = scene_of(table, "a", name="\x1b[2J" + "龍" * 20, alias="ALIAS").view
    rows = score_board(view, 21, 19).split("\n")
    assert len(rows) <= 19
    assert max(row.cell_len for row in rows) == 21
    everything = "".join([*(row.plain for row in rows), *scores(view), *question(view)])
    assert "\x1b" not in everything
    assert "ALIAS" not in everything


def test_a_latecomer_who_is_away_is_not_watching_and_can_be_given_only_a_new_chair():
    view = scene_of(Table()).view
    view.state.players[1].connected = False
    cy, di = WatcherState(id="c", name="Cy", away=True), WatcherState(id="d", name="Di")
    view.state.watchers = [cy, di]
    assert scores(view)[-2:] == ["Watching: Di.", "Came by for a chair: Cy."]
    assert score_board(view, 30, 20).plain.endswith("Watching: Di")
    offered = [label for label, _ in menu(view) if label.startswith(("Draw", "Give"))]
    assert offered == ["Draw up a chair for Cy", "Draw up a chair for Di", "Give Bo's seat to Di"]
