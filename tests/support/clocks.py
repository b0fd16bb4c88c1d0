"""Real processes whose wall clock is wrong, by libfaketime."""

import platform
from pathlib import Path

import pytest

from farkle_cli.host.storage.programs import fetch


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


def _preloaded():
    if (platform.system(), platform.machine()) != ("Linux", "x86_64"):
        pytest.skip("conda-forge builds libfaketime for Linux on x86-64 only")
    folder = fetch("faketime", "libfaketime").parent.parent
    return {
        "LD_PRELOAD": folder / "lib/faketime/libfaketimeMT.so.1",
        "DONT_FAKE_MONOTONIC": 1,
        "PYTHONPATH": Path(__file__).with_name("under_faketime"),
    }
