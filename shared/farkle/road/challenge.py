"""Turns a `create` against a regular into an ordinary table with a bot and a stake."""

from farkle.protocol.commands import BotLevel, Create
from farkle.protocol.internal.stakes import ForAStake
from farkle.protocol.road import Stake
from farkle.road.cast import PRESET, REGULARS, TAVERNS, rules_at
from farkle.rules.catalogue import price_of
from farkle.rules.refusals import Refusal
from farkle.text import tidy_name

_THE_PLAYERS_CHOICE = {
    "type", "id", "name", "regular", "dice", "charm", "pace", "crest", "entropy",
    "passphrase", "start",
}  # fmt: skip
# Programs that know nothing of the regulars see an ordinary bot of this level, by tavern.
_LEVELS: tuple[BotLevel, ...] = ("novice", "steady", "steady", "master")


def check_challenge(command: Create) -> None:
    """Whatever the table would refuse is refused here, before any coin has moved."""
    tidy_name(command.name)
    for name, value in command:
        if name not in _THE_PLAYERS_CHOICE and (value or value == []):
            raise Refusal(f"A regular sets the table, so it takes no '{name}'.", "for_a_stake")


def table_for_stake(
    command: Create, stake: Stake, loadout: tuple[str, ...], charm: str | None = None
) -> ForAStake:
    regular = REGULARS[stake.regular]
    rules = rules_at(regular)
    # On the road, what limits a loadout is what its player owns.
    budget = max(
        rules.dice_budget, price_of(loadout, charm), price_of(regular.loadout, regular.charm)
    )
    charms = {"charms": True} if charm or regular.charm else {}
    table = {
        "preset": PRESET,
        "rules": {"target": rules.target, "dice_budget": budget, **charms},
        "locked": True,  # so nobody can claim the seat
        "patient": True,  # so the house never plays it
        "start": None,
        "regular": None,
        "dice": None,
        "charm": None,
    }
    return ForAStake(
        id=command.id,
        command=command.model_copy(update=table),
        stake=stake,
        loadout=list(loadout),
        opponent=regular.name,
        opponent_level=_LEVELS[list(TAVERNS).index(regular.tavern)],
        opponent_loadout=list(regular.loadout),
        charm=charm,
        opponent_charm=regular.charm,
    )
