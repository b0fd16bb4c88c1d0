"""What a game of Ten turns does to its player's best scores and streak."""

from dataclasses import replace

from farkle.daily.diary import is_in_time
from farkle.players.profile import Profile
from farkle.protocol.internal.results import GameResult
from farkle.rules.ten_turns import is_ten_turns


def with_bests(profile: Profile, result: GameResult) -> Profile:
    """Only a game alone with the tavern's dice counts, so that one score compares with another."""
    if len(result.seats) > 1 or result.typed or not is_ten_turns(result.preset, result.rules or {}):
        return profile
    score = result.seats[0].score
    if day := result.daily:
        diary = profile.daily.with_result(day, result.game, score, result.ended)
        profile = replace(profile, daily=diary)
        if not is_in_time(day, result.ended):
            return profile
    return replace(profile, best_ten_turns=max(profile.best_ten_turns, score))
