"""The page can say every refusal in the player's language."""

import pytest

from farkle.rules import SPRINT, Refusal
from farkle.rules.reasons import Why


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
