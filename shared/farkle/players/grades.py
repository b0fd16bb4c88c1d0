"""Each player's accuracy and drills, out of a game's review."""

from farkle.protocol.internal.grades import Grades
from farkle.protocol.players import DrillSeat, GameGrade, Mistake
from farkle.protocol.record import Record
from farkle.protocol.review import Decision, PlayerReview, Review
from farkle.protocol.state import FarkleState
from farkle.rules.presets import FARKLE_PRESETS
from farkle.rules.ruleset import RuleValue

UNGRADED = GameGrade(exact=False, mistakes=[])
FEWEST_DECISIONS = 5
"""With fewer, one of them would make or break a player's grade."""
LEAST_COST = 0.005
"""The least chance of winning that a decision must give up to come back as a drill."""
MOST_DRILLS = 3


def grades_in(review: Review) -> Grades:
    players = review.players
    return Grades(
        accuracy={one.seat: round(one.accuracy, 1) for one in players if one.accuracy is not None},
        grades={one.seat: _grade(review, one) for one in players},
    )


def is_worth_grading(record: Record, seat: str) -> bool:
    """False where it is plain without the solver that the seat decided too little."""
    own = (move for move in record.moves if move.seat == seat and not move.house)
    return sum(move.type in ("roll", "bank") for move in own) >= FEWEST_DECISIONS


def house_rules_in(record: Record) -> dict[str, RuleValue] | None:
    return record.rules.changes_from(FARKLE_PRESETS.get(record.preset, record.rules)) or None


def _grade(review: Review, player: PlayerReview) -> GameGrade:
    if review.fault or player.decisions < FEWEST_DECISIONS:
        return UNGRADED
    # A decision is made on the dice of the frame before the one that holds it.
    mistakes = [
        Mistake(
            move=move,
            position=made.position,
            played=made.played,
            cost=made.cost,
            seats=_contenders(review.frames[move].state),
        )
        for move, frame in enumerate(review.frames[1:])
        if (made := frame.decision) and made.seat == player.seat and _is_a_mistake(made)
        if not made.position.charms  # a drill offers only Roll and Bank
    ]
    mistakes.sort(key=lambda each: -each.cost)
    return GameGrade(accuracy=player.accuracy, exact=review.exact, mistakes=mistakes[:MOST_DRILLS])


def _is_a_mistake(decision: Decision) -> bool:
    return decision.cost >= LEAST_COST and decision.cost > (decision.margin or 0)


def _contenders(state: FarkleState) -> list[DrillSeat]:
    """Those still in, clockwise from the player to move."""
    seats = [seat for seat in state.seated if not seat.out and not seat.next_game]
    mover = [seat.id for seat in seats].index(state.waiting_for[0])
    return [DrillSeat(name=s.name, crest=s.crest, bot=s.bot) for s in seats[mover:] + seats[:mover]]
