"""Reads house rules as people type them, for `--rule` and at a table."""

from collections.abc import Iterable

from farkle.rules.refusals import BadScore, Refusal
from farkle.rules.ruleset import CHOICES, RuleValue
from farkle.rules.typed_names import as_id
from farkle.rules.typed_scores import read_score

SWITCH_WORDS = {"on": True, "yes": True, "true": True, "off": False, "no": False, "false": False}


def read_rules(settings: Iterable[str]) -> dict[str, RuleValue]:
    """Reads "target=3000", "three pairs = 1,500" and "piggyback on"."""
    rules = {}
    for setting in settings:
        name, _, value = (
            setting.partition("=") if "=" in setting else setting.strip().rpartition(" ")
        )
        if not name.strip() or not value.strip():
            raise Refusal(f"Write a rule as NAME=VALUE, like target=3000, not {setting!r}.")
        rules[as_id(name)] = rule_value(as_id(name), value)
    return rules


def rule_value(name: str, typed: str) -> RuleValue:
    """Anything that fits no type is passed on, for the rules to refuse by name."""
    word = as_id(typed)
    if name == "lines":
        return "" if word == "off" else typed
    if word == "off" and "none" in CHOICES.get(name, ()):
        return "none"
    if isinstance(CHOICES.get(name, (0,))[0], bool):
        return SWITCH_WORDS.get(word, word)
    try:
        return read_score(typed)
    except BadScore:
        return 0 if word in ("off", "") else word
