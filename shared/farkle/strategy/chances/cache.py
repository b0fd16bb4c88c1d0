"""The models that are in memory. Looking here does not load numpy."""

from functools import lru_cache
from typing import Protocol

from farkle.rules import Rules

_MOST_BYTES = 192 * 2**20


class Weighed(Protocol):
    @property
    def nbytes(self) -> int: ...


@lru_cache(maxsize=2048)
def model_key(rules: Rules) -> Rules:
    """The rules without those that have no bearing on a move, so that more tables share a model."""
    budget = min(rules.dice_budget, 1)
    return rules.but(
        seats=2,
        turn_clock=0,
        opening_die=False,
        seating="ranked",
        dice_budget=budget,
        charms=False,
        own_dice=False,
    )


class ModelCache:
    """Over its budget, it drops arbitrary models.

    Tables move in rotation, so the least recently used model is the next one needed: dropping
    that would turn one model too many into a miss on every move.
    """

    def __init__(self, most_bytes: int = _MOST_BYTES) -> None:
        self._most_bytes = most_bytes
        self._models: dict[Rules, Weighed] = {}

    def get(self, rules: Rules) -> Weighed | None:
        return self._models.get(model_key(rules))

    def put(self, rules: Rules, model: Weighed) -> None:
        key = model_key(rules)
        others = self._models.copy()  # another thread may be adding one
        others.pop(key, None)
        excess = model.nbytes + sum(other.nbytes for other in others.values()) - self._most_bytes
        while excess > 0 and others:
            dropped = min(others, key=lambda other: hash((other, key)))
            excess -= others.pop(dropped).nbytes
            self._models.pop(dropped, None)
        self._models[key] = model


MODELS = ModelCache()
