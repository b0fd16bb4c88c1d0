"""Who may close a table whose game was finished on a device."""

import pytest

from tests.support.tavern import Tavern


def scoring(real_dice=True):
    rules = {"opening_die": False, "target": 1000}
    tavern = Tavern().seat("Ada", "Bo", preset="basic", rules=rules, real_dice=real_dice)
    tavern.do("ada", "start")
    tavern.watch("Eve")
    return tavern, tavern.state["game"]


@pytest.mark.parametrize(("sender", "away_s"), [("ada", 0), ("ada", 600), ("bo", 0)])
def test_the_host_can_and_so_can_a_player_while_the_host_is_away(sender, away_s):
    tavern, game = scoring()
    assert tavern.refused("bo", "close_for_sheet", game=game) == "not_host"
    tavern.do("ada", "detach")
    tavern.wait(away_s)
    assert tavern.refused("eve", "close_for_sheet", game=game) == "not_host"
    assert (tavern.do(sender, "close_for_sheet", game=game), tavern.results) == (["closed"], [])


def test_a_table_that_has_ended_the_game_or_begun_the_next_stays():
    tavern, game = scoring()
    tavern.do("ada", "score", points=1000)
    assert (len(tavern.results), tavern.do("ada", "close_for_sheet", game=game)) == (1, [])
    tavern.do("ada", "start")
    assert tavern.do("ada", "close_for_sheet", game=game) == []


def test_no_sheet_stands_for_a_game_of_the_taverns_dice():
    tavern, game = scoring(real_dice=False)
    assert tavern.do("ada", "close_for_sheet", game=game) == []
