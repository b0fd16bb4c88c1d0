"""What an editor of house rules asks the server, so that it need know no rule itself."""

from dataclasses import dataclass

from farkle.rules.card import CardLine
from farkle.rules.dice import Dice
from farkle.rules.ruleset import RuleInfo, Rules, RuleValue


@dataclass(frozen=True, slots=True, kw_only=True)
class RuleList:
    """GET /api/v1/rules"""

    rules: tuple[RuleInfo, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class LineChange:
    dice: Dice
    worth: int | None = None
    """0 takes the line away. Left out, the dice go back to what the other rules make them."""


@dataclass(frozen=True, slots=True, kw_only=True)
class RulesQuestion:
    """The body of POST /api/v1/rules."""

    preset: str
    rules: dict[str, RuleValue] | None = None
    lines: tuple[LineChange, ...] | None = None
    """Applied to the rule `lines`, after `rules`."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Rulebook:
    """The answer to POST /api/v1/rules."""

    rules: Rules
    changes: dict[str, RuleValue]
    """What differs from the preset: the `rules` to send in `create` or `configure`."""
    card: tuple[CardLine, ...]
    keeps: dict[str, int]
    to_confirm: tuple[str, ...] | None = None
    """A keep that holds one of these lines can't be banked without another throw."""
