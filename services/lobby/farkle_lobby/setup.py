"""The choice of game and rules, and the start of a game."""

from farkle.protocol.commands import Configure
from farkle.protocol.events import Configured, Started
from farkle.protocol.record import RECORD_FORMAT, Contribution, RecordStart
from farkle.room.change import Change
from farkle.room.playing import apply_high_roll, recorded_player
from farkle.rules import (
    PRESETS,
    HighRoll,
    HighRollRules,
    Refusal,
    Rules,
    SeededDice,
    WrongPhase,
    new_game,
    preset_name,
    seed_hash,
)
from farkle.rules.ruleset import RuleValue
from farkle_lobby.seats import clear_table

_CONTRIBUTIONS_KEPT = 3  # of each player, for one game


def configure(change: Change, command: Configure) -> None:
    if command.preset is not None or command.rules is not None:
        choose_game(change, command.preset, command.rules or {})
    if command.hints is not None:
        change.set(hints=command.hints)
    if command.listed is not None:
        change.set(listed=command.listed)
    change.events.append(Configured())


def choose_game(change: Change, preset: str | None, changes: dict[str, RuleValue]) -> None:
    room = change.room
    if room.in_play or (room.high_roll and room.high_roll.phase == "rolling"):
        raise WrongPhase("The rules can't change during a game.")
    name = room.preset if preset is None else preset_name(preset)
    if room.quick and (name != room.preset or (room.high_roll and room.high_roll.dice)):
        raise WrongPhase("A quick-play table keeps its game and its dice.")
    rules = ((room.rules if preset is None else None) or PRESETS[name]).but(changes)
    if rules.seats < min(len(room.seated), room.capacity) or (
        isinstance(rules, HighRollRules) and rules.seats < len(room.seated)
    ):
        message = f"That game seats {rules.seats}, and there are {len(room.seated)} at the table."
        raise Refusal(message, "too_many_players")
    clear_table(change)
    change.set(preset=name)
    if isinstance(rules, Rules):
        _set_out_farkle(change, rules)
    else:
        _set_out_high_roll(change, rules)


def stir(change: Change, player: str, entropy: str | None) -> None:
    if entropy:
        given = (*change.room.entropy, Contribution(player, entropy))
        too_old = [each for each in given if each.player == player][:-_CONTRIBUTIONS_KEPT]
        change.set(entropy=tuple(e for e in given if not any(e is old for old in too_old)))


def start(change: Change) -> None:
    rules = change.room.rules
    if rules is None:
        raise WrongPhase("High Roll needs no start: pick the dice, and roll.")
    if change.room.in_play:
        raise WrongPhase("The game has already started.")
    clear_table(change)
    room = change.room
    game, game_id = new_game(rules, [seat.id for seat in room.seats]), change.world.new_game_id()
    dice = SeededDice.mix(room.seed, [each.entropy for each in room.entropy])
    change.set(game=game, game_id=game_id, dice_key=dice.key, entropy=())
    change.ask_anew()
    change.events.append(Started(game_id))
    change.log.append(
        RecordStart(
            format=RECORD_FORMAT,
            game=game_id,
            preset=room.preset,
            rules=rules,
            started=change.now,
            seed=room.seed,
            seed_hash=seed_hash(room.seed),
            entropy=room.entropy,
            players=tuple(map(recorded_player, room.seats)),
        )
    )


def _set_out_farkle(change: Change, rules: Rules) -> None:
    if change.room.high_roll:
        _change_of_game(change)
    change.set(rules=rules, high_roll=None)


def _set_out_high_roll(change: Change, rules: HighRollRules) -> None:
    table = change.room.high_roll
    if table is None:
        _change_of_game(change)
        table = HighRoll(players=tuple(seat.id for seat in change.room.seats))
        change.set(rules=None, high_roll=table)
    if rules.dice:
        apply_high_roll(change, table.set_dice(rules.dice))


def _change_of_game(change: Change) -> None:
    # Throws are numbered from 0 again, so the old seed would repeat dice that were already seen.
    change.set(seed=change.world.new_seed())
    change.ask_anew()
