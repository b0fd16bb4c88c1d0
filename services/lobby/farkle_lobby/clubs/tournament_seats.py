"""A tournament's table seats those who were drawn for it, for one game under the club's rules."""

from dataclasses import replace

from farkle.protocol import commands as c
from farkle.protocol.internal import WorkerCommand
from farkle.room.change import Change
from farkle.room.departures import make_host
from farkle.room.roster import Member, PlayerId
from farkle.rules.refusals import RoomFull, WrongPhase
from farkle.text import tidy_name
from farkle_lobby.seats import unmistakable

_CHANGES = (c.Configure, c.Arrange, c.AddBot, c.AddSeat, c.DrawChair)


def admit(change: Change, player: PlayerId, command: WorkerCommand) -> None:
    """Refuses what would spoil the draw. With real dice, whoever starts the game keeps score."""
    roster = change.roster
    real_dice, has_rung = roster.settings.real_dice, roster.fixture and roster.fixture.rung
    if isinstance(command, _CHANGES):
        raise WrongPhase("The tournament has set this table's seats and rules.")
    if isinstance(command, c.Remove) and not real_dice:
        raise WrongPhase("Nobody is sent away from a tournament's table.")
    if isinstance(command, c.Pause) and command.paused and has_rung and not real_dice:
        raise WrongPhase("The bell has rung, and the hall is waiting for this table.")
    if not isinstance(command, c.Start):
        return
    if change.room.is_played:
        raise WrongPhase("A tournament's table plays one game.")
    if real_dice and roster.seats_of(player) and player != roster.host:
        make_host(change, player)
        change.roster = replace(change.roster, absent_host=None)


def comes_to_keep_score(change: Change, player: PlayerId, name: str, member: str | None) -> bool:
    """Someone who wasn't drawn gets no seat. With real dice, the first to come keeps score."""
    roster, fixture = change.roster, change.roster.fixture
    if fixture is None or roster.seats_of(player) or member in fixture.members:
        return False
    if player == roster.host:
        return True
    host = roster.member(roster.host)
    if not (roster.settings.real_dice and host and host.expected):
        raise RoomFull("This table's seats were drawn for the tournament. You can watch.")
    scorer = roster.member(player) or Member(id=player, name="")
    change.put_member(replace(scorer, name=unmistakable(change.room, tidy_name(name), player)))
    make_host(change, player)
    return True
