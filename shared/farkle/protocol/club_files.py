"""A club's files: what an import would do, and why a file is refused."""

from dataclasses import dataclass, field
from datetime import date
from typing import Literal

from farkle.protocol.club_views import MovedTitle
from farkle.protocol.http import Problem

MOST_FILE_BYTES = 25_000_000
MOST_UNPACKED_BYTES = 200_000_000

DateOrder = Literal["dmy", "mdy", "ymd"]
Becomes = Literal["member", "new", "guest", "skip"]
FileErrorCode = Literal[
    "file_too_large",
    "bad_file",
    "no_games_found",
    "bad_rows",
    "dates_unclear",
    "club_not_empty",
    "club_changed",
]
FaultKind = Literal[
    "no_date",
    "bad_date",
    "date_to_come",
    "date_unclear",
    "date_other_way",
    "bad_score",
    "bad_value",
    "bad_name",
    "no_name",
    "which_member",
    "twice",
    "no_winner",
    "alone",
    "too_many",
]


@dataclass(frozen=True, slots=True, kw_only=True)
class RowFault:
    sheet: str | None = None
    """None in a CSV."""
    row: int
    """As a spreadsheet numbers it."""
    kind: FaultKind
    value: str = ""
    orders: tuple[DateOrder, ...] | None = None
    """For `date_unclear`, the ways round that fit the whole file."""


@dataclass(slots=True, kw_only=True)
class FileProblem(Problem):
    """The body of a `bad_rows` or a `dates_unclear`."""

    faults: list[RowFault]


@dataclass(frozen=True, slots=True, kw_only=True)
class NameInFile:
    name: str
    games: int
    becomes: Becomes
    """`new` adds a member, and `skip` leaves this name's scores out."""
    member: str | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class ImportReport:
    """POST .../import: what it did, or with `?preview=true` what it would do."""

    id: str | None = None
    """By which it can be taken back. None in a preview, or if nothing was added."""
    games: int = 0
    tallies: int = 0
    repeats: int = 0
    """Games and tallies that the club has already, and so aren't added."""
    first_day: date | None = None
    last_day: date | None = None
    names: list[NameInFile] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)
    """The sheets and columns that hold no scores."""
    titles: list[MovedTitle] = field(default_factory=list)
    whole_club: str | None = None
    """Its name, if the file is a whole club."""


@dataclass(frozen=True, slots=True, kw_only=True)
class PastImport:
    id: str
    file: str
    at: int
    games: int


@dataclass(frozen=True, slots=True, kw_only=True)
class PastImports:
    """GET .../imports: those that can be taken back, the latest first."""

    imports: list[PastImport]


@dataclass(frozen=True, slots=True, kw_only=True)
class TakenBack:
    """DELETE .../imports/{id}: what went, or with `?preview=true` what would go."""

    games: int
    members: list[str]
    """The names of those whom it added, and who have had no other part in the club."""
    titles: list[MovedTitle]
