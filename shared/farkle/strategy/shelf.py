"""Which rules have a model in memory. Asking does not load numpy."""

from functools import lru_cache
from typing import TYPE_CHECKING
from weakref import WeakValueDictionary

from farkle.rules import Rules

if TYPE_CHECKING:
    from farkle.strategy.model import Model

MODELS: "WeakValueDictionary[Rules, Model]" = WeakValueDictionary()
"""By essence. A model is here for as long as one of the bounded caches holds it."""


@lru_cache(maxsize=256)
def essence(rules: Rules) -> Rules:
    """The rules without those that have no bearing on a move."""
    return rules.but(seats=2, turn_clock=0, opening_die=False)
