"""Seats given up and hosts replaced, whether by a command or by a deadline."""

from dataclasses import replace

from farkle.games.abilities import Recorded
from farkle.protocol.events import Closed, HostChanged, Left
from farkle.room.change import Change
from farkle.room.playing import table_for, take_step
from farkle.room.roster import Member, PlayerId, Seat
from farkle.room.stakes import settle_stake


def vacate(change: Change, seat: Seat, removed: bool = False) -> None:
    change.events.append(Left(seat.id, seat.name, removed or None))
    if isinstance(change.game, Recorded) and change.game.still_shows(seat.id):
        seat = change.roster.seat(seat.id)
        walked_out = seat.walked_out or change.game.in_play
        change.put_seat(replace(seat, left=True, walked_out=walked_out, house=False))
    else:
        others = tuple(each for each in change.roster.seats if each.id != seat.id)
        change.roster = replace(change.roster, seats=others)
    take_step(change, change.game.depart(seat.id, table_for(change)))


def depart(change: Change, member: Member, removed: bool = False) -> None:
    """A person leaves, with every seat of theirs. The room closes behind the last one."""
    seats = change.roster.seats_of(member.id)
    for seat in seats:
        vacate(change, seat, removed)
    if removed and not seats:
        change.events.append(Left(member.id, member.name, removed=True))
    forget(change, member.id)


def forget(change: Change, player: PlayerId) -> None:
    before = change.roster
    roster = change.roster = replace(
        before,
        members=tuple(member for member in before.members if member.id != player),
        entropy=tuple(each for each in before.entropy if each.player != player),
        absent_host=None if before.absent_host == player else before.absent_host,
    )
    if roster.host != player:
        return
    if heir := roster.next_host or next(iter(roster.people), None):
        make_host(change, heir.id)
    elif roster.absent_host:
        make_host(change, roster.absent_host)
    else:
        close(change)


def close(change: Change, called_off: bool = True) -> None:
    """A stake is given back if the game is called off, and otherwise lost by walking out."""
    roster, match = change.roster, change.match
    settings = replace(roster.settings, listed=False)
    change.roster = replace(roster, members=(), seats=(), settings=settings)
    if match.game.in_play:
        settle_stake(change, called_off)
    change.match = replace(match, game=match.game.set_out(match.preset, {}, ()).game, game_id=None)


def close_and_tell(change: Change, called_off: bool = True) -> None:
    """For a table that closes with people still at it."""
    close(change, called_off)
    change.events.append(Closed())


def make_host(change: Change, player: PlayerId) -> None:
    absent = change.roster.absent_host
    change.roster = replace(
        change.roster, host=player, absent_host=None if absent == player else absent
    )
    change.events.append(HostChanged(player))


def stand_in_for_host(change: Change, heir: Member) -> None:
    """The host is away, and gets their powers back on return."""
    roster = change.roster
    change.roster = replace(roster, absent_host=roster.absent_host or roster.host)
    make_host(change, heir.id)
