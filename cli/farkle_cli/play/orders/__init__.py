"""Typed orders such as "bank 666": all of plain mode, and the full screen's menu and /orders."""

import re

from farkle.rules import Refusal
from farkle_cli.play.orders.asking import Asking
from farkle_cli.play.orders.base import Lines, order, usages
from farkle_cli.play.orders.hosting import Hosting
from farkle_cli.play.orders.loadouts import Loadouts
from farkle_cli.play.orders.moves import Moves
from farkle_cli.play.orders.people import People
from farkle_cli.play.orders.slow import Slow
from farkle_cli.play.orders.wagering import Wagering

_SHORT = {
    "r": "roll",
    "b": "bank",
    "f": "farkle",
    "u": "undo",
    "throw": "threw",
    "?": "help",
    "chat": "say",
    "exit": "quit",
    "q": "quit",
}


def split_order(line: str) -> tuple[str, str]:
    """The order's word and the rest. "b155" is "bank 155"."""
    parts = re.fullmatch(r"/?(\?|[^\W\d]*)\s*(.*)", line.strip(), re.DOTALL)
    assert parts
    word, rest = parts[1].lower(), parts[2]
    if not word and rest[:1].isdecimal():
        # A turn's points always end in 0, which no die shows.
        return "score" if any(
            mark.isdecimal() and not int(mark) for mark in rest
        ) else "threw", rest
    return _SHORT.get(word, word), rest


class Orders(Moves, Asking, People, Loadouts, Hosting, Slow, Wagering):
    async def obey(self, line: str) -> Lines:
        """Returns what to tell the player. Raises `Refusal`, `ClientError` or `WouldEnd`."""
        word, rest = split_order(line)
        if word not in HELP:
            raise Refusal(f"There is no order {line.split()[0]!r}. Type help for the list.")
        return await getattr(self, word)(rest) or []

    @order("help", "this list")
    async def help(self, rest: str) -> Lines:
        return [f"{usage}: {meaning}." for usage, meaning in HELP.values()]


HELP = usages(*Orders.__bases__, Orders)
"""Each order's usage and meaning, by its word."""
