"""Random rule sets for Hypothesis."""

from hypothesis import HealthCheck, reject, settings
from hypothesis import strategies as st

from farkle.rules import BadRules, Rules


def seeded(examples):
    return settings(
        max_examples=examples,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=[HealthCheck.too_slow],
    )


def points(most):
    return st.just(0) | st.integers(1, most // 50).map(lambda fifties: fifties * 50)


@st.composite
def rule_sets(draw):
    dice = draw(st.sampled_from([6, 5]))
    six_only = points(3000) if dice == 6 else st.just(0)
    return Rules(
        dice=dice,
        seats=draw(st.integers(2, 8)),
        target=draw(st.integers(500, 3000)),
        three_ones=draw(st.sampled_from([1000, 300])),
        multiples=draw(st.sampled_from(["double", "add", "flat", "none"])),
        low_straight=draw(points(2000)),
        high_straight=draw(points(2000)),
        full_house=draw(points(2000)),
        full_straight=draw(six_only),
        three_pairs=draw(six_only),
        four_and_pair=draw(six_only),
        two_triplets=draw(six_only),
        nothing=draw(six_only),
        opening=draw(points(500)),
        min_bank=draw(points(500)),
        farkle_penalty=draw(points(300)),
        hot_dice=draw(st.sampled_from(["may", "must"])),
        piggyback=draw(st.booleans()),
        ending=draw(st.sampled_from(["overtime", "overtime_on_two", "highest", "first"])),
        opening_die=draw(st.booleans()),
    )


@st.composite
def family_rules(draw):
    """With the later rules too. Those that the library refuses are passed over."""
    rules = draw(rule_sets())
    faces = st.sampled_from(["1", "5", "2", "35", "111", "222", "1111", "2346", "66666"])
    lines = draw(st.dictionaries(faces, points(1500), max_size=4))
    switches = (
        "exact",
        "floor",
        "penalty_repeats",
        "confirm",
        "extend_triples",
        "piggyback_opened",
        "confirm_straights",
        "every_farkle",
        "reopen",
    )
    changes = {name: draw(st.booleans()) for name in switches} | {
        "target": rules.target // 100 * 100,
        "lines": ", ".join(f"{dice}={worth}" for dice, worth in lines.items()),
        "instant_win": draw(st.sampled_from(["none", "five_of_a_kind"])),
        "last_die_tries": draw(st.integers(1, 3)),
        "turns": draw(st.sampled_from([0, 0, 0, 1, 4])),
        "ending": draw(st.sampled_from([rules.ending, "unbeaten"])),
        "seating": draw(st.sampled_from(["ranked", "as_seated"])),
    }
    try:
        return rules.but(changes)
    except BadRules:
        reject()
