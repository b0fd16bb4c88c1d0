"""The host stops the table from waiting for someone."""

from farkle.games.abilities import RealDice
from farkle.protocol.commands import Skip
from farkle.room import house, tournament
from farkle.room.change import Change, would_end
from farkle.room.playing import table_for, take_step
from farkle.room.roster import Seat
from farkle.rules.refusals import Refusal, WrongPhase


def skip(change: Change, command: Skip) -> None:
    if command.step not in (None, change.match.step):
        raise Refusal("The table has moved on since you chose that.", "stale")
    change.ago = command.ago or 0
    tournament.enter_bell(change, command.ago)
    for seat in _to_skip(change, command.seat):
        if not (change.roster.settings.real_dice and isinstance(change.game, RealDice)):
            house.take_over(change, seat)
            continue
        # With real dice, the house throws for nobody.
        step = change.game.pass_over(seat.id, table_for(change))
        if command.ask_first and not step.game.in_play:
            raise would_end()
        take_step(change, step)


def _to_skip(change: Change, named: str | None) -> list[Seat]:
    roster = change.roster
    running = change.game.in_play and roster.awake and not roster.paused
    awaited = map(roster.seat, change.room.waiting_for if running else ())
    people = [s for s in awaited if s.owner and not s.house and named in (None, s.id)]
    if named and not people:
        raise WrongPhase("The table is not waiting for that person.")
    # No turn clock runs with real dice, so nothing else would end the wait for one who is idle.
    if named and roster.settings.real_dice:
        return people
    if absent := [seat for seat in people if seat.owner not in roster.connected]:
        return absent
    raise WrongPhase("The table is not waiting for anyone who is away.")
