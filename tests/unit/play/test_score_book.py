"""Real dice, the later house rules and loaded dice, as the terminal shows and reads them."""

from dataclasses import replace

import pytest

from farkle.protocol.analysis import Advice, RatedMove
from farkle.rules import SPRINT
from farkle_cli.play.plain.questions import question
from farkle_cli.play.tui.widgets.panels import score_board
from farkle_cli.play.words.hints import advice_lines
from farkle_cli.play.words.rules import scoring_card
from tests.unit.play.scenes import buttons, scene_of, told
from tests.unit.rules.table import Table


def pad(table, keys):
    scene = scene_of(table, real_dice=True)
    return [scene.press_pad(key) for key in keys.split()][-1]


@pytest.mark.parametrize(
    ("keys", "order"),
    [
        pytest.param("3 5 0 enter", "score 350", id="a whole turn"),
        pytest.param("3 5 5 backspace 0 enter", "score 350", id="a slip is rubbed out"),
        pytest.param("farkle farkle enter", "score 0", id="a farkle, tapped twice"),
        pytest.param("3 5 0 enter enter", None, id="a second Enter enters nothing"),
        pytest.param("3 5 0 cancel enter", None, id="cancelled"),
        pytest.param("1 5 5 2 3 6 enter", "155236", id="a first throw"),
        pytest.param("threw 1 5 5 2 3 enter", None, id="a face is missing"),
        pytest.param("threw 1 7 5 5 2 3 6 6 enter", "threw 155236", id="no 7, and no seventh die"),
    ],
)
def test_the_pad_at_the_start_of_a_turn(keys, order):
    assert pad(Table(), keys) == order


def test_the_pad_asks_for_the_dice_that_the_best_keep_leaves():
    assert pad(Table().roll("213452"), "threw 5 6 enter") == "keep at 1 2 3 4 5 threw 5"


def test_only_the_host_enters_for_someone_else():
    table = Table(ada=0, bo=0, cy=0).farkle()
    assert buttons(scene_of(table, "ada", real_dice=True)) == ["Farkle", "Dice"]
    assert buttons(scene_of(table, "bo", real_dice=True)) == ["Farkle", "Dice", "Server's dice"]
    assert buttons(scene_of(table, "cy", real_dice=True)) == []


def test_a_last_die_that_missed_is_thrown_alone():
    table = Table(SPRINT.but(last_die_tries=3)).roll("111552").roll("3", keep="11155")
    scene = scene_of(table)
    assert told(table)[-1] == "Ada's last die misses, and may be thrown again."
    assert (len(scene.faces), scene.note) == (1, "The last die has 2 more tries.")
    assert question(scene_of(table, real_dice=True).view)[-1].startswith("Type the face thrown")


def test_a_line_to_confirm_and_an_exact_target_say_why_not():
    scene = scene_of(Table(SPRINT.but(confirm=True)).roll("222346"))
    scene.pick_best()
    assert scene.tray.endswith("Confirm it by a throw.")
    scene = scene_of(Table(SPRINT.but(exact=True), ada=3900, bo=0).roll("153346"))
    scene.picked = {0, 1}
    assert scene.note == "Ada needs exactly 100."
    assert scene.tray == "That would pass 4000, which must be hit exactly."


def test_the_card_has_the_houses_own_lines_and_lacks_those_taken_away():
    card = dict(scoring_card(SPRINT.but(lines="111=200, 35=150, 222=0", instant_win="six_ones")))
    assert (card["Three 1s"], card["3-5"]) == ("200, but 300 when split", "150")
    assert card["Wins at once"] == "six 1s"
    assert not {"Three 2s", "Three pairs", "Turns each"} & card.keys()


def test_ten_turns_has_no_target():
    view = scene_of(Table(SPRINT.but(turns=10), ada=0).farkle()).view
    assert (view.title, view.stakes) == ("Sprint, ten turns", "Turn 2 of 10.")
    assert "Target" not in dict(scoring_card(view.rules))


def test_twelve_seats_fit_a_screen_of_24_rows():
    view = scene_of(Table(**dict.fromkeys("abcdefghijkl", 12_350)), "a").view
    assert len(score_board(view, 21, 19).split("\n")) == 12


def test_a_hint_names_the_places_to_keep():
    turn = scene_of(Table().roll("525346")).view.turn
    move = RatedMove(keep=(5,), then="roll", win=0.5, points=50, throws=5, farkle=0.1)
    advice = Advice(win=0.5, exact=False, chances=(0.5, 0.5), moves=(replace(move, places=(2,)),))
    assert advice_lines(advice, turn)[1].startswith("Keep 5 (at 3) and roll 5 dice")
