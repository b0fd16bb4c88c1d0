"""The examples in the manual and in the package run as written."""

import doctest
import importlib
import re

import pytest

from farkle.rules import FARKLE_PRESETS, SPRINT
from farkle.rules.ruleset import RULE_NAMES
from tests.support.paths import DOCS, ROOT

PACKAGES = ROOT / "shared"
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def with_examples(paths):
    return [path for path in sorted(paths) if ">>> " in path.read_text("utf-8")]


@pytest.mark.parametrize(
    "page", with_examples([ROOT / "README.md", *DOCS.rglob("*.md")]), ids=lambda p: p.name
)
def test_the_examples_on_a_page(page):
    # To doctest, a closing fence would be part of the expected output.
    text = re.sub(r"(?m)^ *```.*$", "", page.read_text("utf-8"))
    examples = doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0)
    failed, attempted = doctest.DocTestRunner(optionflags=FLAGS).run(examples)
    assert attempted
    assert not failed


@pytest.mark.parametrize(
    "module",
    [
        ".".join(path.relative_to(PACKAGES).with_suffix("").parts).removesuffix(".__init__")
        for path in with_examples(PACKAGES.rglob("*.py"))
    ],
)
def test_the_examples_in_a_module(module):
    failed, attempted = doctest.testmod(importlib.import_module(module), optionflags=FLAGS)
    assert attempted
    assert not failed


def rules_table(heading):
    """The rows under a heading of the rules page, by their first cell."""
    section = (DOCS / "playing/rules.md").read_text("utf-8").split(f"## {heading}\n")[1]
    table = re.search(r"(?m)(^\|.*\n)+", section)[0]
    rows = [[cell.strip("` ") for cell in row.split("|")[1:-1]] for row in table.splitlines()]
    return {first: rest for first, *rest in rows if first != "---"}


def test_the_rules_page_lists_every_house_rule():
    assert list(rules_table("House rules")) == ["rule", *RULE_NAMES]


def test_the_rules_page_gives_the_presets_as_they_are():
    table = rules_table("The other presets")
    for column, preset in enumerate(table.pop("rule")):
        rules = FARKLE_PRESETS[preset]
        assert rules.changes_from(SPRINT).keys() <= {*table, "dice", "target", "ending"}
        for name, cells in table.items():
            assert cells[column].replace("-", "0") == str(getattr(rules, name)).lower()


def test_the_page_on_adding_a_game_shows_pig_as_it_is():
    pig = (DOCS / "examples/pig.py").read_text("utf-8")
    page = (DOCS / "programming/adding-a-game.md").read_text("utf-8")
    assert page.partition("```python\n")[2].partition("```")[0] in pig


def test_the_client_page_shows_the_example_bot_as_it_is():
    bot = (DOCS / "examples/bot.py").read_text("utf-8")
    assert f"```python\n{bot}```" in (DOCS / "programming/client.md").read_text("utf-8")
