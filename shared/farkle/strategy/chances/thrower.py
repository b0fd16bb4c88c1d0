"""What a player can do with one set of dice, whoever they play against."""

from functools import cached_property, lru_cache

from farkle.rules import Rules
from farkle.rules.dice import PLAIN
from farkle.strategy.chances.race import Pace
from farkle.strategy.turns.carry import carries_under
from farkle.strategy.turns.loaded_throws import LoadedThrows
from farkle.strategy.turns.solo import Greed, Reach, units
from farkle.strategy.turns.throws import AnyThrows, Hand, Throws

_PAST_THE_TARGET = 160
"""How far beyond the target a loaded turn is followed, for a last round: 8000 points."""
_LEAST_GREED = 100
"""However near the target is, a loaded pace counts on turns of up to 5000 points."""


class Thrower:
    """Its answers never change, so threads share it."""

    def __init__(self, rules: Rules, loadout: Hand = ()) -> None:
        self._rules, self._loadout = rules, loadout
        self.throws = throws = _throws(rules, loadout)
        farthest = greediest = None
        if loadout:
            ends_there = rules.ending == "first" and not rules.farkle_penalty
            farthest = int(units(rules.target)) + (0 if ends_there else _PAST_THE_TARGET)
            # Each row costs a millisecond, and a table's first hint needs every seat's loadout.
            greediest = max(int(units(max(rules.target, rules.opening))), _LEAST_GREED)
        self.reach = Reach(rules, throws, farthest)
        self.pace = Pace(rules, self.reach, self._greed(greediest) if loadout else self.greed)

    @cached_property
    def greed(self) -> dict[bool, Greed]:
        """By whether the player has opened."""
        return self._greed(None)

    @cached_property
    def last_throw(self) -> Reach:
        """Under `one_last_throw`, which has no second try and nothing to confirm or extend."""
        rules = self._rules.but(
            last_die_tries=1, confirm=False, confirm_straights=False, extend_triples=False
        )
        throws = _throws(rules, self._loadout)
        return Reach(rules, throws, throws.longest + 1, one_throw=True)

    def _greed(self, at_most: int | None) -> dict[bool, Greed]:
        rules, throws = self._rules, self.throws
        opened = Greed(rules, throws, True, at_most)
        unopened = Greed(rules, throws, False, at_most) if rules.opening else opened
        return {True: opened, False: unopened}


def _throws(rules: Rules, loadout: Hand) -> AnyThrows:
    if loadout or len(carries_under(rules)) > 1:
        return LoadedThrows(rules, loadout or (PLAIN.odds,) * rules.dice)
    return Throws(rules)


def is_plain(hand: Hand) -> bool:
    return all(odds == PLAIN.odds for odds in hand)


@lru_cache(maxsize=128)
def loaded_thrower(rules: Rules, loadout: Hand) -> Thrower:
    """Up to a megabyte each. Sort `loadout`, so that every order of it shares one."""
    return Thrower(rules, loadout)
