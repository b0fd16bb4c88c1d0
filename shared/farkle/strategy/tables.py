"""The solved tables that ship with the package. Nothing else in the strategy reads a file."""

from importlib.resources import files
from math import isqrt

import numpy as np

from farkle.rules import FARKLE_PRESETS, Rules
from farkle.strategy.shelf import essence
from farkle.strategy.throws import Floats

SOLVED = ("rush", "sprint", "marathon", "duel", "five_dice", "classic", "basic")
FOLDER = files("farkle.strategy") / "solved"

_NAMES = {essence(FARKLE_PRESETS[name]): name for name in SOLVED}
_CERTAIN = 2**32 - 1


def load(rules: Rules) -> Floats | None:
    """The table for these rules, whatever they are called, if there is one."""
    name = _NAMES.get(essence(rules))
    return decode((FOLDER / f"{name}.bin").read_bytes()) if name else None


def encode(table: Floats) -> bytes:
    """Row by row in fixed point, which unlike a float of its size is as fine near 1 as near 0."""
    return np.rint(table * _CERTAIN).astype("<u4").tobytes()


def decode(data: bytes) -> Floats:
    entries: Floats = np.frombuffer(data, "<u4") / _CERTAIN
    return entries.reshape(isqrt(len(entries)), -1)
