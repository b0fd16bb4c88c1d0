"""How often a sound player beats each regular: python benchmarks/regulars.py [GAMES] [--by-rules]

The games of one pairing are played side by side in arrays, with the regulars' own temperaments.
With --by-rules they go one at a time through `farkle.rules` instead, which is slow, as a check.
"""

import sys
from collections import Counter
from collections.abc import Sequence

import numpy as np

from farkle import strategy
from farkle.protocol.road import Regular
from farkle.road.cast import REGULARS, rules_at
from farkle.road.temperaments import (
    SOUND,
    TEMPERAMENTS,
    Keeps,
    Numbers,
    Temperament,
    decide,
    move_by,
)
from farkle.rules import CHARMS, Charm, Rules, SeededDice, new_game, play
from farkle.rules.catalogue import loadout_of
from farkle.rules.lines import POINT
from farkle.strategy.chances.model import model_for
from farkle.strategy.charms.reserve import Reserve
from farkle.strategy.keeping import hand_of
from farkle.strategy.turns.throws import Ints

PLAIN_DICE = ("plain",) * 6
NO_CHARM = Charm(id="", effect="head_start", strength=1)


class Side:
    """One player's turns, in many games at once. A column stands for the dice in hand."""

    def __init__(
        self, rules: Rules, kinds: Sequence[str], temperament: Temperament, charm: str | None
    ) -> None:
        self.target, self.temperament = rules.target, temperament
        self.charm = CHARMS[charm].charm if charm else NO_CHARM
        if self.charm.dice or self.charm.effect == "ward":
            raise NotImplementedError("This charm is played only with --by-rules.")
        thrower = model_for(rules).thrower(hand_of(loadout_of(kinds)), self.charm)
        self.pays = Reserve(self.charm, thrower.pace.mean_turn).pays
        self.throws = throws = thrower.throws
        columns = range(throws.columns)
        self.odds = [np.cumsum(throws.spread(one)) for one in np.eye(throws.columns)]
        choices = np.split(throws.choices, throws.starts[1:])
        widest = max(map(len, choices))
        self.choices = np.array([np.resize(each, widest) for each in choices])
        points = np.arange(
            4 * rules.target // POINT + 2 * throws.longest
        )  # Silas throws past a win
        self.means = np.column_stack([thrower.greed[True].roll(points, at) for at in columns])

    def turns(self, own: Ints, rival: Ints, uses: Ints, random: np.random.Generator) -> Ints:
        """What each game's turn banks. A charm is used as in `thumb.py`, and taken from `uses`."""
        sizes, width = self.throws.sizes, self.throws.columns
        banked, games = np.zeros_like(own), np.arange(len(own))
        points, column = np.zeros_like(own), np.full(len(own), width - 1)

        def used(effect: str, gain: Numbers, on_top_of: Ints, wanted: Numbers) -> Numbers:
            pays = self.pays(uses[games], self.target - own[games] - on_top_of, gain)
            now = (self.charm.effect == effect) & (uses[games] > 0) & wanted & pays
            uses[games] -= now
            return now

        while len(games):
            kind, mean = self._throw(column, random), self.means[points, column] * POINT
            while (
                again := used("second_chance", mean, 0 * points, kind >= len(self.choices))
            ).any():
                kind[again] = self._throw(column[again], random)
            scores = kind < len(self.choices)
            games, points, column, kind = (each[scores] for each in (games, points, column, kind))
            gains, columns = np.divmod(self.choices[kind], width)
            most = gains.max(axis=1, initial=0) * POINT
            gains <<= used("double", most, points * POINT + most, most > 0)[:, None]
            reached, thrown, left = points[:, None] + gains, sizes[column, None], sizes[columns]
            kept = np.where(columns == width - 1, thrown, thrown - left)
            keeps = Keeps(reached * POINT, kept, left, self.means[reached, columns] * POINT)
            lead, needs = own[games] - rival[games], self.target - own[games]
            banks, liked = decide(self.temperament, keeps, lead, needs)
            most = keeps.points.max(axis=1)
            bonus = most * self.charm.percent // 100 // POINT * POINT
            richer = used("bonus", bonus, most, (bonus > 0) & (banks | (most + bonus >= needs)))
            banks = banks | richer
            banked[games[banks]] = (most + bonus * richer)[banks]
            onward = np.flatnonzero(~banks), liked[~banks]
            games, points, column = games[~banks], reached[onward], columns[onward]
        return banked

    def at_the_start(self, games: int) -> tuple[Ints, Ints]:
        """The score, and the charm's uses."""
        head_start = self.charm.share_of(self.target) * (self.charm.effect == "head_start")
        return np.full(games, head_start), np.full(games, self.charm.uses)

    def _throw(self, column: Ints, random: np.random.Generator) -> Ints:
        """The kind of each throw. A farkle is one past the last kind."""
        kind, luck = np.empty_like(column), random.random(len(column))
        for each in np.unique(column):
            kind[column == each] = np.searchsorted(self.odds[each], luck[column == each], "right")
        return kind


