"""Sending a seat or a watcher away, and keeping them away."""

from dataclasses import replace

from farkle.protocol.commands import Remove
from farkle.room import tournament
from farkle.room.change import Change, would_end
from farkle.room.departures import depart, vacate
from farkle.room.roster import Member, Roster, Seat
from farkle.rules.refusals import Refusal, WrongPhase
from farkle_lobby.seats import find_seat, find_watcher

_BANS_KEPT = 200


def remove(change: Change, sender: Member, command: Remove) -> None:
    roster, was_in_play = change.roster, change.game.in_play
    target, change.ago = _target(roster, command), command.ago or 0
    person = roster.member(target.owner) if isinstance(target, Seat) else target
    removed = person is not sender
    if removed and sender.id != roster.host:
        raise Refusal("Only the host can remove somebody else.", "not_host")
    tournament.enter_bell(change, command.ago)
    if command.ban and person and removed:
        if roster.quick:
            raise WrongPhase("A quick-play table is open to everyone.")
        change.roster = replace(roster, banned=(*roster.banned, person.id)[-_BANS_KEPT:])
        depart(change, person, removed)
    elif isinstance(target, Seat) and not (
        person and removed and len(roster.seats_of(person.id)) == 1
    ):
        vacate(change, target, removed)
    elif person:
        depart(change, person, removed)
    if command.ask_first and was_in_play and not change.game.in_play:
        raise would_end()


def _target(roster: Roster, command: Remove) -> Seat | Member:
    if (command.seat is None) == (command.watcher is None):
        raise Refusal("Name either a seat or a watcher to remove.", "bad_message")
    if command.seat is None:
        return find_watcher(roster, command.watcher or "", present=False)
    return find_seat(roster, command.seat)
