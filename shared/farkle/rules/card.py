"""The scoring card: what players are shown of the lines, and how an editor changes each."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal

from farkle.rules.dice import FACES, Dice, as_dice, digits
from farkle.rules.lines import read_lines, scoring_lines, write_lines
from farkle.rules.ruleset import Rules
from farkle.rules.scoring import keep_table

LineName = Literal[
    "single",
    "triple",
    "four_of_a_kind",
    "five_of_a_kind",
    "six_of_a_kind",
    "straight",
    "full_house",
    "three_pairs",
    "four_and_pair",
    "two_triplets",
    "nothing",
    "own",
]
_OF_A_KIND: tuple[LineName, ...] = ("four_of_a_kind", "five_of_a_kind", "six_of_a_kind")
_COMBINATIONS: tuple[tuple[LineName, str, str], ...] = (
    ("straight", "12345", "low_straight"),
    ("straight", "23456", "high_straight"),
    ("straight", "123456", "full_straight"),
    ("full_house", "33322", "full_house"),
    ("three_pairs", "224466", "three_pairs"),
    ("four_and_pair", "333366", "four_and_pair"),
    ("two_triplets", "222666", "two_triplets"),
    ("nothing", "223346", "nothing"),
)


@dataclass(frozen=True, slots=True)
class Split:
    dice: Dice
    pays: int


@dataclass(frozen=True, slots=True, kw_only=True)
class CardLine:
    name: LineName
    dice: Dice
    """With `any_faces` an example, and otherwise the very dice."""
    any_faces: bool | None = None
    worth: int
    """Of `dice`. At 0 the line is off: a card leaves it out, and an editor offers it."""
    times: int | None = None
    """Four or more of a kind are worth this many times their triple."""
    rule: str
    """The rule that changes it: `lines`, `multiples`, or one whose value is the worth."""
    split_pays: int | None = None
    """These dice pay more than `worth` when split into other lines, and then count as that."""
    splits: tuple[Split, ...] | None = None
    """With `any_faces`, all the dice of this line that pay more when split, in rising order."""


def scoring_card(rules: Rules) -> tuple[CardLine, ...]:
    """Every line that the dice in play can make, in the order of a printed card."""
    usual = _usual_card(rules)
    own = read_lines(rules.lines) | _not_following(usual, rules)
    card = []
    for line in usual:
        replaced = not line.any_faces and line.dice in own
        card.append(replace(line, worth=own.pop(line.dice), rule="lines") if replaced else line)
    card += [CardLine(name="own", dice=dice, worth=own[dice], rule="lines") for dice in own]
    return tuple(_with_split(line, rules) for line in card if len(line.dice) <= rules.dice)


def with_lines(rules: Rules, changes: Mapping[Dice, int | None]) -> Rules:
    """These rules with some of the house's own lines set or, with no worth, forgotten."""
    own = read_lines(rules.lines) | {tuple(sorted(dice)): changes[dice] for dice in changes}
    kept = {dice: worth for dice, worth in own.items() if worth is not None}
    return rules.but(lines=write_lines(kept))


def keeps_by_digits(rules: Rules) -> dict[str, int]:
    return {digits(keep): points for keep, points in keep_table(rules).items()}


def _usual_card(rules: Rules) -> list[CardLine]:
    card = [
        CardLine(name="single", dice=(1,), worth=100, rule="lines"),
        CardLine(name="single", dice=(5,), worth=50, rule="lines"),
        CardLine(name="triple", dice=(1, 1, 1), worth=rules.three_ones, rule="lines"),
    ]
    for face in range(2, 7):
        card.append(CardLine(name="triple", dice=(face,) * 3, worth=face * 100, rule="lines"))
    for extra, name in enumerate(_OF_A_KIND, 1):
        times = {"double": 2**extra, "add": 1 + extra}.get(rules.multiples)
        worth = 1000 * extra if rules.multiples == "flat" else 400 * (times or 0)
        line = CardLine(name=name, dice=(4,) * (3 + extra), worth=worth, rule="multiples")
        card.append(replace(line, any_faces=True, times=times))
    for name, dice, rule in _COMBINATIONS:
        line = CardLine(name=name, dice=as_dice(dice), worth=getattr(rules, rule), rule=rule)
        card.append(line if name == "straight" else replace(line, any_faces=True))
    return card


def _not_following(usual: list[CardLine], rules: Rules) -> dict[Dice, int]:
    """A triple of the house's own leaves four of that face as they were: not "triple x 2"."""
    lines = scoring_lines(rules)
    return {
        dice: lines[dice]
        for line in usual
        for face in FACES
        if line.times and (dice := (face,) * len(line.dice)) in lines
        if lines[dice] != line.times * lines.get((face,) * 3, 0)
    }


def _with_split(line: CardLine, rules: Rules) -> CardLine:
    if not line.worth or line.name == "nothing":
        return line
    pays = keep_table(rules)
    if not line.any_faces:
        split = pays.get(line.dice, 0)
        return replace(line, split_pays=split) if split > line.worth else line
    own = read_lines(rules.lines)  # each of these has a line to itself
    splits = [
        Split(dice, pays[dice])
        for dice, worth in sorted(scoring_lines(rules).items())
        if _shape(dice) == _shape(line.dice) and dice not in own and pays[dice] > worth
    ]
    return replace(line, splits=tuple(splits) or None)


def _shape(dice: Dice) -> list[int]:
    """[2, 4] for four and a pair."""
    return sorted(map(dice.count, set(dice)))
