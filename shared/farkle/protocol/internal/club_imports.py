"""An import goes to its club in small parts, which stay hidden until `FinishImport`."""

from dataclasses import dataclass, field
from typing import Literal

from pydantic import Field

from farkle.protocol.frames import Frame
from farkle.protocol.saved_club import SavedClub, SavedMember, SavedTally


@dataclass(frozen=True, slots=True)
class StagedGame:
    id: str
    place: int
    documents: dict[str, str]
    """Ready to be stored: the game, and each thing that is said of it."""
    record: list[str] = field(default_factory=list)
    """The entries of its log."""


class ForImport(Frame):
    of: str
    """The import's id."""


class StagePart(ForImport):
    type: Literal["stage_part"] = "stage_part"
    basis: str
    """`importing.basis_of` the club when the import was planned. It must not have changed."""
    part: int
    games: list[StagedGame]


class FinishImport(ForImport):
    type: Literal["finish_import"] = "finish_import"
    basis: str
    planned: int
    """The time by which its games were given their places."""
    file: str = ""
    digest: str = ""
    latest: int = 0
    members: list[SavedMember] = Field(default_factory=list)
    tallies: list[SavedTally] = Field(default_factory=list)
    whole_club: SavedClub | None = None
    known_as: dict[str, str] = Field(default_factory=dict)
    """For members of the club as it is, their ids in `whole_club`."""


class AbandonImport(ForImport):
    type: Literal["abandon_import"] = "abandon_import"


class TakeBackImport(ForImport):
    type: Literal["take_back_import"] = "take_back_import"
    playing: list[str]
    """Those of the members it added who have played other games."""


class SweepPart(ForImport):
    """Deletes the last part of an import that was abandoned or taken back."""

    type: Literal["sweep_part"] = "sweep_part"
    part: int
    games: list[str]


ImportCommand = StagePart | FinishImport | AbandonImport | TakeBackImport | SweepPart
