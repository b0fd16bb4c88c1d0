"""Reads the words that people type for rules, bots and cheers."""

import re
from collections.abc import Iterable
from typing import TypeVar, get_args

from farkle.protocol.commands import BotLevel, Cheer
from farkle.rules import Refusal, preset_name
from farkle.rules.presets import DEFAULT_PRESET
from farkle.rules.refusals import BadScore
from farkle.rules.ruleset import CHOICES, MOST_SEATS, RuleValue
from farkle.rules.typed_scores import read_score
from farkle.text import tidy, tidy_name

Word = TypeVar("Word", bound=str)

BOT_LEVELS: tuple[BotLevel, ...] = get_args(BotLevel)
CHEERS: tuple[Cheer, ...] = get_args(Cheer)
TEN_TURNS: dict[str, RuleValue] = {"turns": 10, "opening_die": False}
_SWITCH = {"on": True, "yes": True, "true": True, "off": False, "no": False, "false": False}


def one_of(typed: str, words: Iterable[Word]) -> Word:
    words = list(words)
    for word in words:
        if word == _wire_name(typed):
            return word
    raise Refusal(f"Choose one of {', '.join(words)}" + (f", not {typed!r}." if typed else "."))


def switch(typed: str) -> bool:
    if (word := _wire_name(typed) or "on") not in _SWITCH:
        raise Refusal(f"Say on or off, not {typed!r}.")
    return _SWITCH[word]


def game_named(typed: str) -> tuple[str, dict[str, RuleValue]]:
    """A preset, and the house rules that make it this game."""
    if _wire_name(typed) == "ten_turns":
        return DEFAULT_PRESET, dict(TEN_TURNS)
    return preset_name(typed), {}


def player_names(typed: str) -> tuple[str, ...]:
    names = tuple(
        tidy_name(name) for name in re.split("[,\uff0c\u3001\u060c]", typed) if tidy(name)
    )
    if not 1 <= len(names) <= MOST_SEATS:
        raise Refusal(f"Give 1 to {MOST_SEATS} names, with commas between them.")
    return names


def house_rules(settings: Iterable[str]) -> dict[str, RuleValue]:
    """Reads "target=3000", "three pairs = 1,500" and "piggyback on"."""
    rules = {}
    for setting in settings:
        name, _, value = (
            setting.partition("=") if "=" in setting else setting.strip().rpartition(" ")
        )
        if not name.strip() or not value.strip():
            raise Refusal(f"Write a house rule like target=3000, not {setting!r}.")
        rules[_wire_name(name)] = rule_value(_wire_name(name), value)
    return rules


def rule_value(name: str, typed: str) -> RuleValue:
    """Anything that fits no type is passed on, for the rules to refuse by name."""
    word = _wire_name(typed)
    if name == "lines":
        return "" if word == "off" else typed
    if word == "off" and "none" in CHOICES.get(name, ()):
        return "none"
    if isinstance(CHOICES.get(name, (0,))[0], bool):
        return _SWITCH.get(word, word)
    try:
        return read_score(typed)
    except BadScore:
        return 0 if word in ("off", "") else word


def _wire_name(typed: str) -> str:
    return "_".join(typed.lower().replace("-", " ").split())
