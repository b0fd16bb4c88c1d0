"""Ratings for any number of players, by openskill's Plackett-Luce model."""

from collections import defaultdict
from functools import lru_cache
from statistics import fmean

Skill = tuple[float, float]
"""The estimate, and how uncertain it is."""

NEWCOMER: Skill = (25.0, 25.0 / 3.0)
_START, _SCALE = 1000, 40


@lru_cache(maxsize=1)  # in its first season, a club's two sets of standings ask the same
def after_game(skills: tuple[Skill, ...], places: tuple[int, ...]) -> list[Skill]:
    """Players who tie take each of their places in turn, and get the mean.

    The model's own rule divides a tie's gain among them, which can leave less than the next place.
    """
    from openskill.models import PlackettLuce  # late, to keep an idle tavern small

    model = PlackettLuce(mu=NEWCOMER[0], sigma=NEWCOMER[1])
    players = list(zip(places, skills, strict=True))
    ties: dict[int, list[Skill]] = defaultdict(list)
    for place, skill in sorted(players):
        ties[place].append(skill)
    outcomes: dict[tuple[int, Skill], list[Skill]] = defaultdict(list)
    for turn in range(max(map(len, ties.values()))):
        order = [
            (place, tie[(at + turn) % len(tie)])
            for place, tie in ties.items()
            for at in range(len(tie))
        ]
        rated = model.rate([[model.rating(*skill)] for _, skill in order])
        for (place, skill), (after,) in zip(order, rated, strict=True):
            if turn < len(ties[place]):
                outcomes[place, skill].append((after.mu, after.sigma))
    return [_mean(outcomes[player]) for player in players]


def shown(skill: Skill) -> int:
    return round(_START + _SCALE * (skill[0] - NEWCOMER[0]))


def _mean(skills: list[Skill]) -> Skill:
    if len(skills) == 1:
        return skills[0]
    return fmean(each[0] for each in skills), fmean(each[1] for each in skills)
