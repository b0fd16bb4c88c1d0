"""What a socket hears of the club that it follows."""

from dataclasses import dataclass
from typing import Literal

from farkle.protocol.club_views import ClubTable, ClubView
from farkle.protocol.tournament_views import TournamentView


@dataclass(slots=True, kw_only=True)
class ClubNews:
    """The followed club as it stands."""

    type: Literal["club_news"] = "club_news"
    club: str
    view: ClubView


@dataclass(slots=True, kw_only=True)
class ClubTablesNews:
    """Only the followed club's tables have changed."""

    type: Literal["club_tables"] = "club_tables"
    club: str
    at_tables: list[ClubTable]


@dataclass(slots=True, kw_only=True)
class TournamentNews:
    """One of the followed club's tournaments that is unfinished, or is its latest, as it stands."""

    type: Literal["tournament_news"] = "tournament_news"
    club: str
    view: TournamentView


@dataclass(slots=True, kw_only=True)
class ClubLost:
    """The socket hears no more of the club that it followed."""

    type: Literal["club_lost"] = "club_lost"
    club: str
    reason: Literal["no_such_club", "removed"]
    """The link was replaced or the club deleted; or a keeper has removed the follower."""


FromFollowedClub = ClubNews | ClubTablesNews | TournamentNews | ClubLost
