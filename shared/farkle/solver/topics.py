"""The answer to each topic of question."""

import gzip
import logging
import pickle
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from pydantic import TypeAdapter
from pydantic_core import from_json, to_json

from farkle import strategy
from farkle.daily.days import ends
from farkle.players.grades import grades_in
from farkle.protocol.analysis import Advice, Position
from farkle.protocol.chart import ChartQuestion
from farkle.protocol.dice import BestQuestion, WorthQuestion
from farkle.protocol.encoding import encode
from farkle.protocol.record import Record
from farkle.protocol.review import Review
from farkle.protocol.state import FarkleState
from farkle.replay import Fault, replay
from farkle.road.cast import REGULARS
from farkle.road.temperaments import regular_move
from farkle.rules import FARKLE_PRESETS, Game, Refusal, Rules, preset_name
from farkle.solver.pipe import Answer, Question, TableFound, TableWanted
from farkle.strategy.best_play import best_play
from farkle.strategy.chances.tables import size_of
from farkle.strategy.chart import bank_chart, start_of
from farkle.strategy.position.games import game_at
from farkle.strategy.puzzles import puzzle
from farkle.strategy.turns.carry import triple_in

log = logging.getLogger(__name__)

FindTable = Callable[[TableWanted], TableFound]

_POSITION = TypeAdapter(Position)
_STATE = TypeAdapter(FarkleState)
_RECORD = TypeAdapter(Record)
_CHART = TypeAdapter(ChartQuestion)
_WORTH = TypeAdapter(WorthQuestion)
_BEST = TypeAdapter(BestQuestion)


def answer(question: Question, find: FindTable) -> Answer:
    try:
        return Answer(_TOPICS[question.topic](question.body, find))
    except Refusal as refusal:
        return Answer(refusal.message.encode(), refusal.label)
    except Exception:
        log.exception("a question failed", extra={"topic": question.topic})
        return Answer(b"The solver could not answer that.", "internal")


def _move(body: bytes, find: FindTable) -> bytes:
    game, seat, level = pickle.loads(body)
    if level in REGULARS:
        return pickle.dumps(regular_move(game, seat, level))
    _fetch_table(game, find)
    return pickle.dumps(strategy.choose(game, seat, level))


def _advice(body: bytes, find: FindTable) -> bytes:
    return encode(_advise(_POSITION.validate_json(body), find))


def _table_advice(body: bytes, find: FindTable) -> bytes:
    """From a table's public state, the fields of an `advice` message."""
    state = _STATE.validate_json(body)
    seats = [seat for seat in state.players if not seat.out and not seat.next_game]
    first = [seat.id for seat in seats].index(state.waiting_for[0])
    played = [(state.round or 0) - (place >= first) for place in range(len(seats))]
    seats, played = seats[first:] + seats[:first], played[first:] + played[:first]
    rules, tries_left = FARKLE_PRESETS[state.preset].but(state.rules), state.turn.tries_left
    ids = [seat.id for seat in seats]
    farkles = tuple(seat.farkles or 0 for seat in seats)
    charms = tuple("" if seat.charm_foiled else seat.charm or "" for seat in seats)
    position = Position(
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
    advice = _advise(position, find)
    return b'{"advice":%s,"position":%s,"seats":%s,"step":%d}' % (
        encode(advice),
        encode(position),
        to_json(ids),
        state.step,
    )


def _review(body: bytes, find: FindTable) -> bytes:
    return gzip.compress(encode(_reviewed(body, find)), 3, mtime=0)


def _sealed_review(body: bytes, find: FindTable) -> bytes:
    """For a daily game's own player, who has seen its dice but must not see its seed."""
    review = _reviewed(body, find)
    assert review.record.daily
    record, until = replace(review.record, seed=""), ends(review.record.daily)
    return gzip.compress(encode(replace(review, record=record, sealed_until=until)), 3, mtime=0)


def _best_play(body: bytes, find: FindTable) -> bytes:
    return to_json(best_play(body.decode()))


def _puzzle(body: bytes, find: FindTable) -> bytes:
    return encode(puzzle(*from_json(body)))


def _grades(body: bytes, find: FindTable) -> bytes:
    return encode(grades_in(_reviewed(body, find)))


def _reviewed(body: bytes, find: FindTable) -> Review:
    record, coming = _RECORD.validate_json(body), False
    with suppress(Fault):  # the review names the fault
        coming = _fetch_table(next(iter(replay(record))).game, find)
    return replace(strategy.review(record), exact_soon=coming or None)


def _chart(body: bytes, find: FindTable) -> bytes:
    question = _CHART.validate_json(body)
    _fetch_table(game_at(start_of(question)), find)
    return gzip.compress(encode(bank_chart(question)), 3, mtime=0)


def _worth(body: bytes, find: FindTable) -> bytes:
    question = _WORTH.validate_json(body)
    return encode(strategy.worth(question.dice, _rules_of(question)))


def _best_loadout(body: bytes, find: FindTable) -> bytes:
    question = _BEST.validate_json(body)
    best = strategy.best_loadout(_rules_of(question), question.owned, question.budget)
    return gzip.compress(encode(best), 3, mtime=0)


def _rules_of(question: WorthQuestion | BestQuestion) -> Rules:
    return FARKLE_PRESETS[preset_name(question.preset, FARKLE_PRESETS)].but(question.rules)


def _solve(body: bytes, find: FindTable) -> bytes:
    return strategy.solve(Rules().but(from_json(body)))


def _advise(position: Position, find: FindTable) -> Advice:
    coming = _fetch_table(game_at(position), find)
    return replace(strategy.advise(position), exact_soon=coming or None)


def _fetch_table(game: Game, find: FindTable) -> bool:
    """Loads the table that would make this game exact. True if it is still being solved."""
    rules = game.rules
    if len(game.still_in) != 2 or strategy.is_solved(rules) or strategy.why_unsolvable(rules):
        return False
    recipe = to_json(rules.changes_from(Rules()))
    found = find(TableWanted(strategy.table_name(rules), recipe, size_of(rules) ** 2))
    if found.table:
        strategy.use_table(rules, found.table)
    return found.coming


_TOPICS: dict[str, Callable[[bytes, FindTable], bytes]] = {
    "move": _move,
    "advice": _advice,
    "table_advice": _table_advice,
    "review": _review,
    "sealed_review": _sealed_review,
    "best_play": _best_play,
    "puzzle": _puzzle,
    "grades": _grades,
    "chart": _chart,
    "worth": _worth,
    "best_loadout": _best_loadout,
    "solve": _solve,
}
