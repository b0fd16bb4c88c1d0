"""What each kind of charm does in a game."""

import random
from dataclasses import replace

import pytest

from farkle.rules import (
    CHARMS,
    LOADED,
    BadRules,
    Bank,
    GiveUp,
    IllegalKeep,
    Refusal,
    Roll,
    ScriptedDice,
    SeededDice,
    UseCharm,
    as_dice,
    cautious_move,
    loadout_of,
    new_game,
    options,
    play,
)
from farkle.rules.charms.charm import Effect
from farkle.rules.events import Banked, Charmed, Farkled, Rolled
from farkle.rules.refusals import CannotCharm

RULES = LOADED.but(charms=True, opening_die=False)
FARKLE = "223346"


class Table:
    """Ada wears the charm, and has made the first throw."""

    def __init__(self, charm, *throws, bo=None, dice=(), **rules):
        worn = {"ada": CHARMS[charm].charm} | ({"bo": CHARMS[bo].charm} if bo else {})
        loadouts = {"ada": loadout_of(dice)}
        self.game = new_game(RULES.but(rules), ["ada", "bo"], loadouts=loadouts, charms=worn)
        self.dice = ScriptedDice(*throws)
        if throws:
            self.do(Roll("ada"))

    def do(self, move):
        self.game, self.events = play(self.game, move, self.dice)
        return self.events

    @property
    def keeps(self):
        return {option.keep: option.points for option in options(self.game)}


def test_the_catalogue_covers_every_effect():
    assert {charm.effect for charm in CHARMS.values()} == set(Effect.__args__)
    assert all(charm.is_sound and charm.price > 0 for charm in CHARMS.values())


def test_a_head_start_is_a_share_of_the_target():
    assert Table("amber_horseshoe").game.scores == {"ada": 800, "bo": 0}
    assert Table("clay_horseshoe", target=1500).game.scores["ada"] == 50


def test_a_line_of_ones_own_is_nobody_elses():
    table = Table("copper_key", "456226", "456226")
    assert table.keeps[4, 5, 6] == CHARMS["copper_key"].points
    table.do(Bank("ada", "456"))
    table.do(Roll("bo"))
    assert table.keeps == {(5,): 50}


def test_a_joker_can_stand_in_such_a_line():
    table = Table("clay_key", "j32446", dice=["jester", *["plain"] * 5])
    assert table.keeps[as_dice("j3")] == CHARMS["clay_key"].points


def test_a_triple_is_worth_more_whatever_the_house_pays():
    assert Table("clay_acorn", "666234").keeps[6, 6, 6] == 900
    assert Table("copper_acorn", "111234", three_ones=300).keeps[1, 1, 1] == 450


def test_a_ward_foils_only_its_own_strength():
    assert Table("amber_horseshoe", bo="amber_eye").game.scores["ada"] == 0
    assert Table("amber_horseshoe", bo="clay_eye").game.scores["ada"] == 800
    assert Table("clay_cat", FARKLE, bo="clay_eye").events[-1] == Farkled("ada", 0)
    assert (3, 5) not in Table("clay_key", "352246", bo="clay_eye").keeps


def test_chosen_dice_are_thrown_again_and_the_others_lie():
    table = Table("copper_feather", "122346", "22")
    with pytest.raises(CannotCharm, match="1 to 2 dice"):
        table.do(UseCharm("ada", places=[3, 4, 5]))
    _, rolled = table.do(UseCharm("ada", places=[5, 3]))
    assert (rolled.dice, rolled.places, table.game.turn.dice) == ((2, 2), (3, 5), as_dice("122242"))
    with pytest.raises(CannotCharm, match="used up"):
        table.do(UseCharm("ada", places=[4]))


def test_a_die_is_turned_without_a_throw():
    table = Table("clay_thimble", FARKLE)
    table.do(UseCharm("ada", places=[5]))
    assert (table.keeps, table.game.throws) == ({(3, 3, 3): 300}, 1)


def test_a_throw_that_the_charm_could_not_save_is_a_farkle_at_once():
    table = Table("clay_thimble", "111546", "24")
    assert table.do(Roll("ada", "1115"))[-1] == Farkled("ada", 1050)


def test_a_throw_with_nothing_to_keep_waits_for_the_charm_or_for_giving_up():
    table = Table("copper_cat", FARKLE, FARKLE)
    with pytest.raises(IllegalKeep, match="give the turn up"):
        table.do(Roll("ada"))
    assert [type(event) for event in table.do(UseCharm("ada"))] == [Charmed, Rolled]
    assert cautious_move(table.game, "ada") == GiveUp("ada")
    assert table.do(GiveUp("ada")) == (Farkled("ada", 0),)
    assert table.game.player("ada").uses == 1


def test_a_scoring_throw_is_neither_made_again_nor_given_up():
    for move in (UseCharm("ada"), GiveUp("ada")):
        with pytest.raises(Refusal, match="nothing to keep"):
            Table("clay_cat", "123346").do(move)


def test_one_keep_counts_double():
    table = Table("copper_mirror", "555234", "123")
    table.do(UseCharm("ada"))
    with pytest.raises(CannotCharm, match="already"):
        table.do(UseCharm("ada"))
    table.do(Roll("ada", "555"))
    assert table.do(Bank("ada", "1"))[-1] == Banked("ada", 1100, 1100)


@pytest.mark.parametrize(("charm", "points"), [("clay", 650), ("copper", 800), ("amber", 1100)])
def test_a_bonus_is_rounded_down(charm, points):
    table = Table(f"{charm}_purse", "123455", piggyback=True)
    assert table.do(UseCharm("ada", "123455"))[-1] == Banked("ada", points, points)
    assert table.game.turn.offer.points == 550


def test_charms_need_their_rule_and_cannot_be_played_to_an_exact_target():
    with pytest.raises(CannotCharm):
        Table("clay_cat", charms=False)
    with pytest.raises(BadRules, match="exact"):
        RULES.but(exact=True)


@pytest.mark.parametrize("charm", CHARMS)
def test_whatever_is_tried_no_refusal_depends_on_the_dice_to_come_and_no_throw_repeats(charm):
    chance = random.Random(charm)
    game, numbers = Table(charm, target=2000, last_die_tries=2, opening=300).game, []

    class Watched(SeededDice):
        def loaded(self, throw, dice):
            numbers.append(throw)
            return SeededDice.loaded(self, throw, dice)

    while game.turn:
        seat, count = game.turn.player, len(game.turn.dice)
        keep = chance.choice([option.keep for option in options(game)] or [()])
        places = chance.sample(range(6), chance.randint(0, min(count, 3)))
        moves = [Roll(seat, keep), Bank(seat, keep), GiveUp(seat), UseCharm(seat, keep)]
        move = chance.choice([*moves, replace(moves[-1], keep=(), places=places)])
        thrown = len(numbers)
        try:
            game = play(game, move, Watched.mix(charm)).game
        except Refusal:
            assert len(numbers) == thrown
    assert numbers == list(range(game.throws))
