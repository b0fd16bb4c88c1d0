"""The page can say every refusal in the player's language."""

import ast
import re

import pytest

from farkle.rules import SPRINT, Refusal
from farkle.rules.reasons import Why
from tests.support.paths import ROOT

NEVER_ON_THE_PAGE = {"wrong_method"}


def codes_in(source):
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Call(func=ast.Name("Refusal"), args=[_, ast.Constant(code), *_]):
                yield code
            case ast.ClassDef(bases=[ast.Name("Refusal"), *_], body=body):
                yield from re.findall(r"code = '(\w+)'", ast.unparse(body))


def test_every_code_that_a_service_refuses_with_has_words():
    sources = [path for top in ("shared", "services") for path in (ROOT / top).rglob("*.py")]
    codes = {code for path in sources for code in codes_in(path.read_text())}
    catalogue = "".join(path.read_text() for path in ROOT.glob("frontend/src/kit/i18n/en/**/*.ts"))
    assert {"too_long", "bad_rules"} <= codes
    assert codes - set(re.findall(r"(\w+):", catalogue)) <= NEVER_ON_THE_PAGE


@pytest.mark.parametrize(
    ("changes", "why"),
    [
        ({"target": 800, "opening": 1000}, Why("above_target", "opening", 800)),
        ({"dice": 5, "three_pairs": 500}, Why("needs_six_dice", "three_pairs")),
        ({"exact": True, "target": 1010}, Why("exact_target", figure=50)),
        ({"ending": "a b:c"}, Why("bad_value", "ending")),
    ],
)
def test_the_cause_of_bad_rules_passes_between_services(changes, why):
    with pytest.raises(Refusal) as refused:
        SPRINT.but(changes)
    passed = Refusal.labelled(refused.value.message, refused.value.label)
    assert (passed.code, passed.why) == ("bad_rules", why)
