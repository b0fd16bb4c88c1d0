"""A profile's sets of house rules, the latest first. No two share a name, and one may have none."""

from farkle.protocol.players import ProfileChanges, SavedRules
from farkle.rules.refusals import Refusal
from farkle.text import tidy

MOST_SAVED = 50


def with_changes(saved: tuple[SavedRules, ...], changes: ProfileChanges) -> tuple[SavedRules, ...]:
    if changes.forget_rules is not None:
        saved = _without(saved, changes.forget_rules)
    if changes.rules:
        saved = (changes.rules, *_without(saved, changes.rules.rules_name))
    if len(saved) > MOST_SAVED:
        raise Refusal(f"A profile keeps {MOST_SAVED} sets of rules. Forget one first.", "bad_rules")
    return saved


def _without(saved: tuple[SavedRules, ...], name: str | None) -> tuple[SavedRules, ...]:
    return tuple(each for each in saved if _folded(each.rules_name) != _folded(name))


def _folded(name: str | None) -> str:
    return tidy(name or "").lower()
