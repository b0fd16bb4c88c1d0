"""Someone who has finished a game. These fields are stored, less those at their defaults."""

from dataclasses import dataclass, replace

from farkle.daily.diary import BLANK_DIARY, Diary
from farkle.own_dice import with_die, without_die
from farkle.players.ladder import FOOT_OF_THE_LADDER, Ladder
from farkle.players.saved_rules import with_changes
from farkle.protocol.internal.results import SeatResult
from farkle.protocol.players import ProfileChanges, SavedRules
from farkle.road.purse import NEWCOMER, Road
from farkle.text import tidy_name
from farkle.unknown_fields import Unknown


@dataclass(frozen=True, slots=True, kw_only=True)
class Profile:
    name: str
    """Empty while it holds only games that a browser has carried over."""
    crest: int
    games: int = 0
    wins: int = 0
    saved_rules: tuple[SavedRules, ...] = ()
    own_dice: tuple[str, ...] = ()
    road: Road = NEWCOMER
    best_ten_turns: int = 0
    daily: Diary = BLANK_DIARY
    puzzles: Ladder = FOOT_OF_THE_LADDER
    deleted: bool = False
    """An empty profile stays for a while, so that a late result doesn't bring it back."""
    unknown: Unknown = None


NAMELESS = Profile(name="", crest=0)
DELETED = replace(NAMELESS, deleted=True)


def named_after(profile: Profile, seat: SeatResult) -> Profile:
    """The first game gives a profile its name and crest."""
    return profile if profile.name else replace(profile, name=seat.name, crest=seat.crest)


def edited(profile: Profile, changes: ProfileChanges) -> Profile:
    dice = without_die(profile.own_dice, changes.forget_die or "")
    return replace(
        profile,
        name=profile.name if changes.name is None else tidy_name(changes.name),
        crest=profile.crest if changes.crest is None else changes.crest,
        best_ten_turns=max(profile.best_ten_turns, changes.best_ten_turns or 0),
        saved_rules=with_changes(profile.saved_rules, changes),
        own_dice=dice if changes.die is None else with_die(dice, changes.die),
    )
