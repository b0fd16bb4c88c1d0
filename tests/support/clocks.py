"""Real processes whose wall clock is wrong, by libfaketime."""

import os
import shutil
import subprocess
import sys
from functools import cache

import pytest


def shifted(days):
    """The variables for a process that is so many days ahead."""
    return _preloaded() | {"FAKETIME": f"{days:+}d"}


class MachineClock:
    """One that can be set while the processes with its `variables` run."""

    def __init__(self, file):
        self._file = file
        self.variables = _preloaded() | {"FAKETIME_TIMESTAMP_FILE": file, "FAKETIME_NO_CACHE": 1}
        self.set(days=0)

    def set(self, days):
        (draft := self._file.with_suffix(".new")).write_text(f"{days:+}d\n")
        draft.replace(self._file)


@cache
def _preloaded():
    if sys.platform != "linux" or not shutil.which("faketime"):
        give_up = pytest.fail if os.environ.get("FARKLE_ALL_BROWSERS") else pytest.skip
        give_up("needs Linux and its faketime package")
    library = subprocess.check_output(
        ["faketime", "-m", "now", "printenv", "LD_PRELOAD"], text=True
    )
    return {"LD_PRELOAD": library.strip(), "FAKETIME_DONT_FAKE_MONOTONIC": 1}
