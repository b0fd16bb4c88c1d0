"""Where the models of the rules in use are kept. Asking what is on it does not load numpy."""

from collections import OrderedDict
from collections.abc import Callable
from functools import lru_cache
from threading import Lock
from typing import TYPE_CHECKING

from farkle.rules import Rules

if TYPE_CHECKING:
    from farkle.strategy.model import Model


@lru_cache(maxsize=256)
def essence(rules: Rules) -> Rules:
    """The rules without those that have no bearing on a move."""
    return rules.but(seats=2, turn_clock=0, opening_die=False)


class Shelf:
    """Holds the most recently used. Building holds no lock, so it never delays another thread."""

    def __init__(self, room: int) -> None:
        self._room = room
        self._models: OrderedDict[Rules, Model] = OrderedDict()
        self._lock = Lock()

    def __contains__(self, rules: Rules) -> bool:
        with self._lock:
            return rules in self._models

    def get(self, rules: Rules, build: "Callable[[Rules], Model]") -> "Model":
        with self._lock:
            if rules in self._models:
                self._models.move_to_end(rules)
                return self._models[rules]
        model = build(rules)
        with self._lock:
            self._models[rules] = model
            if len(self._models) > self._room:
                self._models.popitem(last=False)
        return model


MODELS = Shelf(48)
