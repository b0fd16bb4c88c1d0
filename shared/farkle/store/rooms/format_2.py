"""Up to format 2 a seat didn't say whose it was: a person's own was the one with their name."""

from dataclasses import replace

from farkle.room.roster import Roster, Seat


def with_whose_seats(roster: Roster) -> Roster:
    # A loser who left after the end was dropped, so those still listed went before it.
    seats = (
        replace(seat, for_another=_is_for_another(roster, seat), walked_out=seat.left)
        for seat in roster.seats
    )
    return replace(roster, seats=tuple(seats))


def _is_for_another(roster: Roster, seat: Seat) -> bool:
    if owner := roster.member(seat.owner):
        return owner.name != seat.name
    return seat.owner not in (None, str(seat.id))  # its owner has gone, and their name too
