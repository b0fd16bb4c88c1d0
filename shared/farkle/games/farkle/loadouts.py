"""The dice and charms that seats have picked. They stay for as long as the rules allow."""

from contextlib import suppress

from farkle.protocol.record import RecordedPlayer
from farkle.protocol.state import SeatState
from farkle.rules import Refusal, Rules
from farkle.rules.catalogue import allowed_loadout, house_loadout
from farkle.rules.charms.catalogue import house_charm
from farkle.rules.dice import PLAIN

Picks = dict[str, tuple[str, ...]]
Worn = dict[str, str]


def loadout_for(
    seat: RecordedPlayer | SeatState, picks: Picks | None, rules: Rules
) -> tuple[str, ...] | None:
    """What this seat would bring to a game that started now."""
    if not rules.dice_budget:
        return None
    if picks and seat.id in picks:
        return picks[seat.id]
    return house_loadout(rules, seat.bot) if seat.bot else (PLAIN.id,) * rules.dice


def charm_for(
    seat: RecordedPlayer | SeatState, picks: Picks | None, worn: Worn | None, rules: Rules
) -> str | None:
    if seat.bot and seat.id not in (picks or {}):
        return house_charm(rules, seat.bot)
    return (worn or {}).get(seat.id)


def still_allowed(
    picks: Picks | None, worn: Worn | None, rules: Rules
) -> tuple[Picks | None, Worn | None]:
    """A charm that no longer fits is taken off, and its dice stay if they can."""
    allowed, charms = {}, {}
    for seat, dice in (picks or {}).items() if rules.dice_budget else ():
        with suppress(Refusal):
            allowed[seat] = allowed_loadout(dice, rules)
            if worn and seat in worn:
                allowed_loadout(dice, rules, worn[seat])
                charms[seat] = worn[seat]
    return allowed or None, charms or None
