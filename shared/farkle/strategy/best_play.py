"""What the coach scores in a daily game, knowing no more of the dice to come than a player."""

from farkle.rules import FARKLE_PRESETS, SeededDice, new_game, play
from farkle.rules.ten_turns import PRESET, TEN_TURNS, numbered_by_turn
from farkle.strategy.bots import choose

_SEAT = "coach"


def best_play(seed: str) -> int:
    game, dice = new_game(FARKLE_PRESETS[PRESET].but(TEN_TURNS), [_SEAT]), SeededDice.mix(seed)
    while not game.winner:
        game = play(numbered_by_turn(game), choose(game, _SEAT, "master"), dice).game
    return game.scores[_SEAT]
