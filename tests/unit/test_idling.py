"""What keeps an idle tavern small and still. `benchmarks/idle.py` measures it."""

import subprocess
import sys
from types import SimpleNamespace

import pytest

from farkle.polling import seconds_to_next

LARGE = {"numpy", "aiohttp", "cryptography.hazmat", "pywebpush", "openskill", "textual"}
LARGE |= {"xlsxwriter", "python_calamine", "clevercsv", "dateutil"}  # for a club's files


@pytest.mark.parametrize(
    ("now", "interval", "pause"),
    [(100.1, 0.5, 0.4), (100.1, 1, 0.9), (100.6, 0.5, 0.4), (100.5, 0.5, 0.5), (99.999, 1, 1.001)],
)
def test_polls_fall_together_and_an_early_timer_polls_only_once(monkeypatch, now, interval, pause):
    monkeypatch.setattr("asyncio.get_running_loop", lambda: SimpleNamespace(time=lambda: now))
    assert seconds_to_next(interval) == pytest.approx(pause)


def test_no_service_loads_a_large_library_before_it_is_needed():
    services = "farkle_gateway.main, farkle_lobby.main, farkle_engine.main"
    listing = [sys.executable, "-c", f"import sys, {services}; print(*sys.modules)"]
    assert not LARGE & set(subprocess.check_output(listing, text=True).split())
