"""Two purses and a table: however a wager ends, no coin is made or lost."""

import itertools
import json

import pytest

from farkle.protocol.internal import Request
from farkle.protocol.internal.address import Address
from farkle.protocol.internal.wagers import SettlePledge, TakePledge
from farkle.road import pledging
from farkle.road.purse import Road
from farkle.rules import Refusal
from tests.support.player import next_move
from tests.support.tavern import Tavern


class Friends(Tavern):
    """Ada and Bo have 20 coins each. Every letter that settles is delivered twice."""

    def __init__(self):
        super().__init__()
        self.roads, self._ids = dict.fromkeys(("ada", "bo", "cy"), Road()), itertools.count()
        self.seat("Ada", "Bo", preset="rush", rules={"opening_die": False})

    def wager(self, player, coins):
        taking = TakePledge(id=f"w{next(self._ids)}", table="KXQ7MD", coins=coins)
        (letter,) = self._to_purse(Request(Address.player(player), taking, player))
        try:
            self.do(player, **json.loads(letter.request.command.model_dump_json()))
        except Refusal as refusal:
            self._to_purse(letter.if_refused)
            return refusal.code

    def agree(self):
        assert (self.wager("ada", 5), self.wager("bo", 5)) == (None, None)
        return self

    def play(self, until=lambda state: state["winners"]):
        while not until(state := self.state):
            self.do(self.seats[state["waiting_for"][0]]["owner"], **next_move(state, 300))

    @property
    def purses(self):
        for letter in self.letters:
            if isinstance(letter.request.command, SettlePledge):
                self._to_purse(letter.request)
        return self.roads["ada"].purse, self.roads["bo"].purse

    def _to_purse(self, request):
        player = request.to.id
        self.roads[player], letters = pledging.decide(self.roads[player], request, self.now)
        return letters


def test_the_winner_takes_both_once_and_a_rematch_is_for_nothing():
    table = Friends().agree()
    table.do("ada", "start")
    assert table.purses == (15, 15)
    table.play()
    (winner,) = table.state["winners"]
    paid = (25, 15) if winner == "ada" else (15, 25)
    assert (table.purses, table.state["wager"]["winner"]) == (paid, winner)
    table.do("ada", "start")
    assert "wager" not in table.state
    table.play()
    assert table.purses == paid


def test_a_rematch_can_have_a_wager_of_its_own():
    table = Friends().agree()
    table.do("ada", "start")
    table.play()
    table.agree().do("ada", "start")
    assert sum(table.purses) == 30
    table.play()
    assert sum(table.purses) == 40


def test_an_offer_that_nobody_matched_comes_back_at_the_start():
    table = Friends()
    table.wager("ada", 5)
    assert table.purses == (15, 20)
    table.do("ada", "start")
    assert (table.purses, table.wager("bo", 5)) == ((20, 20), "wrong_phase")
    assert table.purses == (20, 20)


def test_another_amount_is_a_new_offer_and_a_second_tap_takes_nothing():
    table = Friends()
    table.wager("ada", 5)
    assert table.wager("ada", 5) == "stale"
    table.wager("bo", 8)
    assert (table.purses, list(table.state["wager"]["pledges"])) == ((20, 12), ["bo"])


@pytest.mark.parametrize(
    ("player", "type", "fields"),
    [
        ("bo", "wager", {"coins": 0}),
        ("bo", "leave", {}),
        ("ada", "configure", {"preset": "marathon"}),
        ("ada", "add_bot", {"level": "master"}),
        ("ada", "arrange", {"seats": ["bo", "ada"]}),
        ("cy", "join", {"room": "KXQ7MD", "name": "Cy"}),
        ("-", "close", {}),
    ],
)
def test_any_change_before_the_game_calls_it_off(player, type, fields):
    table = Friends().agree()
    table.do(player, type, **fields)
    assert (table.purses, table.room.roster.wager) == ((20, 20), None)


@pytest.mark.parametrize(
    ("player", "type", "fields", "purses"),
    [
        ("bo", "leave", {}, (25, 15)),
        ("ada", "leave", {}, (15, 25)),
        ("-", "close", {}, (20, 20)),
        ("-", "expire", {"at": 0}, (20, 20)),
    ],
)
def test_a_game_that_is_cut_short_is_settled(player, type, fields, purses):
    table = Friends().agree()
    table.do("ada", "start")
    table.do(player, type, **fields)
    assert table.purses == purses


