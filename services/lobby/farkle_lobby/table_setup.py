"""The choice of game, rules and settings, and the start of a game."""

from dataclasses import replace
from typing import TypeVar

from farkle.games.abilities import Rounds, pending_choice, takes_real_dice, turn_clock_ms, under_way
from farkle.games.kind import GameKind, RuleChanges
from farkle.games.registry import find_preset
from farkle.protocol.commands import Arrange, BotPace, Configure, Create, Start
from farkle.protocol.events import Arranged, Configured
from farkle.protocol.record import Contribution
from farkle.room import house
from farkle.room.change import Change
from farkle.room.match import Room
from farkle.room.playing import put_game_away, start_game
from farkle.room.roster import PlayerId, Seat
from farkle.rules.refusals import Refusal, WrongPhase
from farkle.text import tidy_rules_name, tidy_rules_note

_CONTRIBUTIONS_KEPT = 3  # of each player, for one game
_USUAL_SEATS = 4
_Setting = TypeVar("_Setting", bool, str)


def configure(change: Change, command: Configure) -> None:
    clock_before = turn_clock_ms(change.game)
    if command.preset is not None or command.rules is not None:
        choose_game(change, command.preset, command.rules or {})
    if command.preset is not None and command.rules is None:
        # A bare preset drops the house rules, which are what the name and note were for.
        unnamed = replace(change.roster.settings, rules_name="", rules_note="")
        change.roster = replace(change.roster, settings=unnamed)
    if command.patient is None and turn_clock_ms(change.game) not in (0, clock_before):
        command = command.model_copy(update={"patient": False})  # or the clock wouldn't run
    change_settings(change, command)
    change.events.append(Configured())


def change_settings(change: Change, command: Create | Configure) -> None:
    if change.roster.quick and (command.grows or command.locked):
        raise WrongPhase("A quick-play table is open to everyone, and keeps its seats.")
    if command.real_dice and not takes_real_dice(change.game):
        raise Refusal("This game can't be played with real dice.", "no_real_dice")
    old = change.roster.settings
    settings = replace(
        old,
        hints=_or(command.hints, old.hints),
        listed=_or(command.listed, old.listed),
        grows=_or(command.grows, old.grows),
        locked=_or(command.locked, old.locked),
        patient=_or(command.patient, old.patient),
        real_dice=_or(command.real_dice, old.real_dice) and takes_real_dice(change.game),
        rules_name=tidy_rules_name(_or(command.rules_name, old.rules_name)),
        rules_note=tidy_rules_note(_or(command.rules_note, old.rules_note)),
    )
    change.roster = replace(change.roster, settings=settings)
    if (old.patient and not settings.patient) or old.real_dice != settings.real_dice:
        change.restart_turn_clock()
    for seat in change.roster.seated:
        if seat.house and settings.real_dice:
            house.give_back(change, seat)


def set_pace(change: Change, pace: BotPace) -> None:
    change.roster = replace(change.roster, settings=replace(change.roster.settings, pace=pace))


def arrange(change: Change, command: Arrange) -> None:
    if change.game.in_play or isinstance(change.game, Rounds):
        raise WrongPhase("Seats are arranged before a game starts.")
    seats: dict[str, Seat] = {seat.id: seat for seat in change.roster.seated}
    if sorted(command.seats) != sorted(seats):
        raise Refusal("Name every seat at the table once.", "no_such_seat")
    choose_game(change, None, {})  # a finished game would go on showing its own order
    change.roster = replace(change.roster, seats=tuple(seats[seat] for seat in command.seats))
    change.events.append(Arranged(tuple(command.seats)))


def choose_game(change: Change, typed: str | None, changes: RuleChanges) -> None:
    room, before = change.room, change.game
    if under_way(before):
        raise WrongPhase("The rules can't change during a game.")
    preset, kind = find_preset(room.match.preset if typed is None else typed)
    if room.roster.quick and (preset != room.match.preset or not pending_choice(before)):
        raise WrongPhase("A quick-play table keeps its game and its dice.")
    put_game_away(change)
    if kind is type(before):
        step = before.with_rules(None if typed is None else preset, changes)
    else:
        step = kind.set_out(preset, changes, [seat.id for seat in room.roster.seated])
        # Throws are numbered from 0 again, so the old seed would repeat dice already seen.
        seed, step_number = change.world.new_seed(), room.match.step + 1
        change.match = replace(change.match, seed=seed, step=step_number, asked_at=change.now)
    _require_seats(room, step.game, changes)
    change.match = replace(change.match, preset=preset, game=step.game)
    change.events += step.events


def stir(change: Change, player: PlayerId, entropy: str | None) -> None:
    if entropy:
        given = (*change.roster.entropy, Contribution(player, entropy))
        too_old = [each for each in given if each.player == player][:-_CONTRIBUTIONS_KEPT]
        kept = tuple(each for each in given if not any(each is old for old in too_old))
        change.roster = replace(change.roster, entropy=kept)


def start(change: Change, command: Start) -> None:
    if change.game.in_play:
        raise WrongPhase("The game has already started.")
    stir(change, change.roster.host, command.entropy)
    start_game(change)


def _require_seats(room: Room, game: GameKind, changes: RuleChanges) -> None:
    """A table that grows, or has outgrown the presets, keeps everyone seated at any game that
    doesn't limit its seats. Otherwise a game for fewer than are there is more likely a mistake.
    """
    seated = len(room.roster.seated)
    outgrown = seated > _USUAL_SEATS and "seats" not in changes
    stretches = (room.roster.settings.grows or outgrown) and not game.limits_seats
    # Chairs that the host drew up past a limit stay for as long as that limit does.
    same_limit = game.seats >= room.game.seats and game.limits_seats <= room.game.limits_seats
    if game.seats < seated and not (stretches or same_limit):
        message = f"That game seats {game.seats}, and there are {seated} at the table."
        raise Refusal(message, "too_many_players")


def _or(asked: _Setting | None, present: _Setting) -> _Setting:
    return present if asked is None else asked
