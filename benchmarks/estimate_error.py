"""Measures how far the estimated cost of a decision may be out, for `chances/error.py`.

Where a game is solved, the estimate is held against the table. Elsewhere it is held against a
deeper look, which plays the next turn out too. That finds only a share of the error, so it is
scaled up by the share that it finds in the solved games.
"""

import argparse
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import count, islice

import numpy as np

from benchmarks.bot_games import moments
from farkle.rules import FARKLE_PRESETS, SPRINT, ZILCH, Game, Rules, Turn
from farkle.rules.lines import POINT
from farkle.rules.turn import credit, farkle
from farkle.strategy.advice import Outlooks, advise, cost_of, rate
from farkle.strategy.chances import tables
from farkle.strategy.chances.cache import MODELS, model_key
from farkle.strategy.chances.error import kind_of
from farkle.strategy.chances.model import Model, model_for
from farkle.strategy.chances.standing import Standing, clockwise, standing_of
from farkle.strategy.outlook import Outlook, goal_of
from farkle.strategy.turns.throws import Floats, Ints

SOLVED = ("rush", "sprint", "five_dice", "classic")
UNSOLVED = {
    "zilch": (ZILCH, 2),
    "confirm, extend_triples": (SPRINT.but(confirm=True, extend_triples=True), 2),
    "one_last_throw": (SPRINT.but(one_last_throw=True), 2),
    "every_farkle, reopen": (
        SPRINT.but(every_farkle=True, farkle_penalty=200, reopen=True, opening=500),
        2,
    ),
    "piggyback": (SPRINT.but(piggyback=True), 2),
    "sprint, 4 seats": (SPRINT, 4),
    "turns": (SPRINT.but(turns=5), 2),
    "turns, 3 seats": (SPRINT.but(turns=5), 3),
    "alone to the target": (SPRINT, 1),
}
_CLOSE = 0.05
"""A move that costs more than this is wrong whatever the error."""
_DEEP_ROWS = 40

Reference = Callable[[Game], Outlook]


class DeeperLook:
    """Values each ending of a turn by playing the next one out, up to 2000 points."""

    def __init__(self, game: Game) -> None:
        assert game.turn
        self._game, self._turn = game, Turn(game.turn.player)
        self._usual = goal_of(model_for(game.rules), standing_of(game))

    def is_exact(self, standing: Standing) -> bool:
        return False

    def after_instant_win(self, standing: Standing) -> float:
        return self._usual.after_instant_win(standing)

    def after_farkle(self, standing: Standing) -> float:
        return self._worth(farkle(self._game, self._turn).game)

    def after_bank(self, standing: Standing, points: Ints) -> Floats:
        usual = self._usual.after_bank(standing, points)
        banks = (credit(self._game, self._turn.player, row * POINT) for row in range(_DEEP_ROWS))
        shifts = [self._worth(bank.game) for bank in banks] - usual[:_DEEP_ROWS].max(axis=1)
        shifted: Floats = usual + shifts.take(points, mode="clip")[:, None]
        return shifted if len(standing.seats) == 1 else shifted.clip(0, 1)

    def _worth(self, game: Game) -> float:
        me = self._turn.player
        if len(game.players) == 1:
            return -1 - (0 if game.winner else advise(game).turns or 0)
        if game.winner or game.player(me).out:
            return float(game.winner == me)
        return advise(game).chances[clockwise(game).index(me)]


def deeper(game: Game) -> Outlook:
    return Outlook(model_for(game.rules), standing_of(game), 0, DeeperLook(game))


def by_table(solved: Model, game: Game) -> Outlook:
    return Outlook(solved, standing_of(game), 0)


def _always(outlook: Outlook) -> Outlooks:
    return lambda standing, points: outlook


def errors(rules: Rules, seats: int, turns: int, reference: Reference) -> list[float]:
    """Of every close move's cost, in so many turns between masters."""
    found = []
    for start, throws in islice(_turns(rules, seats), turns):
        outlooks = _always(reference(start))
        for game in throws:
            truth = {(move.keep, move.then): move for move in rate(game, outlooks)}
            best, *others = rate(game)
            for move in others:
                true_cost = cost_of(truth[move.keep, move.then], truth[best.keep, best.then])
                if min(true_cost, cost := cost_of(move, best)) < _CLOSE:
                    found.append(abs(cost - true_cost))
    return found


def _turns(rules: Rules, seats: int) -> Iterator[tuple[Game, list[Game]]]:
    for number in count():
        throws: list[Game] = []
        for game in moments(rules, ["master"] * seats, f"error {number}"):
            if game.turn and game.turn.dice:
                throws += [game] * (game.turn.points < 5000)
            elif throws:
                yield replace(throws[0], turn=Turn(throws[0].waiting_for[0])), throws
                throws = []


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=120, help="for each set of rules")
    turns = parser.parse_args().turns
    true, seen = [], []
    for name in SOLVED:
        rules = model_key(FARKLE_PRESETS[name])
        MODELS.put(rules, Model(rules, None))
        true += errors(rules, 2, turns, partial(by_table, Model(rules, tables.load(rules))))
        seen += errors(rules, 2, turns, deeper)
    scale = max(np.quantile(true, 0.99) / np.quantile(seen, 0.99), 1)
    print(
        f"solved games (two): {np.quantile(true, 0.99):.4f}; a deeper look is scaled by {scale:.2f}"
    )
    for name, (rules, seats) in UNSOLVED.items():
        found = errors(rules, seats, turns, deeper)
        kind = kind_of(standing_of(next(_turns(rules, seats))[0]))
        print(
            f"{name} ({kind}): {scale * np.quantile(found, 0.99):.4f} of {len(found)}", flush=True
        )


if __name__ == "__main__":
    main()
