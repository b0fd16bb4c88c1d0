"""What a bank, a farkle or a correction does to one player."""

from dataclasses import replace

from farkle.rules.game import Player
from farkle.rules.ruleset import Rules

FARKLES_PUNISHED = 3


def after_bank(player: Player, points: int) -> Player:
    return replace(player, score=player.score + points, opened=True, farkles=0)


def after_farkle(player: Player, rules: Rules) -> Player:
    if not rules.farkle_penalty:
        return player
    farkles = player.farkles + 1
    if farkles < FARKLES_PUNISHED and not rules.every_farkle:
        return replace(player, farkles=farkles)
    score = player.score - rules.farkle_penalty
    score = max(score, 0) if rules.floor else score
    return replace(
        player,
        score=score,
        opened=player.opened and not must_open_again(score, rules),
        farkles=farkles if rules.penalty_repeats and not rules.every_farkle else 0,
    )


def after_setting(player: Player, score: int, rules: Rules) -> Player:
    """A total above 0 counts as opened, and 0 as not."""
    opened = score > 0 or (score < 0 and player.opened and not must_open_again(score, rules))
    return replace(player, score=score, opened=opened)


def must_open_again(score: int, rules: Rules) -> bool:
    return rules.reopen and rules.opening > 0 and score <= 0
