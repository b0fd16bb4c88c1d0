"""The letters that a table sends to its players' profiles and to its club."""

from farkle.protocol.internal import CountResult, Request
from farkle.protocol.internal.address import Address
from farkle.protocol.internal.club_tables import TableGone
from farkle.protocol.internal.letters import Letter, result_letters
from farkle.room.change import Change
from farkle.room.match import Room


def letters_of(before: Room | None, change: Change) -> list[Letter]:
    roster, letters = change.roster, list(change.letters)
    fixture = before.roster.fixture if before else None
    tournament = fixture.tournament if fixture else None
    if result := change.result:
        letters += result_letters(
            CountResult(result=result, table=roster.code, host=roster.host, tournament=tournament)
        )
    tag = before.roster.club_tag if before else ""
    if before and tag and not before.roster.closed and (roster.closed or roster.club_tag != tag):
        gone = TableGone(table=roster.code, tournament=tournament)
        letters.append(Letter(Request(Address.club(tag), gone)))
    return letters
