"""Reads the words that people type for games, names, bots and cheers."""

import re
from collections.abc import Iterable
from typing import TypeVar, get_args

from farkle.protocol.commands import BotLevel, Cheer
from farkle.rules import Refusal, preset_name
from farkle.rules.presets import DEFAULT_PRESET
from farkle.rules.ruleset import MOST_SEATS, RuleValue
from farkle.rules.ten_turns import TEN_TURNS
from farkle.rules.typed_names import as_id
from farkle.text import tidy, tidy_name
from farkle_cli.typed_rules import SWITCH_WORDS

Word = TypeVar("Word", bound=str)

BOT_LEVELS: tuple[BotLevel, ...] = get_args(BotLevel)
CHEERS: tuple[Cheer, ...] = get_args(Cheer)


def one_of(typed: str, words: Iterable[Word]) -> Word:
    words = list(words)
    for word in words:
        if word == as_id(typed):
            return word
    raise Refusal(f"Choose one of {', '.join(words)}" + (f", not {typed!r}." if typed else "."))


def switch(typed: str) -> bool:
    if (word := as_id(typed) or "on") not in SWITCH_WORDS:
        raise Refusal(f"Say on or off, not {typed!r}.")
    return SWITCH_WORDS[word]


def game_named(typed: str) -> tuple[str, dict[str, RuleValue]]:
    """A preset, and the house rules that make it this game."""
    if as_id(typed) == "ten_turns":
        return DEFAULT_PRESET, dict(TEN_TURNS)
    return preset_name(typed), {}


def player_names(typed: str) -> tuple[str, ...]:
    names = tuple(
        tidy_name(name) for name in re.split("[,\uff0c\u3001\u060c]", typed) if tidy(name)
    )
    if not 1 <= len(names) <= MOST_SEATS:
        raise Refusal(f"Give 1 to {MOST_SEATS} names, with commas between them.")
    return names
