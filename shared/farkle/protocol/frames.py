"""What all of a client's frames are made of."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from farkle.rules.ruleset import RuleValue

Id = Annotated[str, StringConstraints(min_length=1, max_length=128)]
Typed = Annotated[str, StringConstraints(max_length=2000)]
"""Text as a person typed it. `farkle.text` tidies it and applies the real limits."""
RuleChanges = Annotated[dict[Id, RuleValue], Field(max_length=64)]


class Frame(BaseModel):
    model_config = ConfigDict(strict=True, frozen=True)


class Command(Frame):
    """A frame that gets exactly one answer, which carries its `id` as `cause`."""

    id: Id


class Entry(Command):
    """A command that a scorer may enter while offline, and send much later."""

    ago: Annotated[int, Field(ge=0, le=10**12)] | None = None
    """How many milliseconds before. If it ends a real-dice game, the game is dated then."""


class Move(Entry):
    """What a seat does in a game. Each game lists its own kinds of move."""

    type: str
    step: int
    seat: Id | None = None

    @property
    def is_typed(self) -> bool:
        """It reports what real dice showed, so only a real-dice table takes it."""
        return False

    @property
    def asks_first(self) -> bool:
        """It is refused as `would_end` if it would end the game.

        Never for a throw of the server's dice, or the refusal would tell how they fall.
        """
        return False
