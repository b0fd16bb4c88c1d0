"""A wager lasts for the one game that it was agreed for. However that ends, both purses hear."""

from dataclasses import replace

from farkle.games.abilities import takes_own_dice
from farkle.protocol.events import Arranged, Configured, Left, SeatGiven, Started
from farkle.protocol.internal import Request
from farkle.protocol.internal.address import Address
from farkle.protocol.internal.letters import Letter
from farkle.protocol.internal.wagers import SettlePledge
from farkle.protocol.wagers import Wager
from farkle.room.change import Change
from farkle.room.match import Room


def follow_wager(before: Room | None, change: Change) -> None:
    wager = change.roster.wager
    if before is None or wager is None:
        return
    if any(isinstance(event, SeatGiven) for event in change.events):
        # The seat's heir has another purse, and must not play for the coins of the old one.
        settle_wager(change)
    elif wager.is_agreed and before.game.in_play:
        gone = wager.pledges.keys() - _seated(change.room)
        if gone or not change.game.in_play:
            settle_wager(change, _winner(change, wager, gone))
    elif not _still_stands(wager, before, change):
        settle_wager(change)


def settle_wager(change: Change, winner: str | None = None) -> None:
    """With no winner it is called off, and each gets their own coins back."""
    if (wager := change.roster.wager) is None:
        return
    for seat, pledge in wager.pledges.items():
        pays = wager.coins if winner is None else 2 * wager.coins if seat == winner else 0
        settling = SettlePledge(pledge=pledge.id, pays=pays)
        change.letters.append(Letter(Request(Address.player(pledge.player), settling)))
    won = replace(wager, pledges={}, winner=winner) if winner else None
    change.roster = replace(change.roster, wager=won)


def _still_stands(wager: Wager, before: Room, change: Change) -> bool:
    """Nobody is held to another game, or other company, than they agreed to."""
    if any(isinstance(event, Configured | Arranged) for event in change.events):
        return False
    if any(isinstance(event, Started) for event in change.events):
        return wager.is_agreed
    # Between games, with the same rules and seats, only a new pick changes the game.
    if wager.pledges and takes_own_dice(change.game) and change.game != before.game:
        return False
    was, now = _seated(before), _seated(change.room)
    return now <= was if wager.winner else now == was


def _winner(change: Change, wager: Wager, gone: set[str]) -> str | None:
    """Whoever walks out loses. Being sent away, or the table's closing, is not walking out."""
    sent_away = any(isinstance(event, Left) and event.removed for event in change.events)
    if gone:
        winners = set() if sent_away else wager.pledges.keys() - gone
    else:
        winners = set(change.game.result.winners if change.game.result else ())
    return winners.pop() if len(winners) == 1 and winners <= wager.pledges.keys() else None


def _seated(room: Room) -> set[str]:
    return {seat.id for seat in room.roster.seated}
