"""What anyone may ask of a club. `club` is always its link, or the key in it."""

from collections.abc import Iterable

from farkle.client.actions.sender import Sender, as_list
from farkle.protocol import clubs
from farkle.protocol.clubs import ClubAnswer


class Clubs(Sender):
    async def found_club(
        self,
        name: str,
        member_name: str,
        *,
        from_table: bool = False,
        passphrase: str | None = None,
        time_zone: str | None = None,
    ) -> ClubAnswer:
        """With `from_table`, your table's people and finished games are the club's first."""
        fields = {"name": name, "member_name": member_name, "passphrase": passphrase}
        return await self._ask(
            clubs.FoundClub,
            ClubAnswer,
            from_table=from_table or None,
            time_zone=time_zone,
            **fields,
        )

    async def join_club(
        self,
        club: str,
        member_name: str | None = None,
        *,
        member: str | None = None,
        keeper_code: str | None = None,
    ) -> ClubAnswer:
        """Give a name, the id of a `member`, or a code from the server's operator."""
        return await self._ask_club(
            clubs.JoinClub, club, member_name=member_name, member=member, keeper_code=keeper_code
        )

    async def add_member(self, club: str, name: str) -> ClubAnswer:
        """Adds a name for someone else, who needs no device."""
        return await self._ask_club(clubs.AddMember, club, name=name)

    async def add_members(self, club: str, names: Iterable[str]) -> ClubAnswer:
        return await self._ask_club(clubs.AddMembers, club, names=as_list(names))

    async def lock_name(self, club: str, locked: bool = True) -> ClubAnswer:
        return await self._ask_club(clubs.LockName, club, locked=locked)

    async def leave_club(self, club: str) -> ClubAnswer:
        return await self._ask_club(clubs.LeaveClub, club)

    async def follow_club(self, club: str) -> ClubAnswer:
        """From now on `news` has the club's changes too, across lost connections."""
        return await self._ask_club(clubs.FollowClub, club)

    async def unfollow_club(self, club: str) -> ClubAnswer:
        return await self._ask_club(clubs.UnfollowClub, club)
