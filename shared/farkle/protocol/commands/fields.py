"""The types of fields that several commands share."""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from farkle.protocol.frames import Typed

BotLevel = Literal["novice", "steady", "master"]
BotPace = Literal["slow", "normal", "fast"]
Cheer = Literal["cheers", "well_thrown", "bad_luck", "roll_on", "bank_it", "good_game"]

Entropy = Annotated[str, StringConstraints(max_length=256)]
Faces = Annotated[list[Annotated[int, Field(ge=0, le=6)]], Field(max_length=32)]
"""A joker is 0."""
Places = Annotated[list[int], Field(max_length=32)]
"""Which dice of `turn.dice` a `keep` means, from 0. By default, the leftmost of each face."""
Kinds = Annotated[list[Typed], Field(max_length=32)]
"""For each die, an id from GET /api/v1/dice, or under `own_dice` as "Lucky=10:1:1:1:1:1"."""
CRESTS = 12
Crest = Annotated[int, Field(ge=0, lt=CRESTS)]
"""A wish: someone whose crest is already worn at the table gets another."""
