"""A keeper's commands for the club itself and its members."""

from collections.abc import Mapping

from farkle.client.actions.sender import Sender
from farkle.protocol import clubs
from farkle.protocol.clubs import ClubAnswer
from farkle.rules.ruleset import RuleValue


class ClubKeeping(Sender):
    async def configure_club(
        self,
        club: str,
        *,
        name: str | None = None,
        preset: str | None = None,
        rules: Mapping[str, RuleValue] | None = None,
        rules_name: str | None = None,
        rules_note: str | None = None,
        time_zone: str | None = None,
    ) -> ClubAnswer:
        return await self._ask_club(
            clubs.ConfigureClub,
            club,
            name=name,
            preset=preset,
            rules=None if rules is None else dict(rules),
            rules_name=rules_name,
            rules_note=rules_note,
            time_zone=time_zone,
        )

    async def rename_member(self, club: str, member: str, name: str) -> ClubAnswer:
        return await self._ask_club(clubs.RenameMember, club, member=member, name=name)

    async def merge_members(self, club: str, member: str, into: str) -> ClubAnswer:
        return await self._ask_club(clubs.MergeMembers, club, member=member, into=into)

    async def remove_member(self, club: str, member: str) -> ClubAnswer:
        return await self._ask_club(clubs.RemoveMember, club, member=member)

    async def unlock_member(self, club: str, member: str) -> ClubAnswer:
        return await self._ask_club(clubs.UnlockMember, club, member=member)

    async def set_keeper(self, club: str, member: str, keeper: bool = True) -> ClubAnswer:
        return await self._ask_club(clubs.SetKeeper, club, member=member, keeper=keeper)

    async def close_table(self, club: str, room: str) -> ClubAnswer:
        return await self._ask_club(clubs.CloseTable, club, room=room)

    async def detach_table(self, club: str, room: str) -> ClubAnswer:
        return await self._ask_club(clubs.DetachTable, club, room=room)

    async def replace_link(self, club: str) -> ClubAnswer:
        """The answer's `club` is the new key."""
        return await self._ask_club(clubs.ReplaceLink, club)

    async def delete_club(self, club: str) -> ClubAnswer:
        return await self._ask_club(clubs.DeleteClub, club)
