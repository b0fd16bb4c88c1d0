"""A player's coins, dice and progress, and the one stake that they may have down.

A stake leaves the purse before its table opens, so no way of walking out can keep it.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from farkle.protocol.internal.results import StakeResult
from farkle.protocol.road import Regular, RoadView, Settlement, Stake, Tally
from farkle.protocol.wagers import Pledge
from farkle.road.cast import REGULARS, find_regular, rules_at
from farkle.rules.catalogue import find_die, require_count
from farkle.rules.charms.catalogue import find_charm
from farkle.rules.dice import PLAIN
from farkle.rules.refusals import Refusal
from farkle.unknown_fields import Unknown

_UNPLAYED = Tally(won=0, lost=0)


@dataclass(frozen=True, slots=True, kw_only=True)
class Road:
    """These fields are stored, less those at their defaults. So a default never changes."""

    purse: int = 20
    dice: dict[str, int] = field(default_factory=dict)
    loadout: tuple[str, ...] = (PLAIN.id,) * 6
    charm: str | None = None
    tallies: dict[str, Tally] = field(default_factory=dict)
    stake: Stake | None = None
    last: Settlement | None = None
    pledges: tuple[Pledge, ...] = ()
    unknown: Unknown = None

    def has_beaten(self, regular: str) -> bool:
        return self.tallies.get(regular, _UNPLAYED).won > 0

    @property
    def charms(self) -> tuple[str, ...]:
        """Not stored, so whoever beat a regular before they wore one has it too."""
        beaten = (each for each in REGULARS.values() if self.has_beaten(each.id))
        return tuple(each.charm for each in beaten if each.charm)

    @property
    def next(self) -> Regular | None:
        return next((each for each in REGULARS.values() if not self.has_beaten(each.id)), None)


NEWCOMER = Road()


def place_stake(
    road: Road,
    against: str,
    dice: Sequence[str] | None,
    table: str,
    now: int,
    charm: str | None = None,
) -> Road:
    regular = find_regular(against)
    if road.stake:
        message = f"You have a stake on table {road.stake.table}. Finish that game, or leave it."
        raise Refusal(message, "stake_open")
    if road.next and road.next != regular and not road.has_beaten(regular.id):
        raise Refusal(f"{regular.name} won't play you yet. Beat {road.next.name}.", "not_reached")
    if road.purse < regular.stake:
        message = f"{regular.name} plays for {regular.stake} coins, and you have {road.purse}."
        raise Refusal(message, "short_of_coins")
    loadout = road.loadout if dice is None else _owned(road, dice, regular)
    worn = _owned_charm(road, charm) if charm else road.charm if dice is None else None
    stake = Stake(
        id=f"{table}-{now}",
        regular=regular.id,
        table=table,
        coins=regular.stake,
        winnings=regular.winnings,
    )
    return replace(road, purse=road.purse - stake.coins, loadout=loadout, charm=worn, stake=stake)


def settle(road: Road, result: StakeResult | None) -> Road:
    """Only the stake that is down can be settled, so a result that comes again pays nothing."""
    stake = road.stake
    if result is None or stake is None or stake.id != result.stake:
        return road
    won, lost = result.outcome == "won", result.outcome in ("lost", "walked_out")
    gain = stake.winnings if won else -stake.coins if lost else 0
    prize = REGULARS[stake.regular].prize if won and not road.has_beaten(stake.regular) else ()
    before = road.tallies.get(stake.regular, _UNPLAYED)
    tally = {stake.regular: Tally(before.won + won, before.lost + lost)} if won or lost else {}
    last = Settlement(
        stake=stake.id,
        regular=stake.regular,
        outcome=result.outcome,
        coins=gain,
        dice=prize or None,
        charm=REGULARS[stake.regular].charm if prize else None,
    )
    return replace(
        road,
        purse=road.purse + stake.coins + gain,
        dice=dict(Counter(road.dice) + Counter(prize)),
        tallies=road.tallies | tally,
        stake=None,
        last=last,
    )


def road_view(road: Road) -> RoadView:
    return RoadView(
        purse=road.purse,
        dice=road.dice,
        loadout=road.loadout,
        charms=road.charms or None,
        charm=road.charm,
        next=road.next.id if road.next else None,
        tallies=road.tallies,
        stake=road.stake,
        last=road.last,
        pledges=road.pledges or None,
    )


def _owned(road: Road, kinds: Sequence[str], regular: Regular) -> tuple[str, ...]:
    require_count(kinds, rules_at(regular))
    dice = [find_die(kind) for kind in kinds]
    for die, count in Counter(dice).items():
        if die.id != PLAIN.id and count > (owned := road.dice.get(die.id, 0)):
            raise Refusal(f"You picked {count} of the {die.name}, and own {owned}.", "not_owned")
    return tuple(die.id for die in dice)


def _owned_charm(road: Road, typed: str) -> str:
    if (charm := find_charm(typed)).id not in road.charms:
        raise Refusal(f"You have not won the {charm.name}.", "not_owned")
    return charm.id
