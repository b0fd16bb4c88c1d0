"""The dice that a player defines and keeps in their profile."""

import pytest

from farkle.players.profile import NAMELESS, edited
from farkle.protocol.players import ProfileChanges
from farkle.rules import Refusal, loadout_of
from farkle.rules.catalogue import kind_of


def keeping(*dice):
    profile = NAMELESS
    for die in dice:
        profile = edited(profile, ProfileChanges(die=die))
    return profile


def test_a_die_is_kept_under_a_tidy_name_and_replaces_its_namesake():
    profile = keeping(
        "lucky=1:1:1:1:1:1", "j1:1:1:1:1:2", " Lucky\u202e = 66.70%:6,7:3.3:3.3:6.7:13.3"
    )
    assert profile.own_dice == ("j1:1:1:1:1:2", "Lucky=66.7:6.7:3.3:3.3:6.7:13.3")
    forgotten = edited(profile, ProfileChanges(forget_die=profile.own_dice[1]))
    assert forgotten.own_dice == ("j1:1:1:1:1:2",)


@pytest.mark.parametrize(
    ("dice", "why"),
    [
        (["Lucky=1:1:1"], "six numbers"),
        (["crown"], "six numbers"),
        (["x" * 25 + "=1:1:1:1:1:1"], "at most 24"),
        ([f"{n}=1:1:1:1:1:1" for n in range(51)], "keeps 50"),
    ],
)
def test_what_is_no_die_or_one_too_many_is_refused(dice, why):
    with pytest.raises(Refusal, match=why):
        keeping(*dice)


def test_a_name_may_hold_anything_and_stays_with_its_die():
    (die,) = loadout_of(["2 = J: ½=j2.5:1:1:1:1:1"])
    assert (die.weights, die.joker) == ((25, 10, 10, 10, 10, 10), True)
    assert kind_of(die) == "2 = J: ½=j25:10:10:10:10:10"
