"""A table that the server opens, with seats kept for people who have yet to come.

Each of them is at the table from the start, as someone who is away. A club's member may come on
any device, so until then a stand-in holds their seat.
"""

import contextlib
from dataclasses import replace

from farkle.clubs.club import crest_of
from farkle.games.abilities import has_dice_to_pick, most_seats
from farkle.protocol.commands import Configure
from farkle.protocol.internal.tables import KeptSeat, OpenTable
from farkle.room.change import Change
from farkle.room.claims import pass_on
from farkle.room.departures import forget, make_host
from farkle.room.playing import start_game
from farkle.room.roster import Member, PlayerId, Roster
from farkle.rules.refusals import Refusal
from farkle_lobby.seats import BOT_NAMES, take_seat
from farkle_lobby.table_setup import change_settings, choose_game

_PICKING_MS = 20_000
"""How long the last arrival at a tournament's table has to pick loaded dice and a charm."""


def open_table(change: Change, command: OpenTable) -> Change:
    """`change` has a room with nothing in it yet."""
    choose_game(change, command.preset, command.rules or {})
    if not 1 <= len(command.seats) <= (most := most_seats(change.game)):
        raise Refusal(f"A table seats from 1 to {most}.", "too_many_players")
    settings = Configure(
        id="open",
        real_dice=command.real_dice,
        locked=command.locked,
        grows=command.fixture is not None,  # someone who has left must find room again
        rules_name=command.rules_name,
        rules_note=command.rules_note,
    )
    change_settings(change, settings)
    for kept in command.seats:
        _keep_seat(change, kept)
    change.roster = replace(
        change.roster,
        host=change.roster.members[0].id,
        starts_by_itself=command.starts_by_itself,
        club_tag=command.club_tag,
        club_name=command.club_name,
        fixture=command.fixture,
    )
    _find_a_rival(change)
    return change


def give_kept_seat(change: Change, player: PlayerId, club_member: str | None) -> None:
    roster = change.roster
    stand_in = roster.member(_stand_in_for(club_member)) if club_member else None
    if stand_in is None or roster.own_seat(player) or player in roster.banned:
        return
    for seat in roster.seats_of(stand_in.id):
        pass_on(change, seat, roster.member(player) or Member(id=player, name=""))
    if roster.host == stand_in.id:
        make_host(change, player)
    forget(change, stand_in.id)
    if roster.fixture and roster.starts_by_itself:
        wait = change.world.pace.away_ms if _awaits_anyone(change.roster) else _PICKING_MS
        fixture = replace(roster.fixture, starts_at=change.now + wait)
        change.roster = replace(change.roster, fixture=fixture)


def start_if_all_have_come(change: Change) -> None:
    roster = change.roster
    if roster.closed:
        return
    _find_a_rival(change)
    if not roster.starts_by_itself:
        return
    is_picking = roster.fixture and has_dice_to_pick(change.game)
    if change.game.in_play or not (_awaits_anyone(roster) or is_picking):
        change.roster = replace(change.roster, starts_by_itself=False)
        if not change.game.in_play:
            with contextlib.suppress(Refusal):  # too few are left, so it is for the host
                start_game(change)


def _awaits_anyone(roster: Roster) -> bool:
    return any(member.expected for member in roster.members)


def _find_a_rival(change: Change) -> None:
    """For a tournament's odd one out, or for someone whose table has left before the game."""
    if change.roster.fixture and len(change.roster.seats) == 1 and not change.room.is_played:
        take_seat(change, None, BOT_NAMES["steady"], bot="steady")


def _keep_seat(change: Change, kept: KeptSeat) -> None:
    holder = PlayerId(kept.player) if kept.player else _stand_in_for(kept.member or "")
    if change.roster.member(holder):
        raise Refusal(f"{kept.name} can have only one seat.", "already_seated")
    person = Member(id=holder, name="", away_since=change.now, expected=True)
    change.put_member(person)
    crest = crest_of(kept.member) if kept.member else None
    seat = take_seat(change, holder, kept.name, crest=crest, for_another=not kept.player)
    change.put_seat(replace(seat, member=kept.member))
    change.put_member(replace(person, name=seat.name))


def _stand_in_for(club_member: str) -> PlayerId:
    return PlayerId(f"kept-{club_member}")
