"""Whether play can lead to a position. One that it can't is still a fair "what if" to rate."""

from functools import lru_cache

from farkle.protocol.analysis import Position, Unreachable, UnreachableReason
from farkle.rules import Game, Offer, Player, Rules, keep_table
from farkle.rules.lines import POINT

_WARNINGS: dict[UnreachableReason, str] = {
    "turn_points": "No turn is worth {0} with {1} of {2} dice to throw. Try {nearest}.",
    "hot_dice": "Hot dice must be thrown again under these rules, so they are never on offer.",
    "farkles": "The player before has just banked the offer, so has no farkles in a row.",
    "no_turn_left": "The player before had {0} without the offer, so had no turn left.",
    "min_bank": "An offer has been banked, so it is {0} or more.",
    "score": "The player before has just banked {0}, so can't have {1}.",
    "opening": "The player before would have opened with {0}, but that takes {1}.",
}


def warning_for(why: Unreachable) -> str:
    nearest = " or ".join(map(str, why.figures[3:]))
    return _WARNINGS[why.reason].format(*why.figures, nearest=nearest)


def why_unreachable(position: Position, game: Game) -> Unreachable | None:
    """For a position that is well formed, and the game that it describes."""
    rules, offer = game.rules, position.offer
    if offer:
        banker = game.players[-1]
        return _why_no_turn(offer.points, offer.dice, rules) or _why_no_offer(offer, banker, rules)
    if position.charms:  # they change what a keep, a bank and a first score can be
        return None
    if rules.extend_triples:  # a die may then have been worth anything that a triple grows by
        return None
    left = position.dice_left or len(position.dice or ())
    return _why_no_turn(position.points or 0, left, rules) if left else None


def turn_points(rules: Rules, left: int, most: int) -> list[int]:
    """What a turn can be worth, up to `most`, while this many dice are left to throw."""
    # Bit n of an integer stands for n * POINT points, so that a shift adds to a whole set.
    wanted = (1 << most // POINT + 1) - 1
    worths = _worths_by_dice_used(rules)
    after_hot_dice = 1
    for worth in worths[rules.dice]:
        while 0 < worth <= most // POINT:  # doubling covers any number of such rounds
            after_hot_dice |= after_hot_dice << worth & wanted
            worth *= 2
    reached = 0
    for worth in worths[rules.dice - left]:
        reached |= after_hot_dice << worth & wanted
    return [n * POINT for n, bit in enumerate(reversed(f"{reached:b}")) if bit == "1"]


@lru_cache(maxsize=64)
def _worths_by_dice_used(rules: Rules) -> list[set[int]]:
    """What 0, 1, 2... dice can be worth, kept over any number of throws. In units of `POINT`."""
    keeps = {(len(keep), points // POINT) for keep, points in keep_table(rules).items()}
    worths = [{0}]
    for used in range(1, rules.dice + 1):
        worths.append(
            {sofar + gain for size, gain in keeps if size <= used for sofar in worths[used - size]}
        )
    return worths


def _why_no_turn(points: int, left: int, rules: Rules) -> Unreachable | None:
    possible = turn_points(rules, left, 2 * points + 1000)
    if points in possible:
        return None
    below = [each for each in possible if each < points][-1:]
    above = [each for each in possible if each > points][:1]
    return Unreachable("turn_points", (points, left, rules.dice, *below, *above))


def _why_no_offer(offer: Offer, banker: Player, rules: Rules) -> Unreachable | None:
    """An offer is the turn that the player before has just banked."""
    before = banker.score - offer.points
    if rules.hot_dice == "must" and offer.dice == rules.dice:
        return Unreachable("hot_dice")
    if banker.farkles:
        return Unreachable("farkles")
    if before >= rules.target:
        return Unreachable("no_turn_left", (before,))
    if offer.points < rules.min_bank:
        return Unreachable("min_bank", (rules.min_bank,))
    if rules.farkle_penalty:  # their score may have been anything
        return None
    if before < 0:
        return Unreachable("score", (offer.points, banker.score))
    first_bank = before or offer.points
    restarted = rules.ending.startswith("overtime") and before >= rules.target // 2
    if first_bank < (least := max(rules.opening, rules.min_bank)) and not restarted:
        return Unreachable("opening", (first_bank, least))
    return None
