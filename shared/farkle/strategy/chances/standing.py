"""All that matters about a game at the start of a turn, seen from the player to move."""

from typing import NamedTuple

from farkle.rules import Charm, Game, Player, Rules
from farkle.rules.dice import Odds
from farkle.rules.totals import FARKLES_PUNISHED, after_farkle
from farkle.strategy.chances.cache import model_key


class Seat(NamedTuple):
    score: int
    opened: bool
    farkles: int
    loadout: tuple[Odds, ...] = ()
    charm: Charm | None = None
    uses: int = 0

    def farkled(self, rules: Rules) -> "Seat":
        after = after_farkle(
            Player("", self.score, opened=self.opened, farkles=self.farkles), rules
        )
        farkles = min(after.farkles, FARKLES_PUNISHED - 1)
        return self._replace(score=after.score, opened=after.opened, farkles=farkles)


class Standing(NamedTuple):
    rules: Rules
    seats: tuple[Seat, ...]
    """Those still in, clockwise from the player to move."""
    owed: int | None
    """In the last round, how many have a turn after this one."""
    turns_left: tuple[int, ...] = ()
    """Under `turns`, by seat. The mover's include the present one."""

    def with_a_use_fewer(self) -> "Standing":
        mover, *others = self.seats
        return self._replace(seats=(mover._replace(uses=mover.uses - 1), *others))


def clockwise(game: Game) -> tuple[str, ...]:
    """The ids of those still in, from the player to move."""
    assert game.turn
    return (game.turn.player, *game.after(game.turn.player))


def standing_of(game: Game) -> Standing:
    rules = game.rules
    seats = tuple(
        Seat(
            player.score,
            player.opened or not rules.opening,
            min(player.farkles, FARKLES_PUNISHED - 1),
            tuple(die.odds for die in player.loadout),
            player.working_charm,
            player.uses,
        )
        for player in map(game.player, clockwise(game))
    )
    owed = len(game.last_turns) - 1 if game.reached else None
    left = tuple(rules.turns - game.player(seat).turns for seat in clockwise(game))
    return Standing(model_key(rules), seats, owed, left if rules.turns else ())
