"""Files that nothing here can run are at least read by the programs that know them."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.paths import ROOT


def complaints(*command):
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    return done.returncode, done.stdout + done.stderr


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="this system has no systemd")
def test_systemd_accepts_the_unit(tmp_path):
    text = (ROOT / "deploy/systemd/farkle.service").read_text()
    unit = tmp_path / "farkle.service"
    unit.write_text(text.replace("/opt/farkle/bin", str(Path(sys.executable).parent)))
    status, said = complaints("systemd-analyze", "verify", unit)
    # A misspelt key is only a warning, and the machine's other units may earn some too.
    assert (status, [line for line in said.splitlines() if "farkle" in line]) == (0, [])


def test_the_unit_may_write_to_all_of_its_cache():
    """py-rattler makes a folder of its own there, beside ours."""
    words = (ROOT / "deploy/systemd/farkle.service").read_text().split()
    unit = dict(word.split("=", 1) for word in words if "=" in word)
    assert unit["XDG_CACHE_HOME"] == f"%C/{unit['CacheDirectory']}"


def test_actionlint_accepts_the_workflows():
    assert shutil.which("actionlint"), "actionlint is missing; `make test` fetches it"
    workflows = list(ROOT.glob(".github/workflows/*.yml"))
    assert workflows
    assert complaints("actionlint", *workflows) == (0, "")
