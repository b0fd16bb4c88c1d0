"""Commands that one aggregate's commit sends to another, by way of the outbox."""

from dataclasses import dataclass

from farkle.protocol.internal import CountResult, Request
from farkle.protocol.internal.address import Address


@dataclass(frozen=True, slots=True)
class Letter:
    """It is applied once, and after the sender's earlier letters to the same aggregate.

    A letter that carries the ticket of the request being decided takes over answering it.
    """

    request: Request
    if_refused: Request | None = None
    """Sent on by the commit that refuses `request`, to undo what its sender did."""


def result_letters(count: CountResult) -> list[Letter]:
    """One for each profile, and for the club, that must count the game."""
    result = count.result
    players = [result.stake.player] if result.stake else [seat.player for seat in result.seats]
    recipients = [Address.player(player) for player in dict.fromkeys(players) if player]
    if result.club:
        recipients.append(Address.club(result.club))
    return [Letter(Request(to, count)) for to in recipients]
