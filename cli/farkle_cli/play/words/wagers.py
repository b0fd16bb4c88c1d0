"""How a wager between two friends stands."""

from farkle.protocol.wagers import Wager
from farkle_cli.play.view import View


def coins(count: int) -> str:
    return f"{count} {'coin' if count == 1 else 'coins'}"


def wager_lines(view: View, mark: str = "") -> list[str]:
    """`mark` goes before an order, as it has to be typed."""
    if not (wager := view.state.wager):
        return []
    each = coins(wager.coins)
    if wager.winner:
        return [f"{view.name(wager.winner)} wins {each}."]
    if wager.is_agreed:
        return [f"The winner takes {coins(2 * wager.coins)}. Leaving the game forfeits {each}."]
    (offerer,) = wager.pledges
    offer, own = f"{view.name(offerer)} puts {each} on the next game.", view.own_seat(view.me)
    if own is None:
        return [offer]
    if own.id == offerer:
        return [f"{offer} Type {mark}wager off to take that back."]
    return [f"{offer} Type {mark}wager {wager.coins} to match that, or {mark}wager off."]


def called_off(before: Wager | None, now: Wager | None) -> str:
    """No event tells of it."""
    is_off = before and not before.winner and not now
    return "The wager is off, and the coins have gone back." if is_off else ""
