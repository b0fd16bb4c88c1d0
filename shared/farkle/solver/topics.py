"""The answer to each topic of question."""

import gzip
import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from pydantic_core import from_json, to_json

from farkle import strategy
from farkle.daily.days import ends
from farkle.protocol.chart import ChartQuestion
from farkle.protocol.dice import BestQuestion, WorthQuestion
from farkle.protocol.encoding import decode, encode
from farkle.protocol.record import Record
from farkle.protocol.review import Review
from farkle.replay import Fault, replay
from farkle.rules import FARKLE_PRESETS, Refusal, Rules, preset_name
from farkle.solver import hints
from farkle.solver.pipe import Answer, Question
from farkle.solver.tables import FindTable, fetch_table
from farkle.strategy.best_play import best_play
from farkle.strategy.chart import bank_chart, start_of
from farkle.strategy.position.games import game_at
from farkle.strategy.puzzles import puzzle

log = logging.getLogger(__name__)


def answer(question: Question, find: FindTable) -> Answer:
    try:
        if budgeted := _WITH_A_BUDGET.get(question.topic):
            return Answer(budgeted(question.body, find, question.budget))
        return Answer(_TOPICS[question.topic](question.body, find))
    except Refusal as refusal:
        return Answer(refusal.message.encode(), refusal.label)
    except Exception:
        log.exception("a question failed", extra={"topic": question.topic})
        return Answer(b"The solver could not answer that.", "internal")


def _review(body: bytes, find: FindTable) -> bytes:
    return _gzipped(_reviewed(body, find))


def _sealed_review(body: bytes, find: FindTable) -> bytes:
    """For a daily game's own player, who has seen its dice but must not see its seed."""
    review = _reviewed(body, find)
    assert review.record.daily
    record, until = replace(review.record, seed=""), ends(review.record.daily)
    return _gzipped(replace(review, record=record, sealed_until=until))


def _best_play(body: bytes, find: FindTable) -> bytes:
    return to_json(best_play(body.decode()))


def _puzzle(body: bytes, find: FindTable) -> bytes:
    return encode(puzzle(*from_json(body)))


def _grades(body: bytes, find: FindTable) -> bytes:
    # It brings every service's own messages, which are a third of the time that a start takes.
    from farkle.players.grades import grades_in

    return encode(grades_in(_reviewed(body, find)))


def _reviewed(body: bytes, find: FindTable) -> Review:
    record, coming = decode(Record, body), False
    with suppress(Fault):  # the review names the fault
        coming = fetch_table(next(iter(replay(record))).game, find)
    return replace(strategy.review(record), exact_soon=coming or None)


def _chart(body: bytes, find: FindTable) -> bytes:
    question = decode(ChartQuestion, body)
    fetch_table(game_at(start_of(question)), find)
    return _gzipped(bank_chart(question))


def _worth(body: bytes, find: FindTable) -> bytes:
    question = decode(WorthQuestion, body)
    return encode(strategy.worth(question.dice, _rules_of(question)))


def _best_dice(body: bytes, find: FindTable) -> bytes:
    question = decode(BestQuestion, body)
    return encode(strategy.best_loadout(_rules_of(question), question.owned, question.budget))


def _gzipped(answer: object) -> bytes:
    return gzip.compress(encode(answer), 3, mtime=0)


def _rules_of(question: WorthQuestion | BestQuestion) -> Rules:
    return FARKLE_PRESETS[preset_name(question.preset, FARKLE_PRESETS)].but(question.rules)


def _solve(body: bytes, find: FindTable) -> bytes:
    return strategy.solve(Rules().but(from_json(body)))


_WITH_A_BUDGET = {
    "move": hints.move,
    "advice": hints.advice,
    "dice_advice": hints.advice,
    "table_advice": hints.table_advice,
}
_TOPICS: dict[str, Callable[[bytes, FindTable], bytes]] = {
    "review": _review,
    "sealed_review": _sealed_review,
    "best_play": _best_play,
    "puzzle": _puzzle,
    "grades": _grades,
    "chart": _chart,
    "worth": _worth,
    "best_dice": _best_dice,
    "solve": _solve,
}
