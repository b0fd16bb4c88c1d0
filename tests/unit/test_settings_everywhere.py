"""A new setting must reach Compose and the manual."""

import re

import pytest

from farkle.settings import Settings
from tests.support.paths import ROOT

VARIABLES = {f"FARKLE_{name.upper()}" for name in Settings.model_fields}


@pytest.mark.parametrize(
    ("file", "pattern", "exempt"),
    [
        pytest.param("docker-compose.yml", r"(FARKLE_\w+):", {"FARKLE_DATA"}, id="a volume there"),
        pytest.param("docs/hosting/starting.md", r"\| `(FARKLE_\w+)`", set(), id="the manual"),
    ],
)
def test_every_setting_is_named(file, pattern, exempt):
    assert VARIABLES - set(re.findall(pattern, (ROOT / file).read_text())) == exempt
