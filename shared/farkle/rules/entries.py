"""What a scorer writes in by hand: a whole turn, a turn that is passed over, a corrected total."""

from dataclasses import replace

from farkle.rules import turn as turns
from farkle.rules.ending import after_correction, end_turn
from farkle.rules.events import Corrected, Passed
from farkle.rules.game import Game, Outcome, Turn
from farkle.rules.lines import POINT
from farkle.rules.refusals import BadScore, OverTarget, Refusal, WrongPhase
from farkle.rules.totals import after_setting

MOST_POINTS = 1_000_000


def enter_turn(game: Game, turn: Turn, points: int) -> Outcome:
    """0 is a farkle. The dice that were left are not known, so nobody can take the turn over."""
    if turn.dice or turn.misses:
        raise WrongPhase("This turn has begun throw by throw. Finish it so, or undo its throws.")
    require_turn_points(points)
    game = replace(game, typed=game.typed + 1)
    if not points:
        return turns.farkle(game, turn, whole=True)
    require_within_target(game, game.player(turn.player).score + points)
    if refusal := turns.why_not_bank(game, turn, points):
        raise refusal
    return turns.credit(game, turn.player, points, whole=True)


def pass_turn(game: Game, turn: Turn) -> Outcome:
    """The turn ends with no points, and is no farkle."""
    return end_turn(game, turn.player, passed=True).following(Passed(turn.player))


def correct(game: Game, seat: str, score: int) -> Outcome:
    if game.turn is None:
        raise WrongPhase("Throw the opening die first.")
    if seat not in {player.id for player in game.still_in}:
        raise Refusal("That seat is not in this game.", "no_such_seat")
    player = game.player(seat)
    lowest = 0 if game.rules.floor else -MOST_POINTS
    # Overtime starts from half the target, which need not be a multiple of 50.
    if not lowest <= score <= MOST_POINTS or (score % POINT and (score - player.score) % POINT):
        raise BadScore(f"A total is a multiple of {POINT}, from {lowest} to {MOST_POINTS}.")
    require_within_target(game, score)
    game = game.with_score(after_setting(player, score, game.rules), score)
    outcome = after_correction(replace(game, typed=game.typed + 1, step=game.step + 1), seat)
    require_a_keep(outcome.game)
    return outcome.following(Corrected(seat, score, player.score))


def require_turn_points(points: int) -> None:
    if not 0 <= points <= MOST_POINTS or points % POINT:
        raise BadScore(f"A turn is worth 0 or a multiple of {POINT}, up to {MOST_POINTS}.")


def require_a_keep(game: Game) -> None:
    if game.turn and game.turn.dice and not turns.options(game):
        raise WrongPhase("That total would leave nothing to keep. Finish this turn first.")


def require_within_target(game: Game, total: int) -> None:
    if (ceiling := game.rules.ceiling) and total > ceiling:
        raise OverTarget(f"That makes {total}, and this game is won with exactly {ceiling}.")
