import pytest

from farkle.rules import (
    BadRules,
    HighRoll,
    HighRollRules,
    NotYourTurn,
    TooFewPlayers,
    WrongPhase,
    as_dice,
)
from farkle.rules.events import DiceSet, Ready, Rolled, RoundEnded, RoundOpened, Waiting

NOW = 1_000_000


def ready(*players):
    return HighRoll(players).set_dice(2)[0]


def throws(table, **dice):
    for seat, faces in dice.items():
        table, events = table.roll(seat, NOW, lambda throw, count, faces=faces: as_dice(faces))
    return table, events


def test_the_host_picks_the_dice_and_the_table_waits_for_a_second_player():
    table, events = HighRoll(("ada",)).set_dice(3)
    assert (table.phase, events) == ("waiting", (DiceSet(3), Waiting()))
    table, events = table.sit("bo")
    assert (table.waiting_for, events) == (("ada", "bo"), (Ready(),))


def test_a_second_player_does_not_end_the_setup():
    table, events = HighRoll(("ada",)).sit("bo")
    assert (table.phase, events) == ("setup", ())
    assert table.set_dice(1)[1] == (DiceSet(1), Waiting(), Ready())


@pytest.mark.parametrize("dice", [0, 5, True, "2", 2.0])
def test_there_are_one_to_four_dice(dice):
    with pytest.raises(BadRules, match="1 to 4"):
        HighRoll(("ada",)).set_dice(dice)


def test_the_dice_are_the_only_rule():
    assert HighRollRules().but({"dice": 4}).dice == 4
    with pytest.raises(BadRules, match="'target'"):
        HighRollRules().but({"target": 500})


def test_the_first_throw_lights_a_five_second_fuse():
    table, events = throws(ready("ada", "bo"), bo="35")
    assert events == (RoundOpened(1, NOW), Rolled("bo", (3, 5)))
    assert (table.deadline, table.waiting_for, table.step) == (NOW + 5000, ("ada",), 0)


def test_each_throw_has_a_number_of_its_own_across_rounds():
    asked = []
    table = ready("ada", "bo")
    for seat in ("ada", "bo", "bo"):
        table, _ = table.roll(seat, NOW, lambda *ask: asked.append(ask) or (1, 1))
    table, _ = table.leave("ada")[0].sit("cy")
    table.roll("cy", NOW, lambda *ask: asked.append(ask) or (1, 1))
    assert asked == [(0, 2), (1, 2), (2, 2), (3, 2)]


@pytest.mark.parametrize(
    ("cy", "winners"),
    [
        pytest.param("66", ("cy",), id="the highest sum wins"),
        pytest.param("44", ("ada", "cy"), id="a tie shares the win"),
    ],
)
def test_the_last_throw_ends_the_round(cy, winners):
    table, events = throws(ready("ada", "bo", "cy"), ada="35", bo="61", cy=cy)
    assert events[1:] == (RoundEnded(winners), Ready())
    assert (table.winners, table.deadline, table.step) == (winners, None, 1)


def test_only_the_rounds_number_carries_over():
    table, _ = throws(ready("ada", "bo"), ada="66", bo="11")
    table, _ = throws(table, bo="12")
    assert (table.round, table.thrown, table.winners) == (2, {"bo": (1, 2)}, ())


def test_when_the_fuse_burns_out_only_those_who_threw_count():
    table, _ = throws(ready("ada", "bo"), ada="11")
    assert table.finish()[1] == (RoundEnded(("ada",)), Ready())


@pytest.mark.parametrize(
    ("table", "seat", "refusal", "why"),
    [
        (HighRoll(("ada", "bo")), "ada", WrongPhase, "not picked"),
        (ready("ada"), "ada", TooFewPlayers, "second player"),
        (throws(ready("ada", "bo"), ada="11")[0], "ada", NotYourTurn, "have thrown"),
        (ready("ada", "bo"), "cy", NotYourTurn, "no seat"),
    ],
)
def test_a_throw_out_of_place_is_refused(table, seat, refusal, why):
    with pytest.raises(refusal, match=why):
        throws(table, **{seat: "66"})


def test_the_dice_stay_as_they_are_during_a_round():
    with pytest.raises(WrongPhase):
        throws(ready("ada", "bo"), ada="11")[0].set_dice(3)


def test_the_round_waits_for_someone_who_joins_during_it():
    table, _ = throws(ready("ada", "bo"), ada="11")
    table, _ = throws(table.sit("cy")[0], bo="22")
    assert table.waiting_for == ("cy",)


def test_the_round_ends_when_the_last_one_waited_for_leaves():
    table, _ = throws(ready("ada", "bo", "cy"), ada="11", bo="22")
    assert table.leave("cy")[1] == (RoundEnded(("bo",)), Ready())


def test_nobody_wins_when_every_thrower_has_left():
    table, _ = throws(ready("ada", "bo", "cy"), ada="66")
    assert table.leave("ada")[0].finish()[0].winners == ()


def test_no_new_winner_is_picked_when_the_winner_leaves():
    table, _ = throws(ready("ada", "bo", "cy"), ada="66", bo="55", cy="11")
    table, events = table.leave("ada")
    assert (table.winners, list(table.thrown), events) == ((), ["bo", "cy"], ())


def test_an_open_round_is_dropped_when_one_player_is_left():
    table, events = throws(ready("ada", "bo"), ada="66")[0].leave("bo")
    assert events == (Waiting(),)
    assert (table.round, table.thrown, table.deadline, table.step) == (0, {}, None, 1)