def wins_of_starter(first: Side, second: Side, games: int, random: np.random.Generator) -> int:
    sides, wins, mover = (first, second), [0, 0], 0
    (own, uses), (rival, their_uses) = first.at_the_start(games), second.at_the_start(games)
    while len(own):
        own = own + sides[mover].turns(own, rival, uses, random)
        going = own < first.target
        wins[mover] += int((~going).sum())
        own, rival, mover = rival[going], own[going], 1 - mover
        uses, their_uses = their_uses[going], uses[going]
    return wins[0]


def share_won(
    regular: Regular, kinds: Sequence[str], games: int, charm: str | None = None
) -> float:
    """Each side starts half of the games."""
    rules, random, half = rules_at(regular), np.random.default_rng(1), games // 2
    player = Side(rules, kinds, SOUND, charm)
    house = Side(rules, regular.loadout, TEMPERAMENTS[regular.temperament], regular.charm)
    won = wins_of_starter(player, house, half, random)
    return (won + half - wins_of_starter(house, player, half, random)) / (2 * half)


def share_won_by_rules(
    regular: Regular, kinds: Sequence[str], games: int, charm: str | None = None
) -> float:
    temperaments = {"player": SOUND, "house": TEMPERAMENTS[regular.temperament]}
    loadouts = {"player": loadout_of(kinds), "house": loadout_of(regular.loadout)}
    worn = {"player": charm, "house": regular.charm}
    charms = {seat: CHARMS[id].charm for seat, id in worn.items() if id}
    won = 0
    for number in range(games):
        game = new_game(rules_at(regular).but(charms=True), temperaments, False, loadouts, charms)
        dice = SeededDice.mix(regular.id, [str(number)])
        while not game.winner:
            seat = game.waiting_for[0]
            game = play(game, move_by(temperaments[seat], game, seat), dice).game
        won += game.winner == "player"
    return won / games


def main(games: int, by_rules: bool) -> None:
    measure = share_won_by_rules if by_rules else share_won
    owned: Counter[str] = Counter()
    charm = None
    print(f"{games} games each\n| regular | with the prizes so far | with plain dice |")
    for regular in REGULARS.values():
        best = strategy.best_loadout(rules_at(regular).but(dice_budget=1000), owned).dice
        shares = [
            f"{measure(regular, best, games, charm):.1%}",
            f"{measure(regular, PLAIN_DICE, games):.1%}",
        ]
        print("|", " | ".join([regular.name, *shares]), "|", ",".join(best), flush=True)
        owned.update(regular.prize)
        charm = regular.charm


if __name__ == "__main__":
    numbers = [int(word) for word in sys.argv[1:] if word.isdecimal()]
    main(numbers[0] if numbers else 20_000, "--by-rules" in sys.argv)
