"""The cheapest estimate: the real keeps and scores, in a game that goes on with plain dice.

It leaves out what makes a turn slow to plan: loaded dice, charms, and the house's own lines
and ways to confirm or extend one.
"""

from dataclasses import replace

from farkle.protocol.analysis import Advice
from farkle.rules import Game, TurnMove
from farkle.strategy.advice import advise, rate
from farkle.strategy.bots import as_played
from farkle.strategy.chances.standing import Seat, Standing
from farkle.strategy.outlook import Outlook, outlook_at


def rough_advice(game: Game) -> Advice:
    """It has no margin, since it can be far out: see `benchmarks/rough_error.py`."""
    return replace(advise(game, _plain_outlook, rates_charms=False), exact=False, margin=None)


def rough_move(game: Game, seat: str) -> TurnMove:
    """For a turn with a throw or an offer on the table."""
    return as_played(rate(game, _plain_outlook, rates_charms=False)[0], seat)


def _plain_outlook(standing: Standing, points: int) -> Outlook:
    rules = standing.rules.but(
        lines="", confirm=False, confirm_straights=False, extend_triples=False
    )
    seats = tuple(Seat(seat.score, seat.opened, seat.farkles) for seat in standing.seats)
    return outlook_at(standing._replace(rules=rules, seats=seats), points)
