"""What a keeper may ask about a club's seasons."""

from typing import Literal

from farkle.protocol.club_frames import Count, Day, ForClub
from farkle.protocol.frames import Id, Typed


class CloseSeason(ForClub):
    """The next season begins at once."""

    type: Literal["close_season"] = "close_season"
    name: Typed | None = None
    champion: Id | None = None
    """Without one, all who lead that season's standings, even after a later correction."""
    season: Count | None = None
    """The one that is meant, so that two keepers who both close it don't close two."""


class AddSeason(ForClub):
    """A past season, which takes the games up to `last_day` from the season that had them."""

    type: Literal["add_season"] = "add_season"
    last_day: Day
    name: Typed | None = None
    champion: Id | None = None


class EditSeason(ForClub):
    """Changes a closed season. What is left out stays as it is."""

    type: Literal["edit_season"] = "edit_season"
    season: Count
    last_day: Day | None = None
    name: Typed | None = None
    champion: Typed | None = None
    """A member's id, or empty to let the standings decide."""


class RemoveSeason(ForClub):
    """A closed season's games and tallies join the season after it, and its title goes."""

    type: Literal["remove_season"] = "remove_season"
    season: Count


SeasonCommand = CloseSeason | AddSeason | EditSeason | RemoveSeason
