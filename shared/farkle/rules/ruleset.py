"""The `Rules` value that drives every kind of Farkle."""

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import Any, Literal, Self, get_args

from farkle.rules.endless import refuse_endless
from farkle.rules.lines import POINT, read_lines, write_lines
from farkle.rules.reasons import because
from farkle.rules.refusals import BadRules
from farkle.rules.rule_values import Ending, InstantWin, Multiples, RuleValues

RuleValue = bool | int | str

MOST_SEATS = 12

_MOST_POINTS = 10_000
_RANGES = {
    "seats": (2, MOST_SEATS),
    "target": (500, 30_000),
    "turns": (0, 30),
    "dice_budget": (0, 1000),
}
CHOICES: dict[str, tuple[RuleValue, ...]] = {
    "dice": (5, 6),
    "three_ones": (1000, 300),
    "multiples": get_args(Multiples),
    "hot_dice": ("may", "must"),
    "piggyback": (False, True),
    "ending": get_args(Ending),
    "turn_clock": (0, 15, 30, 60),
    "opening_die": (False, True),
    "instant_win": get_args(InstantWin),
    "exact": (False, True),
    "floor": (False, True),
    "penalty_repeats": (False, True),
    "confirm": (False, True),
    "extend_triples": (False, True),
    "last_die_tries": (1, 2, 3),
    "piggyback_opened": (False, True),
    "seating": ("ranked", "as_seated"),
    "one_last_throw": (False, True),
    "confirm_straights": (False, True),
    "every_farkle": (False, True),
    "reopen": (False, True),
    "charms": (False, True),
    "own_dice": (False, True),
}
_NEED_SIX_DICE = ("full_straight", "three_pairs", "four_and_pair", "two_triplets", "nothing")


@dataclass(frozen=True, kw_only=True, repr=False, eq=False)
class Rules(RuleValues):
    """The defaults are Tavern Farkle to 4000. A rule that is worth points is off at 0."""

    def __post_init__(self) -> None:
        for name in RULE_NAMES:
            _check_value(name, getattr(self, name))
        own_lines = read_lines(self.lines)
        object.__setattr__(self, "lines", write_lines(own_lines))  # equal rules compare equal
        if any(len(faces) > self.dice for faces in own_lines):
            raise BadRules(
                f"'lines' has a line of six dice, but 'dice' is {self.dice}.",
                why=because("needs_six_dice", rule="lines"),
            )
        if self.dice < 6 and self.instant_win in ("six_ones", "six_of_a_kind"):
            raise BadRules(
                f"This 'instant_win' needs six dice, but 'dice' is {self.dice}.",
                why=because("needs_six_dice", rule="instant_win"),
            )
        for name in _NEED_SIX_DICE:
            if self.dice < 6 and getattr(self, name):
                raise BadRules(
                    f"'{name}' needs six dice, but 'dice' is {self.dice}.",
                    why=because("needs_six_dice", rule=name),
                )
        for name in ("opening", "min_bank"):
            if getattr(self, name) > self.target:
                raise BadRules(
                    f"'{name}' can't be above the 'target' of {self.target}.",
                    why=because("above_target", self.target, name),
                )
        if self.charms and self.dice_budget and self.exact:
            raise BadRules(
                "With 'charms', a total may miss the target for good under 'exact'.",
                why=because("exact_charms"),
            )
        refuse_endless(self)

    def but(self, changes: Mapping[str, object] | None = None, /, **more: object) -> Self:
        """These rules with changes. Five dice turn off the inherited lines that need six."""
        wanted: dict[str, Any] = {**(changes or {}), **more}
        for name in wanted:
            if name not in RULE_NAMES:
                raise BadRules(f"There is no rule {name!r}. The rules: {', '.join(RULE_NAMES)}.")
        if wanted.get("dice") == 5:
            wanted = dict.fromkeys(_NEED_SIX_DICE, 0) | wanted
        return replace(self, **wanted)

    def changes_from(self, other: "Rules") -> dict[str, RuleValue]:
        return {
            name: getattr(self, name)
            for name in RULE_NAMES
            if getattr(self, name) != getattr(other, name)
        }

    @cached_property
    def _values(self) -> tuple[RuleValue, ...]:
        """Gathered once, since each move hashes and compares its rules several times."""
        return tuple(getattr(self, name) for name in RULE_NAMES)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rules) and self._values == other._values

    def __hash__(self) -> int:
        return hash(self._values)

    def __repr__(self) -> str:
        changes = self.changes_from(Rules())
        return f"Rules({', '.join(f'{name}={value!r}' for name, value in changes.items())})"


RULE_NAMES = tuple(each.name for each in fields(Rules))


@dataclass(frozen=True, slots=True, kw_only=True)
class RuleInfo:
    """What one rule may be set to."""

    name: str
    kind: Literal["switch", "choice", "number", "points", "text"]
    """`points` is a number that turns the rule off at 0."""
    default: RuleValue
    choices: tuple[RuleValue, ...] | None = None
    min: int | None = None
    max: int | None = None
    step: int | None = None
    needs_six_dice: bool | None = None


def describe_rule(name: str) -> RuleInfo:
    info = RuleInfo(name=name, kind="text", default=getattr(Rules(), name))
    if isinstance(info.default, bool):
        return replace(info, kind="switch")
    if name in CHOICES:
        return replace(info, kind="choice", choices=CHOICES[name])
    if name in _RANGES:
        return replace(info, kind="number", min=_RANGES[name][0], max=_RANGES[name][1], step=1)
    if isinstance(info.default, int):
        six = name in _NEED_SIX_DICE or None
        return replace(info, kind="points", min=0, max=_MOST_POINTS, step=POINT, needs_six_dice=six)
    return info


def _check_value(name: str, value: object) -> None:
    # Types are compared exactly, because True == 1.
    if name in CHOICES:
        choices = CHOICES[name]
        if type(value) is not type(choices[0]) or value not in choices:
            raise BadRules(
                f"'{name}' is one of {', '.join(map(str, choices))}, not {value!r}.",
                why=because("bad_value", rule=name),
            )
    elif name == "lines":
        if type(value) is not str:
            raise BadRules(
                f"'lines' is text, as 111=1100, not {value!r}.", why=because("bad_value", rule=name)
            )
    elif name in _RANGES:
        low, high = _RANGES[name]
        if type(value) is not int or not low <= value <= high:
            raise BadRules(
                f"'{name}' is a whole number from {low} to {high}, not {value!r}.",
                why=because("bad_value", rule=name),
            )
    elif type(value) is not int or not 0 <= value <= _MOST_POINTS or value % POINT:
        raise BadRules(
            f"'{name}' is 0 (off) or a multiple of {POINT} up to {_MOST_POINTS}, not {value!r}.",
            why=because("bad_value", rule=name),
        )
