"""The manual's listings, taken out to be run."""

import re
import subprocess
import sys

from tests.support.paths import DOCS

FAIR_DICE = (DOCS / "programming/fair-dice.md").read_text("utf-8")


def listing(page, language):
    return re.search(rf"(?s)```{language}\n(.*?)```", page)[1]


def run(*arguments):
    return subprocess.run([sys.executable, *arguments], capture_output=True, text=True)
