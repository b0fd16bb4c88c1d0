"""What a stake does to a purse, with no table."""

from dataclasses import replace

import pytest

from farkle.protocol.internal.results import StakeResult
from farkle.protocol.road import Tally
from farkle.road.cast import REGULARS, TAVERNS
from farkle.road.purse import Road, place_stake, road_view, settle
from farkle.rules import CATALOGUE, Refusal

PLAIN = ["plain"] * 6
PIP, HOB = REGULARS["pip"], REGULARS["hob"]


def staked(road, regular, dice=None):
    return place_stake(road, regular, dice, "KXQ7MD", now=len(repr(road)))


def result_of(road, outcome):
    return StakeResult(player="ada", stake=road.stake.id, outcome=outcome)


def played(road, regular, outcome):
    road = staked(road, regular)
    return settle(road, result_of(road, outcome))


PAST_PIP = played(Road(), "pip", "won")


@pytest.mark.parametrize(
    ("outcome", "gain", "tally", "following"),
    [
        ("won", HOB.winnings, Tally(1, 0), "nan"),
        ("lost", -HOB.stake, Tally(0, 1), "hob"),
        ("walked_out", -HOB.stake, Tally(0, 1), "hob"),
        ("called_off", 0, None, "hob"),
    ],
)
def test_a_stake_is_settled_once(outcome, gain, tally, following):
    down = staked(PAST_PIP, "hob")
    assert down.purse == PAST_PIP.purse - HOB.stake
    result = result_of(down, outcome)
    after = settle(down, result)
    view = road_view(after)
    assert (view.purse - PAST_PIP.purse, view.last.coins) == (gain, gain)
    assert (view.tallies.get("hob"), view.next, view.stake) == (tally, following, None)
    assert view.last.dice == (HOB.prize if outcome == "won" else None)
    assert settle(after, result) == after
    again = place_stake(after, "hob", None, "KXQ7MD", now=1)
    assert settle(again, result) == again


def test_only_the_first_win_brings_dice():
    twice = played(PAST_PIP, "pip", "won")
    assert twice.dice == PAST_PIP.dice == {PIP.prize[0]: len(PIP.prize)}
    assert twice.purse == PAST_PIP.purse + PIP.winnings


@pytest.mark.parametrize(
    ("road", "regular", "dice", "code"),
    [
        (Road(), "nobody", PLAIN, "no_such_regular"),
        (Road(), "hob", PLAIN, "not_reached"),
        (PAST_PIP, "nan", PLAIN, "not_reached"),
        (replace(PAST_PIP, purse=HOB.stake - 1), "hob", PLAIN, "short_of_coins"),
        (staked(PAST_PIP, "pip"), "hob", PLAIN, "stake_open"),
        (Road(), "pip", ["beacon", *PLAIN[1:]], "not_owned"),
        (Road(dice={"candle": 1}), "pip", ["candle", "Candle Stub", *PLAIN[2:]], "not_owned"),
        (Road(), "pip", ["9:1:1:1:1:1", *PLAIN[1:]], "bad_dice"),
        (Road(), "pip", [], "bad_dice"),
    ],
)
def test_a_challenge_is_refused(road, regular, dice, code):
    with pytest.raises(Refusal) as refused:
        staked(road, regular, dice)
    assert refused.value.code == code


def test_names_are_read_as_typed_and_the_last_loadout_is_kept():
    road = staked(Road(dice={"candle": 1}), " pip THE  Potboy", [" Candle stub", *PLAIN[1:]])
    road = staked(settle(road, result_of(road, "lost")), "PIP")
    assert (road.stake.regular, road.loadout) == ("pip", ("candle", *PLAIN[1:]))


def test_an_empty_purse_can_win_its_way_down_the_whole_road():
    road = Road(purse=0)
    for regular in REGULARS.values():
        assert road.next == regular
        assert {*regular.loadout, *regular.prize} <= CATALOGUE.keys()
        road = played(road, regular.id, "won")
    assert road_view(road).next is None
    assert [each.tavern for each in REGULARS.values()] == [t for t in TAVERNS for _ in range(3)]
    assert played(replace(road, purse=0), "pip", "won").purse > 0


def test_a_charm_is_won_once_worn_until_changed_and_owned_by_whoever_won_before_there_were_any():
    greta = REGULARS["greta"]
    earlier = list(REGULARS)[: list(REGULARS).index("greta")]
    road = Road(purse=500, tallies=dict.fromkeys(earlier, Tally(1, 0)))
    with pytest.raises(Refusal, match="not won"):
        place_stake(road, "greta", None, "KXQ7MD", 1, greta.charm)
    won = played(road, "greta", "won")
    assert (won.last.charm, played(won, "greta", "won").last.charm) == (greta.charm, None)

    veteran = Road(purse=500, tallies=won.tallies)
    assert road_view(veteran).charms == (greta.charm,)
    worn = replace(place_stake(veteran, "brandt", PLAIN, "KXQ7MD", 1, greta.charm), stake=None)
    assert (staked(worn, "brandt").charm, staked(worn, "brandt", PLAIN).charm) == (
        greta.charm,
        None,
    )
