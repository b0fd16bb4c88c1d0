"""What all orders share: the table as it was seen, and finding people by name."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

from farkle.client import Refused
from farkle.rules import Refusal
from farkle_cli.play.games import view_of
from farkle_cli.play.view import View
from farkle_cli.play.visit import Visit

Lines = list[str]
Order = TypeVar("Order", bound=Callable[..., Awaitable[Lines | None]])

WATCHER = "@"
"""Goes before a watcher's id, since a seat that they once owned may have the same id."""


class WouldEnd(Exception):
    """Its text is a question. `go_on` makes the entry after all, unless the table has moved on."""

    def __init__(self, entry: str, go_on: Callable[[], Awaitable[object]]) -> None:
        super().__init__(f"{entry} would end the game, and that can't be undone.")
        self.go_on = go_on


async def asking_first(entry: str, send: Callable[..., Awaitable[object]]) -> None:
    try:
        await send(ask_first=True)
    except Refused as refusal:
        if refusal.code == "would_end":
            raise WouldEnd(entry, send) from None
        raise


def order(usage: str, meaning: str) -> Callable[[Order], Order]:
    def mark(method: Order) -> Order:
        vars(method)["usage"] = usage, meaning
        return method

    return mark


def usages(*groups: type) -> dict[str, tuple[str, str]]:
    methods = {word: method for group in groups for word, method in vars(group).items()}
    return {word: method.usage for word, method in methods.items() if hasattr(method, "usage")}


class AtTable:
    def __init__(self, visit: Visit, seen: View | None = None) -> None:
        """A move is for the table that the player has `seen`; by default, the latest."""
        self.visit, self.client = visit, visit.client
        self.view = seen or view_of(self.client.state, self.client.player)

    def _person(self, typed: str) -> str:
        return self._find(typed).removeprefix(WATCHER)

    def _find(self, typed: str) -> str:
        """By their id, their name in any case, or by a beginning that only theirs has."""
        view, wanted = self.view, typed.strip().casefold()
        people = {seat.id: view.name(seat.id) for seat in view.seats}
        people |= {WATCHER + each: name for each, name in view.guests.items()}
        if typed in people:
            return typed
        found = [each for each, name in people.items() if name.casefold() == wanted] or [
            each for each, name in people.items() if wanted and name.casefold().startswith(wanted)
        ]
        if len(found) != 1:
            raise Refusal(f"Name one of {', '.join(people.values())}.")
        return found[0]
