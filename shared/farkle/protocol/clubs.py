"""What a client may ask of a club. Each command is answered with a `club` message."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field, model_validator

from farkle.protocol.club_frames import Count, Day, EnteredSeat, ForClub
from farkle.protocol.club_seasons import SeasonCommand
from farkle.protocol.frames import Command, Id, RuleChanges, Typed
from farkle.protocol.tournaments import TournamentCommand


@dataclass(slots=True, kw_only=True)
class ClubAnswer:
    type: Literal["club"] = "club"
    cause: str
    club: str
    """The key in the club's link. After `replace_link`, the new one."""
    member: str | None = None
    """Who the sender is in the club now."""
    tournament: str | None = None
    """The one that the command opened, or was about."""


class FoundClub(Command):
    """The founder is the club's first keeper."""

    type: Literal["found_club"] = "found_club"
    name: Typed
    member_name: Typed
    from_table: bool | None = None
    """The sender's table becomes the club's, with its people, its rules and its games so far."""
    passphrase: Typed | None = None
    time_zone: Id | None = None
    """As in Europe/Berlin. It gives each game its day. If it is unknown, the server's does."""


class JoinClub(ForClub):
    """The sender picks a name, or adds one. A `member_name` that is there already is picked."""

    type: Literal["join_club"] = "join_club"
    member: Id | None = None
    member_name: Typed | None = None
    keeper_code: Id | None = None
    """From the server's operator, for a keeper who has lost their device. It works once."""

    @model_validator(mode="after")
    def _names_one(self) -> "JoinClub":
        if [self.member, self.member_name, self.keeper_code].count(None) != 2:
            raise ValueError("give either a 'member' or a 'member_name'")
        return self


class FollowClub(ForClub):
    """Anyone with the link may. A `club_news` comes before the answer, and after each change.

    A socket follows one club at a time, and a new socket must ask again.
    """

    type: Literal["follow_club"] = "follow_club"


class UnfollowClub(ForClub):
    type: Literal["unfollow_club"] = "unfollow_club"


class LeaveClub(ForClub):
    """The club forgets the sender's devices. The name and its games stay."""

    type: Literal["leave_club"] = "leave_club"


class AddMember(ForClub):
    """Any member adds a name for someone else, who needs no device."""

    type: Literal["add_member"] = "add_member"
    name: Typed


class AddMembers(ForClub):
    """Adds all of the names that the club lacks, or none if one is refused."""

    type: Literal["add_members"] = "add_members"
    names: Annotated[list[Typed], Field(min_length=1, max_length=500)]


class LockName(ForClub):
    """While the sender's name is locked, it is theirs alone: others who picked it lose it."""

    type: Literal["lock_name"] = "lock_name"
    locked: bool


class ConfigureClub(ForClub):
    """As in a table's `configure`, `preset` starts afresh and `rules` changes single rules."""

    type: Literal["configure_club"] = "configure_club"
    name: Typed | None = None
    preset: Id | None = None
    rules: RuleChanges | None = None
    rules_name: Typed | None = None
    rules_note: Typed | None = None
    time_zone: Id | None = None


class RenameMember(ForClub):
    type: Literal["rename_member"] = "rename_member"
    member: Id
    name: Typed


class MergeMembers(ForClub):
    """`member` was `into` all along, who gets their games. It can't be undone."""

    type: Literal["merge_members"] = "merge_members"
    member: Id
    into: Id


class RemoveMember(ForClub):
    """They leave the standings. Past games still show their name, and count for the others.

    At the club's open tables they become a guest, and one that no other member is at is detached.
    """

    type: Literal["remove_member"] = "remove_member"
    member: Id


class UnlockMember(ForClub):
    """Frees a name from its devices, for someone who has lost theirs."""

    type: Literal["unlock_member"] = "unlock_member"
    member: Id


class SetKeeper(ForClub):
    """A new keeper's name must have been picked by exactly one player, and becomes locked."""

    type: Literal["set_keeper"] = "set_keeper"
    member: Id
    keeper: bool


class EnterResult(ForClub):
    """A game that was played away from the tavern."""

    type: Literal["enter_result"] = "enter_result"
    seats: Annotated[list[EnteredSeat], Field(min_length=2, max_length=24)]
    ended: Annotated[int, Field(ge=0, lt=2**53)] | None = None
    """When it was played, if not just now."""
    day: Day | None = None
    """In place of `ended`. The game follows the others of that day."""
    season: Count | None = None
    """The season that it counts in, if not the one that was open at the time."""


class CorrectGame(ForClub):
    """Gives every seat of the game anew, in the order that the list of games has them."""

    type: Literal["correct_game"] = "correct_game"
    game: Id
    seats: Annotated[list[EnteredSeat], Field(min_length=1, max_length=24)]
    """A removed member, who is given by name, keeps their seat."""
    day: Day | None = None
    season: Count | None = None
    """With either, the game moves as if it had been entered so."""


class VoidGame(ForClub):
    """The game stays in the list, and counts for nothing. It can't be undone."""

    type: Literal["void_game"] = "void_game"
    game: Id


class SetTally(ForClub):
    """What a member had in the old paper book. It replaces their earlier tally.

    A member who has several, after a merge, has only the one for the same season replaced.
    """

    type: Literal["set_tally"] = "set_tally"
    member: Id
    games: Count
    wins: Count
    best_turn: Count | None = None
    all_time_only: bool | None = None
    """Otherwise it also counts in a season."""
    season: Count | None = None
    """By default that of the tally it replaces, or else the present one."""


class CloseTable(ForClub):
    """Closes one of the club's tables for good, whoever is at it. A game in play is dropped."""

    type: Literal["close_table"] = "close_table"
    room: Typed


class DetachTable(ForClub):
    """One of the club's tables plays on as an ordinary one, and no more of its games count."""

    type: Literal["detach_table"] = "detach_table"
    room: Typed


class ReplaceLink(ForClub):
    """The old link stops working. Only keepers learn the new one by themselves."""

    type: Literal["replace_link"] = "replace_link"


class DeleteClub(ForClub):
    type: Literal["delete_club"] = "delete_club"


Following = FollowClub | UnfollowClub
MemberCommand = LeaveClub | AddMember | AddMembers | LockName
KeeperCommand = (
    ConfigureClub
    | RenameMember
    | MergeMembers
    | RemoveMember
    | UnlockMember
    | SetKeeper
    | EnterResult
    | CorrectGame
    | VoidGame
    | SetTally
    | SeasonCommand
    | CloseTable
    | DetachTable
    | ReplaceLink
    | DeleteClub
    | TournamentCommand
)
TitleCommand = (
    MergeMembers | RemoveMember | EnterResult | CorrectGame | VoidGame | SetTally | SeasonCommand
)
"""The commands that can change who is the champion of a closed season."""
ClubCommand = FoundClub | JoinClub | Following | MemberCommand | KeeperCommand
