"""A slow game remembers its latecomers while they are away, but not at a newcomer's cost."""

from farkle.room.change import Change
from farkle.room.departures import forget
from farkle.room.roster import Member, PlayerId, Roster
from farkle.rules.refusals import RoomFull
from farkle.text import same_name

MOST_MEMBERS = 64


def free_name(change: Change, name: str, player: PlayerId) -> None:
    """Whoever gives an absent latecomer's name is most likely that person, in another browser."""
    if change.roster.seats_of(player):
        return
    for latecomer in _absent(change.roster):
        if latecomer.id != player and same_name(latecomer.name, name):
            forget(change, latecomer.id)


def make_standing_room(change: Change) -> None:
    """Or those who never return would keep out everyone, even a player who is back by name."""
    if len(change.roster.members) < MOST_MEMBERS:
        return
    if not (absent := _absent(change.roster)):
        raise RoomFull("There is no standing room left at this table.")
    forget(change, absent[0].id)


def _absent(roster: Roster) -> list[Member]:
    """In order of arrival."""
    away = (one for one in roster.watchers if not one.sockets and one.id != roster.absent_host)
    return [one for one in away if roster.awaits_chair(one)]
