"""What `farkle play` was asked to do."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Self

from farkle.protocol.commands import BotLevel
from farkle.rules import FARKLE_PRESETS, PRESETS, Refusal
from farkle.rules.presets import DEFAULT_PRESET
from farkle.rules.ruleset import MOST_SEATS, RuleValue
from farkle_cli.play.typed import BOT_LEVELS, game_named, one_of, player_names
from farkle_cli.typed_rules import read_rules


@dataclass(frozen=True, slots=True)
class Plan:
    """A table to join or watch, quick play, or else a table to open."""

    room: str | None = None
    watch: bool = False
    quick: bool = False
    preset: str | None = None
    rules: dict[str, RuleValue] = field(default_factory=dict)
    bots: tuple[BotLevel, ...] = ()
    players: tuple[str, ...] | None = None
    """The seats that this terminal runs, in place of one of its own."""
    real_dice: bool = False
    patient: bool = False
    start: bool = False

    @classmethod
    def read(
        cls,
        preset: str | None,
        rules: Iterable[str] = (),
        bots: Iterable[str] = (),
        *,
        watch: bool = False,
        quick: bool = False,
        keep_score: str | None = None,
        real_dice: bool = False,
        patient: bool = False,
        no_seat: bool = False,
    ) -> Self:
        """Refuses what the server would, before any table is opened."""
        changes, levels = read_rules(rules), tuple(one_of(bot, BOT_LEVELS) for bot in bots)
        plan = cls(watch=watch, quick=quick, bots=levels, real_dice=real_dice, patient=patient)
        plan = replace(plan, players=() if no_seat else None)
        if not (preset or changes or keep_score is not None) and plan == cls(None, watch, quick):
            return plan
        name, own_rules = game_named(preset or DEFAULT_PRESET)
        plan = replace(plan, preset=name, rules=own_rules | changes, start=bool(own_rules))
        seats = PRESETS[name].but(plan.rules).seats
        if keep_score is not None:
            return plan.keeping_score(keep_score)
        if levels and len(levels) + (not no_seat) > seats:
            raise Refusal(f"This table has {seats} seats{'' if no_seat else ', and one is yours'}.")
        return plan

    def keeping_score(self, names: str) -> Self:
        """The names are in the order of play, so no opening die is thrown unless asked for."""
        players, rules = player_names(names), {"opening_die": False} | self.rules
        if not (preset := FARKLE_PRESETS.get(self.preset or "")) or preset.but(rules).dice_budget:
            raise Refusal("This game can't be played with real dice.")
        if (everyone := len(players) + len(self.bots)) > MOST_SEATS:
            raise Refusal(f"A table has at most {MOST_SEATS} seats.")
        if self.bots and everyone > preset.but(rules).seats:
            rules["seats"] = everyone
        return replace(self, players=players, rules=rules, real_dice=True, start=True)
