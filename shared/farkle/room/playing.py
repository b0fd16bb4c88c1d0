"""The game decides what a move does. The room keeps the step, the wins, the log and the result."""

from dataclasses import replace

from farkle.games.abilities import Recorded
from farkle.games.kind import Result, Start, Step, Table
from farkle.protocol.events import Started
from farkle.protocol.internal.results import GameResult, SeatResult
from farkle.protocol.record import RecordedPlayer, RecordEnd
from farkle.room.change import Change
from farkle.room.roster import Roster, Seat, SeatId
from farkle.room.stakes import settle_stake
from farkle.rules.dice import SeededDice

_LATE_MS = 60_000
"""An ending that took no longer than this to arrive counts as just now."""


def table_for(change: Change) -> Table:
    key = change.match.dice_key or _mixed_key(change)
    world, roster = change.world, change.roster
    for_keeps = bool(roster.stake or roster.wager or roster.daily)
    real_dice, date_of = roster.settings.real_dice, world.pace.date_of
    return Table(change.now, world.dice(key), world.choose, real_dice, for_keeps, date_of)


def start_game(change: Change) -> None:
    put_game_away(change)
    roster, match, game_id = change.roster, change.match, change.world.new_game_id()
    players = tuple(map(as_player, roster.seats))
    real_dice = roster.settings.real_dice
    start = Start(
        game_id, match.preset, change.date, match.seed, roster.entropy, players, real_dice
    )
    step = match.game.start(start._replace(daily=roster.daily))
    change.match = replace(
        match,
        game=step.game,
        game_id=game_id,
        dice_key=_mixed_key(change),
        step=match.step + 1,
        asked_at=change.now,
    )
    change.roster = replace(roster, entropy=())
    change.events += (Started(game_id), *step.events)
    change.log += step.log


def take_step(change: Change, step: Step) -> None:
    match, game = change.match, step.game
    if game.question == match.game.question:
        change.match = replace(match, game=game)
    else:
        change.match = replace(match, game=game, step=match.step + 1, asked_at=change.now)
    change.events += step.events
    change.log += step.log
    for winner in step.winners:
        seat = change.roster.seat(SeatId(winner))
        change.put_seat(replace(seat, wins=seat.wins + 1))
    if match.game.in_play and not game.in_play:
        _finish(change, game.result)


def put_game_away(change: Change) -> None:
    """With a finished game go the seats of those who left it."""
    seats = tuple(replace(seat, walked_out=False) for seat in change.roster.seated)
    change.roster = replace(change.roster, seats=seats)
    change.match = replace(change.match, game_id=None)


def as_player(seat: Seat) -> RecordedPlayer:
    return RecordedPlayer(id=seat.id, name=seat.name, crest=seat.crest, bot=seat.bot)


def _mixed_key(change: Change) -> str:
    return SeededDice.mix(change.match.seed, [each.entropy for each in change.roster.entropy]).key


def _finish(change: Change, result: Result | None) -> None:
    match = change.match
    if result and match.game_id:
        ago = change.ago if change.roster.settings.real_dice and change.ago > _LATE_MS else 0
        ended = change.date - ago
        change.log.append(RecordEnd(ended=ended, scores=result.scores, winners=result.winners))
        change.result = GameResult(
            game=match.game_id,
            kind=match.game.kind,
            preset=match.preset,
            rules=result.rules,
            rules_name=change.roster.settings.rules_name or None,
            ended=ended,
            late=ago > 0,
            seats=tuple(_seat_results(change.roster, result)),
            unrecorded=not isinstance(match.game, Recorded),
            typed=result.typed or None,
            daily=change.roster.daily,
            origin=change.roster.origin,
            club=change.roster.club_tag or None,
        )
    settle_stake(change)
    seats = tuple(replace(seat, house=False, timeouts=0) for seat in change.roster.seats)
    change.roster = replace(change.roster, seats=seats, paused=False)
    # The record reveals the seed, so the next game needs its own.
    change.match = replace(
        match, seed=change.world.new_seed(), dice_key="", game_id=match.game_id if result else None
    )


def _seat_results(roster: Roster, result: Result) -> list[SeatResult]:
    played = [seat for seat in roster.seats if seat.id in result.scores]
    return [
        SeatResult(
            seat=seat.id,
            player=seat.person,
            name=seat.name,
            crest=seat.crest,
            bot=seat.bot,
            score=result.scores[seat.id],
            won=seat.id in result.winners and not roster.never_came(seat),
            left=seat.left,
            member=seat.member,
        )
        for seat in played
    ]
