"""A tournament's tables, as their club knows them."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import NamedTuple

from farkle.clubs.amending import Decision
from farkle.clubs.club import Club
from farkle.protocol.internal import Request, WorkerCommand
from farkle.protocol.internal.address import Address
from farkle.protocol.internal.club_tables import CloseClubTable
from farkle.protocol.internal.letters import Letter
from farkle.tournaments.tournament import Table, Tournament

CodeFor = Callable[[str], str]
"""Derives a room's code from a text, such that nobody can guess it."""


class Outcome(NamedTuple):
    decision: Decision
    tournament: Tournament


def next_tables(tournament: Tournament, code_for: CodeFor) -> tuple[Table, ...]:
    """A table's code follows from its number, so that a draw can be printed before its round."""
    number = len(tournament.started) + 1
    return tuple(
        Table(room=code_for(f"{tournament.id} {number} {at}"), members=members)
        for at, members in enumerate(tournament.drawn, 1)
    )


def close_tables(club: Club, tables: Iterable[Table]) -> tuple[Club, tuple[Letter, ...]]:
    going = {table.room: table for table in tables if table.room in club.tables}
    letters = (letter_to(table, CloseClubTable(tag=club.tag)) for table in going.values())
    return replace(club, tables=tuple(c for c in club.tables if c not in going)), tuple(letters)


def letter_to(table: Table, command: WorkerCommand) -> Letter:
    return Letter(Request(Address.room(table.room), command))
