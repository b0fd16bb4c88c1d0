"""Rules in words: titles, labels and the scoring card."""

from farkle.rules import FARKLE_PRESETS, Rules, card
from farkle.rules.dice import show
from farkle.rules.ruleset import CHOICES, RuleValue
from farkle.text import tidy

LABELS = {
    "dice": "Dice",
    "seats": "Seats",
    "target": "Target",
    "three_ones": "Three 1s",
    "multiples": "Four or more of a kind",
    "low_straight": "Straight 1 to 5",
    "high_straight": "Straight 2 to 6",
    "full_straight": "Straight 1 to 6",
    "three_pairs": "Three pairs",
    "four_and_pair": "Four and a pair",
    "two_triplets": "Two triplets",
    "full_house": "Full house",
    "nothing": "Nothing to keep in six",
    "opening": "Opening score",
    "min_bank": "Smallest bank",
    "farkle_penalty": "Cost of three farkles",
    "hot_dice": "Hot dice",
    "piggyback": "Piggyback",
    "ending": "Ending",
    "turn_clock": "Turn clock",
    "opening_die": "Opening die",
    "lines": "Lines of your own",
    "instant_win": "Wins at once",
    "exact": "Reach the target exactly",
    "floor": "Penalties stop at 0",
    "penalty_repeats": "Each further farkle costs",
    "confirm": "Confirm lines by a throw",
    "extend_triples": "Later dice add to triples",
    "last_die_tries": "Tries with the last die",
    "piggyback_opened": "Piggyback only once opened",
    "turns": "Turns each",
    "seating": "Order of play",
    "dice_budget": "Budget for loaded dice",
    "one_last_throw": "Last round of one throw",
    "confirm_straights": "Confirm straights, 3 pairs",
    "every_farkle": "Every farkle costs",
    "reopen": "Open again after 0",
    "charms": "Charms",
    "own_dice": "Own dice, in place of the budget",
}
_VALUES: dict[RuleValue, str] = {
    "double": "each die doubles the triple",
    "add": "each die adds the triple",
    "flat": "1000, 2000, 3000",
    "none": "no bonus",
    "may": "may be thrown again",
    "must": "must be thrown again",
    "overtime": "last round; overtime if passed",
    "overtime_on_two": "last round; overtime if two reach",
    "highest": "last round; highest wins",
    "first": "first to the target",
    "unbeaten": "last round; again if passed",
    "six_ones": "six 1s",
    "six_of_a_kind": "six of a kind",
    "five_of_a_kind": "five of a kind",
    "ranked": "by the opening die",
    "as_seated": "as seated",
}
_SAID_ONLY_IF_CHANGED = {"instant_win", "last_die_tries", "seating"}


def preset_title(preset: str) -> str:
    title = tidy(preset).replace("_", " ").title()
    return f"{title} to {FARKLE_PRESETS[preset].target}" if preset in FARKLE_PRESETS else title


def value_words(name: str, value: RuleValue) -> str:
    if name == "instant_win" and value == "none":
        return "nothing"
    if value is True or not value:
        return "on" if value else "off"
    return f"{value} seconds" if name == "turn_clock" else _VALUES.get(value, tidy(str(value)))


def choices(name: str) -> list[tuple[str, RuleValue]]:
    return [(value_words(name, value), value) for value in CHOICES[name]]


def house_rule_lines(changes: dict[str, RuleValue]) -> list[str]:
    return [
        f"{LABELS.get(name, tidy(name))}: {value_words(name, value)}"
        for name, value in changes.items()
    ]


def scoring_card(rules: Rules) -> list[tuple[str, str]]:
    """Every line that scores, and then every other rule that is on."""
    lines = card.scoring_card(rules)
    rows = [(_line_label(line), _line_worth(line)) for line in lines if line.worth]
    at_default = _SAID_ONLY_IF_CHANGED - rules.changes_from(Rules()).keys()
    unsaid = {"dice", "seats", "target", "three_ones", *(line.rule for line in lines), *at_default}
    unsaid |= {"ending", "exact"} if rules.turns else set()
    for name, label in LABELS.items():
        if (value := getattr(rules, name)) and name not in unsaid:
            each = name == "farkle_penalty" and rules.every_farkle
            rows.append(("Cost of a farkle" if each else label, value_words(name, value)))
    return rows if rules.turns else [*rows, ("Target", str(rules.target))]


def _line_label(line: card.CardLine) -> str:
    match line.name:
        case "single":
            return f"Each {line.dice[0]}"
        case "triple":
            return f"Three {line.dice[0]}s"
        case "straight":
            return f"Straight {line.dice[0]} to {line.dice[-1]}"
        case "own":
            return show(line.dice)
    return LABELS.get(line.name) or line.name.replace("_", " ").capitalize()


def _line_worth(line: card.CardLine) -> str:
    worth = f"{line.times} times the triple" if line.times else str(line.worth)
    if line.splits:
        first, *others = line.splits
        more = f", as do {len(others)} more" if others else ""
        return f"{worth}, but {show(first.dice)} pays more when split ({first.pays}){more}"
    return f"{worth}, but {line.split_pays} when split" if line.split_pays else worth
