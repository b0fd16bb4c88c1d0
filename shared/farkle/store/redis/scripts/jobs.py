"""The scripts of the solver's queue."""

from typing import NamedTuple

from farkle.store.redis.connection import Command
from farkle.store.redis.scripts.script import Script

_JOB_ADD = Script("job_add")
_JOB_CLAIM = Script("job_claim")
_JOB_FINISH = Script("job_finish")


class JobKeys(NamedTuple):
    queue: str
    questions: str
    results: str
    ages: str


def job_add(
    keys: JobKeys,
    spent: str,
    *,
    name: str,
    question: bytes,
    size: int,
    most_waiting: int,
    cost: int,
    allowance: int,
    keep_s: int,
) -> Command:
    names = [keys.queue, keys.questions, keys.results, spent]
    return _JOB_ADD(names, name, question, size, most_waiting, cost, allowance, keep_s)


def job_claim(keys: JobKeys, *, now: int, lapses: int) -> Command:
    return _JOB_CLAIM([keys.queue, keys.questions], now, lapses)


def job_finish(
    keys: JobKeys, *, name: str, result: bytes, now: int, keep_s: int, most_bytes: int, most: int
) -> Command:
    return _JOB_FINISH(keys, name, result, now, keep_s, most_bytes, most)
