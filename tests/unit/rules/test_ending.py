import pytest

from farkle.rules import DUEL, FIVE_DICE, SPRINT, Leave, Roll, Sit, WrongPhase
from farkle.rules.events import LastRound, Overtime, Won
from tests.unit.rules.table import Table

ALL_THREE = Overtime(("ada", "bo", "cy"), 2000)
FIRST_TWO = Overtime(("ada", "bo"), 2000)


def last_round(bo, cy, ending="overtime"):
    return Table(SPRINT.but(ending=ending), ada=0, bo=0, cy=0).reach(4200).reach(bo).reach(cy)


@pytest.mark.parametrize(
    ("ending", "bo", "cy", "outcome"),
    [
        pytest.param("overtime", 3900, 1000, Won("ada"), id="nobody catches the closer"),
        pytest.param("overtime", 4200, 4100, Won("ada"), id="nobody passed 4200"),
        pytest.param("overtime", 4350, 1000, FIRST_TWO, id="passed, and the third is out"),
        pytest.param("overtime", 4350, 4050, ALL_THREE, id="passed, and all at the target stay"),
        pytest.param("overtime", 4000, 4250, ALL_THREE, id="exactly the target is enough"),
        pytest.param("overtime_on_two", 3950, 1000, Won("ada"), id="alone at the target"),
        pytest.param("overtime_on_two", 4000, 1000, FIRST_TWO, id="two at the target"),
        pytest.param("highest", 4350, 4400, Won("cy"), id="highest wins"),
        pytest.param("highest", 4200, 1000, Won("ada"), id="highest: a tie with the closer"),
        pytest.param("highest", 4350, 4350, Won("bo"), id="highest: first to the tied score"),
    ],
)
def test_the_last_round_decides(ending, bo, cy, outcome):
    assert last_round(bo, cy, ending).events[-1] == outcome


def test_every_other_player_has_exactly_one_last_turn():
    table = Table(ada=0, bo=0, cy=0).farkle().reach(4000)
    assert table.events[-1] == LastRound("bo", 4000)
    assert table.game.last_turns == ("cy", "ada")
    assert table.farkle().mover == "ada"
    assert table.farkle().game.winner == "bo"


def test_points_that_are_not_banked_close_nothing():
    table = Table(ada=3900, bo=0).roll("111234").roll("234", keep="111")
    assert (table.game.closer, table.game.scores["ada"]) == (None, 3900)


def test_overtime_goes_on_in_order_without_those_who_are_out():
    table = last_round(4350, 1000)
    assert table.game.scores == {"ada": 2000, "bo": 2000, "cy": 1000}
    assert table.game.player("cy").out
    assert [table.mover, table.farkle().mover, table.farkle().mover] == ["ada", "bo", "ada"]


def test_the_closer_is_next_in_overtime_wherever_they_sit():
    table = Table(ada=0, bo=0, cy=0).farkle().reach(4000).farkle().reach(4100)
    assert (table.game.overtimes, table.mover) == (1, "bo")


def test_the_same_ending_applies_again():
    table = last_round(4350, 4050).reach(4000).farkle().reach(4050)
    assert (table.events[-1], table.game.overtimes) == (Overtime(("ada", "cy"), 2000), 2)
    assert table.farkle().reach(4000).farkle().game.winner == "cy"


@pytest.mark.parametrize(("rules", "target"), [(FIVE_DICE, 5000), (DUEL, 4000)])
def test_the_first_to_the_target_wins_at_once(rules, target):
    table = Table(rules).reach(target - 50).reach(target)
    assert (table.events[-1], table.game.phase) == (Won("bo"), "finished")
    assert table.game.waiting_for == ()


@pytest.mark.parametrize("move", [Roll("ada"), Leave("bo"), Sit("cy")])
def test_nothing_follows_the_win(move):
    with pytest.raises(WrongPhase, match="over"):
        Table(DUEL).reach(4000).play(move)
