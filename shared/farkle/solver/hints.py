"""Hints and bots' moves. A table waits for these, so each has a budget."""

import pickle
import time
from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from pydantic_core import to_json

from farkle import strategy
from farkle.protocol.analysis import Advice, Position
from farkle.protocol.encoding import decode, encode
from farkle.protocol.state import FarkleState
from farkle.road.cast import REGULARS
from farkle.road.temperaments import regular_move
from farkle.rules import FARKLE_PRESETS, Refusal, TurnMove
from farkle.solver.pipe import TOO_COSTLY, Budget
from farkle.solver.tables import FindTable, fetch_table
from farkle.strategy.budget import OutOfTime, budget
from farkle.strategy.position.games import as_asked, game_at
from farkle.strategy.rough import rough_advice, rough_move
from farkle.strategy.turns.carry import triple_in

_T = TypeVar("_T")


def move(body: bytes, find: FindTable, allowed: Budget | None) -> bytes:
    game, seat, level = pickle.loads(body)

    def in_full() -> TurnMove:
        if level in REGULARS:
            return regular_move(game, seat, level)
        fetch_table(game, find)
        return strategy.choose(game, seat, level)

    return pickle.dumps(_within(allowed, in_full, lambda: rough_move(game, seat)))


def advice(body: bytes, find: FindTable, allowed: Budget | None) -> bytes:
    return encode(_advise(decode(Position, body), find, allowed))


def table_advice(body: bytes, find: FindTable, allowed: Budget | None) -> bytes:
    """From a table's public state, the fields of an `advice` message."""
    state = decode(FarkleState, body)
    ids, position = _position_in(state)
    return b'{"advice":%s,"position":%s,"seats":%s,"step":%d}' % (
        encode(_advise(position, find, allowed)),
        encode(position),
        to_json(ids),
        state.step,
    )


def _advise(position: Position, find: FindTable, allowed: Budget | None) -> Advice:
    game = game_at(position)

    def in_full() -> Advice:
        coming = fetch_table(game, find)
        return replace(strategy.advise(position), exact_soon=coming or None)

    return _within(allowed, in_full, lambda: as_asked(position, game, rough_advice(game)))


def _within(allowed: Budget | None, in_full: Callable[[], _T], roughly: Callable[[], _T]) -> _T:
    if allowed is None:
        return in_full()
    most_cpu_s = time.process_time() + allowed.cpu_s
    try:
        with budget(lambda: time.monotonic() >= allowed.until or time.process_time() >= most_cpu_s):
            return in_full()
    except OutOfTime:
        if not allowed.then_estimate:
            raise Refusal("That needs more time.", TOO_COSTLY) from None
    return roughly()


def _position_in(state: FarkleState) -> tuple[list[str], Position]:
    """With the ids of its seats."""
    seats = [seat for seat in state.players if not seat.out and not seat.next_game]
    first = [seat.id for seat in seats].index(state.waiting_for[0])
    played = [(state.round or 0) - (place >= first) for place in range(len(seats))]
    seats, played = seats[first:] + seats[:first], played[first:] + played[:first]
    rules, tries_left = FARKLE_PRESETS[state.preset].but(state.rules), state.turn.tries_left
    ids = [seat.id for seat in seats]
    farkles = tuple(seat.farkles or 0 for seat in seats)
    charms = tuple("" if seat.charm_foiled else seat.charm or "" for seat in seats)
    return ids, Position(
        preset=state.preset,
        rules=state.rules,
        scores=tuple(seat.score for seat in seats),
        points=state.turn.points or None,
        dice=state.turn.dice or None,
        opened=tuple(not seat.must_open for seat in seats),
        farkles=farkles if any(farkles) else None,
        closer=ids.index(state.last_round.closer) if state.last_round else None,
        offer=state.turn.offer,
        loadouts=tuple(seat.loadout or () for seat in seats) if state.dice_budget else None,
        kinds=state.turn.kinds,
        charms=charms if any(charms) else None,
        charm_uses=tuple(seat.charm_uses or 0 for seat in seats) if any(charms) else None,
        doubled=state.turn.doubled,
        turns_played=tuple(played) if rules.turns else None,
        triple=triple_in(state.turn.aside, rules) or None,
        misses=rules.last_die_tries - tries_left if tries_left else None,
        alone=(len(seats) == 1 and not rules.turns) or None,
    )
