"""A keeper's commands for a club's results, tallies and seasons."""

from collections.abc import Iterable, Mapping
from datetime import date

from farkle.client.actions.sender import Sender
from farkle.protocol import club_seasons, clubs
from farkle.protocol.club_frames import EnteredSeat
from farkle.protocol.clubs import ClubAnswer

Seats = Iterable[EnteredSeat | Mapping[str, object]]
"""As in `[{"member": "m1", "score": 4200}, {"name": "A guest", "score": 900}]`."""


class ClubBooks(Sender):
    async def enter_result(
        self,
        club: str,
        seats: Seats,
        *,
        ended: int | None = None,
        day: date | None = None,
        season: int | None = None,
    ) -> ClubAnswer:
        return await self._ask_club(
            clubs.EnterResult, club, seats=list(seats), ended=ended, day=day, season=season
        )

    async def correct_game(
        self,
        club: str,
        game: str,
        seats: Seats,
        *,
        day: date | None = None,
        season: int | None = None,
    ) -> ClubAnswer:
        fields = {"game": game, "seats": list(seats), "day": day, "season": season}
        return await self._ask_club(clubs.CorrectGame, club, **fields)

    async def void_game(self, club: str, game: str) -> ClubAnswer:
        return await self._ask_club(clubs.VoidGame, club, game=game)

    async def set_tally(
        self,
        club: str,
        member: str,
        games: int,
        wins: int,
        *,
        best_turn: int | None = None,
        all_time_only: bool | None = None,
        season: int | None = None,
    ) -> ClubAnswer:
        return await self._ask_club(
            clubs.SetTally,
            club,
            member=member,
            games=games,
            wins=wins,
            best_turn=best_turn,
            all_time_only=all_time_only,
            season=season,
        )

    async def close_season(
        self,
        club: str,
        *,
        name: str | None = None,
        champion: str | None = None,
        season: int | None = None,
    ) -> ClubAnswer:
        return await self._ask_club(
            club_seasons.CloseSeason, club, name=name, champion=champion, season=season
        )

    async def add_season(
        self, club: str, last_day: date, *, name: str | None = None, champion: str | None = None
    ) -> ClubAnswer:
        return await self._ask_club(
            club_seasons.AddSeason, club, last_day=last_day, name=name, champion=champion
        )

    async def edit_season(
        self,
        club: str,
        season: int,
        *,
        last_day: date | None = None,
        name: str | None = None,
        champion: str | None = None,
    ) -> ClubAnswer:
        fields = {"last_day": last_day, "name": name, "champion": champion}
        return await self._ask_club(club_seasons.EditSeason, club, season=season, **fields)

    async def remove_season(self, club: str, season: int) -> ClubAnswer:
        return await self._ask_club(club_seasons.RemoveSeason, club, season=season)
