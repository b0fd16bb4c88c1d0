"""Running a club's tournament, and taking part in one."""

from collections.abc import Iterable

from farkle.client.actions.club_books import Seats
from farkle.client.actions.sender import Sender, as_list
from farkle.protocol import tournaments as t
from farkle.protocol.clubs import ClubAnswer
from farkle.protocol.tournament_views import RankBy


class Tournaments(Sender):
    async def open_tournament(
        self,
        club: str,
        name: str,
        members: Iterable[str] = (),
        *,
        rounds: int = 3,
        table_size: int = 4,
        final: int = 0,
        rank_by: RankBy = "points",
        real_dice: bool = False,
        round_seconds: int | None = None,
        sign_up: bool = False,
    ) -> ClubAnswer:
        """The answer's `tournament` is what the other methods take."""
        return await self._ask_club(
            t.OpenTournament,
            club,
            name=name,
            members=as_list(members),
            rounds=rounds,
            table_size=table_size,
            final=final,
            rank_by=rank_by,
            real_dice=real_dice,
            round_seconds=round_seconds,
            sign_up=sign_up,
        )

    async def start_round(self, club: str, tournament: str, round: int) -> ClubAnswer:
        """Returns once its tables are open."""
        return await self._ask_club(t.StartRound, club, tournament=tournament, round=round)

    async def ring_bell(self, club: str, tournament: str, round: int) -> ClubAnswer:
        return await self._ask_club(t.RingBell, club, tournament=tournament, round=round)

    async def enter_tournament(
        self, club: str, tournament: str, members: Iterable[str] | None = None
    ) -> ClubAnswer:
        """Without `members`, enters you."""
        named = None if members is None else as_list(members)
        return await self._ask_club(t.EnterTournament, club, tournament=tournament, members=named)

    async def leave_tournament(
        self, club: str, tournament: str, members: Iterable[str] | None = None
    ) -> ClubAnswer:
        named = None if members is None else as_list(members)
        return await self._ask_club(t.LeaveTournament, club, tournament=tournament, members=named)

    async def swap_players(self, club: str, tournament: str, member: str, other: str) -> ClubAnswer:
        fields = {"tournament": tournament, "member": member, "other": other}
        return await self._ask_club(t.SwapPlayers, club, **fields)

    async def enter_table_result(
        self, club: str, tournament: str, round: int, table: int, seats: Seats
    ) -> ClubAnswer:
        fields = {"tournament": tournament, "round": round, "table": table, "seats": list(seats)}
        return await self._ask_club(t.EnterTableResult, club, **fields)

    async def end_tournament(self, club: str, tournament: str) -> ClubAnswer:
        return await self._ask_club(t.EndTournament, club, tournament=tournament)
