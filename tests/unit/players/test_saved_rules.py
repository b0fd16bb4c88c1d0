import pytest

from farkle.players.saved_rules import MOST_SAVED, with_changes
from farkle.protocol.players import ProfileChanges, SavedRules
from farkle.rules import Refusal
from farkle.store.players.stored import read_profile


def named(name, preset="rush"):
    return SavedRules(preset=preset, rules_name=name)


def test_a_full_list_drops_nothing_to_make_room():
    full = tuple(named(f"Set {number}") for number in range(MOST_SAVED))
    with pytest.raises(Refusal, match="Forget one first"):
        with_changes(full, ProfileChanges(rules=named("One more")))
    assert len(with_changes(full, ProfileChanges(rules=named("Set 3", "zilch")))) == MOST_SAVED


def test_the_one_set_of_format_2_starts_the_list():
    stored = b'2 {"name":"Ada","crest":0,"rules":{"preset":"rush","rules_name":"Ours"}}'
    profile = read_profile({b"profile": stored}).profile
    assert (profile.saved_rules, profile.unknown) == ((named("Ours"),), None)
