"""Seeded games between strategies, played through the real rules."""

from collections.abc import Iterator, Sequence
from math import sqrt
from statistics import NormalDist
from typing import Literal

from farkle.protocol.commands import BotLevel
from farkle.rules import Bank, Game, Roll, Rules, SeededDice, TurnMove, new_game, options, play
from farkle.strategy import choose

Strategy = BotLevel | Literal["bank at 300"]
Z95 = NormalDist().inv_cdf(0.975)


def move_of(strategy: Strategy, game: Game, seat: str) -> TurnMove:
    if strategy != "bank at 300":
        return choose(game, seat, strategy)
    if not game.turn or not game.turn.dice:
        return Roll(seat)
    everything = options(game)[-1]
    enough = everything.can_bank and game.turn.points + everything.points >= 300
    return (Bank if enough else Roll)(seat, everything.keep)


def moments(rules: Rules, seats: Sequence[Strategy], seed: str) -> Iterator[Game]:
    """A game before each move, and at its end. Seats are "0", "1"... and "0" starts."""
    game = new_game(rules.but(opening_die=False), map(str, range(len(seats))), len(seats) == 1)
    dice = SeededDice.mix(seed)
    while not game.winner:
        yield game
        seat = game.waiting_for[0]
        game = play(game, move_of(seats[int(seat)], game, seat), dice).game
    yield game


def winner(rules: Rules, seats: Sequence[Strategy], seed: str) -> int:
    *_, end = moments(rules, seats, seed)
    assert end.winner
    return int(end.winner)


def share(wins: int, games: int) -> str:
    """With the half-width of its 95% confidence interval."""
    rate = wins / games
    return f"{rate:.1%} ± {100 * Z95 * sqrt(rate * (1 - rate) / games):.1f}"
