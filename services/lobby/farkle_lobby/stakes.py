"""A table with a stake on it: one person, one bot, one game, and nothing to change."""

from dataclasses import replace

from farkle.games.abilities import equip
from farkle.protocol.internal.stakes import ForAStake
from farkle.room.change import Change
from farkle.room.match import Room
from farkle.room.playing import start_game, take_step
from farkle.rules.refusals import Refusal
from farkle_lobby.seats import take_seat


def play_for_stake(change: Change, command: ForAStake) -> None:
    """At a table that has just been opened."""
    own = change.roster.seats[0]
    bot = take_seat(change, None, command.opponent, bot=command.opponent_level)
    change.put_seat(replace(bot, regular=command.stake.regular))
    take_step(change, equip(change.game, own.id, command.loadout, command.charm))
    take_step(change, equip(change.game, bot.id, command.opponent_loadout, command.opponent_charm))
    change.roster = replace(change.roster, stake=command.stake)
    start_game(change)


def confirm(room: Room | None, stake: str) -> None:
    if not (room and room.roster.stake and room.roster.stake.id == stake):
        raise Refusal("That stake is on no table.", "no_such_room")