def test_a_seat_that_changes_hands_before_the_game_calls_it_off():
    table = Friends().agree()
    table.do("bo", "detach")
    table.watch("Cy")
    table.do("ada", "give_seat", seat="bo", player="cy")
    assert (table.purses, table.room.roster.wager) == ((20, 20), None)


def test_a_seat_that_is_claimed_in_mid_game_is_given_and_the_coins_go_back():
    table = Friends().agree()
    table.do("ada", "start")
    table.do("cy", "watch", room="KXQ7MD", name="Bo", claim=True)
    assert table.refused("ada", "give_seat", seat="bo", player="cy") == "for_a_stake"
    table.do("bo", "detach")
    table.do("ada", "give_seat", seat="bo", player="cy")
    assert (table.seats["bo"]["owner"], table.room.roster.wager) == ("cy", None)
    table.play()
    assert (table.purses, table.roads["cy"]) == ((20, 20), Road())


def test_nobody_wins_by_claiming_the_rivals_seat_at_an_empty_table_and_leaving():
    table = Friends().agree()
    table.do("ada", "start")
    table.do("ada", "detach")
    table.do("bo", "detach")
    table.do("cy", "watch", room="KXQ7MD", name="Bo", claim=True)
    assert "seat_given" in table.wait(61)
    table.do("cy", "leave")
    assert table.purses == (20, 20)


def test_a_seat_that_follows_a_sign_in_leaves_no_coins_on_the_game():
    table = Friends().agree()
    table.do("ada", "start")
    table.do("bo", "carry_seats", player="cy", names=["Bo"])
    assert (table.seats["bo"]["owner"], table.purses) == ("cy", (20, 20))


@pytest.mark.parametrize(
    ("own_dice", "die", "purses"), [(True, "1:0:0:0:0:0", (20, 20)), (False, "beacon", (15, 15))]
)
def test_new_dice_call_it_off_unless_a_budget_keeps_them_even(own_dice, die, purses):
    table = Friends()
    table.do("ada", "configure", rules={"dice_budget": 100, "own_dice": own_dice})
    table.do("ada", "loadout", dice=["plain"] * 6)
    table.agree().do("ada", "loadout", dice=["plain"] * 6)
    table.do("bo", "stir", entropy="ab" * 16)
    assert table.purses == (15, 15)
    table.do("ada", "loadout", dice=[die] + ["plain"] * 5)
    table.do("ada", "start")
    assert table.purses == purses


def test_the_host_can_neither_stall_it_nor_give_the_rivals_seat_away():
    table = Friends().agree()
    table.do("ada", "start")
    table.do("bo", "detach")
    table.watch("Cy")
    assert table.refused("ada", "give_seat", seat="bo", player="cy") == "for_a_stake"
    assert table.refused("ada", "pause", paused=True) == "for_a_stake"
    assert table.refused("ada", "configure", patient=True) == "for_a_stake"


def test_the_host_cannot_get_out_of_it():
    table = Friends().agree()
    table.do("ada", "start")
    table.play(lambda state: table.seats["ada"]["score"])
    assert table.refused("ada", "undo") == "cannot_undo"
    assert table.refused("ada", "wager", coins=0) == "wrong_phase"
    assert table.refused("ada", "remove", seat="bo") == "for_a_stake"
    assert table.refused("ada", "add_bot", level="master") == "for_a_stake"
    assert table.refused("ada", "configure", real_dice=True) == "for_a_stake"


def test_it_takes_two_people_with_the_coins():
    table = Friends()
    with pytest.raises(Refusal, match="21 coins, and you have 20"):
        table.wager("ada", 21)
    table.watch("Cy")
    assert table.wager("cy", 5) == "wrong_phase"
    assert table.refused("cy", "wager", coins=0) == "not_seated"
    table.do("ada", "configure", real_dice=True)
    assert table.wager("ada", 5) == "wrong_phase"
    assert table.purses == (20, 20)
