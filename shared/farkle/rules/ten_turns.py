"""Ten turns, the game alone for a high score, and the dice of its daily form."""

from collections.abc import Mapping
from dataclasses import replace

from farkle.rules.game import Game
from farkle.rules.ruleset import RuleValue

PRESET = "sprint"
TEN_TURNS: Mapping[str, RuleValue] = {"turns": 10, "opening_die": False}
THROWS_APART = 1000
_NO_BEARING_ALONE = ("opening_die", "seats", "seating", "turn_clock")


def is_ten_turns(preset: str, changes: Mapping[str, RuleValue]) -> bool:
    that_matter = {name: each for name, each in changes.items() if name not in _NO_BEARING_ALONE}
    return preset == PRESET and that_matter == {"turns": TEN_TURNS["turns"]}


def numbered_by_turn(game: Game) -> Game:
    """Before each move of a daily game. Turns number their throws from 0, 1000, 2000 and so on,
    so that a turn's dice are the same however the turns before it were played."""
    if game.turn is None or game.turn.dice:
        return game
    return replace(game, throws=game.player(game.turn.player).turns * THROWS_APART)
