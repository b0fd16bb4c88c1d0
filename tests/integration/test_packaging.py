"""The sdist makes a wheel, and the wheel a `farkle` that needs nothing of the checkout."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.hosting import Up, environment, game_in_play
from tests.support.player import play_until

ROOT = Path(__file__).parents[2]


def python(*arguments, **options):
    done = subprocess.run([sys.executable, *arguments], capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.timeout(600)
async def test_an_installed_wheel_serves_the_page_and_plays(tmp_path, monkeypatch, connect):
    site = tmp_path / "site"
    web = site / "farkle_gateway/web"
    python("-m", "build", "--no-isolation", "--outdir", tmp_path, ROOT)
    [wheel] = tmp_path.glob("*.whl")
    python("-m", "pip", "install", "--no-deps", "--no-index", "--target", site, wheel)
    monkeypatch.chdir(tmp_path)

    # PYTHONPATH comes before the editable install, which lends only the dependencies.
    env = environment(PYTHONPATH=site)
    where = python("-c", "import farkle_gateway; print(farkle_gateway.__file__)", env=env)
    assert where.startswith(str(site))
    odds = ["odds", "--preset", "rush", "--scores", "0,0", "--json"]
    assert '"exact": true' in python(site / "bin/farkle", *odds, env=env)

    with Up(tmp_path / "data", PYTHONPATH=site) as tavern:
        script = re.search(r'<script[^>]* src="\./(.*?)"', tavern.get("/").text)[1]
        assert tavern.get(f"/{script}").content == (web / script).read_bytes()
        await play_until(await game_in_play(connect, tavern.url))
