"""What a table tells those who outlive it: its players' profiles, and its club."""

from farkle.protocol.internal import CountResult, Request
from farkle.protocol.internal.address import Address
from farkle.protocol.internal.letters import Letter
from farkle.protocol.internal.results import GameResult
from farkle.room.change import Change


def letters_of(change: Change) -> list[Letter]:
    return [*change.letters, *(result_letters(change.result) if change.result else ())]


def result_letters(result: GameResult) -> list[Letter]:
    players = [result.stake.player] if result.stake else [seat.player for seat in result.seats]
    recipients = [Address.player(player) for player in dict.fromkeys(players) if player]
    if result.club:
        recipients.append(Address.club(result.club))
    return [Letter(Request(to, CountResult(result=result))) for to in recipients]
