"""A game for a stake always ends with a result, even if abandoned, so that the stake settles."""

from dataclasses import replace

from farkle.protocol.internal.results import GameResult, StakeResult
from farkle.protocol.road import Outcome
from farkle.room.change import Change


def settle_stake(change: Change, called_off: bool = False) -> None:
    """Call it while the match still has its game's id, after any result has been set."""
    roster, match = change.roster, change.match
    if not (roster.stake and match.game_id):
        return
    unplayed = GameResult(
        game=match.game_id, kind=match.game.kind, preset=match.preset, ended=change.date, seats=()
    )
    outcome = "called_off" if called_off else _outcome(change)
    stake = StakeResult(player=roster.host, stake=roster.stake.id, outcome=outcome)
    change.result = replace(change.result or unplayed, stake=stake)


def _outcome(change: Change) -> Outcome:
    seats, result = change.roster.seats_of(change.roster.host), change.game.result
    if not seats:
        return "walked_out"
    return "won" if result and seats[0].id in result.winners else "lost"
