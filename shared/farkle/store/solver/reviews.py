"""Has the solver grade a game for a background chore, which comes back for the answer later."""

from typing import NamedTuple

from pydantic_core import from_json

from farkle.protocol.encoding import decode
from farkle.protocol.internal.grades import Grades
from farkle.rules.refusals import Refusal
from farkle.store.rooms.records import read_record
from farkle.store.solver.jobs import Job, Jobs
from farkle.store.store import Store

MOST_REVIEWED_MOVES = 4000
_MOST_WAITING = 8
"""The rest of the solver's queue is left to people, who are waiting for their reviews."""


class Graded(NamedTuple):
    found: Grades = Grades(accuracy={}, grades={})
    """Empty for a game that can't be graded."""
    exact_soon: bool = False
    """The rules are being solved."""
    solvable: bool = False
    """They could be, but the solver has no time for it now."""


async def grades_of(store: Store, game: str, asker: str) -> Graded | None:
    """None means: ask again later."""
    home, name = store.home, f"grades {game}"
    jobs = Jobs(home, "reviews")
    if result := await jobs.result(name):
        if result.refusal:
            return None if result.refusal == "unavailable" else Graded()
        return Graded(decode(Grades, result.body), bool(result.awaits), result.expires > 0)
    if await home.link.call("ZCARD", home.keys.jobs("reviews")) >= _MOST_WAITING:
        return None
    try:
        record = await read_record(store, game, unseal=True)
    except Refusal:
        return Graded()
    moves = len(from_json(record)["moves"])
    if moves > MOST_REVIEWED_MOVES:
        return Graded()
    job = Job(name, "grades", asker if store.settings.rate_limits else "", record)
    # The smallest job is taken first, so this size puts it behind any that a person asked for.
    await jobs.add(job, MOST_REVIEWED_MOVES + moves)
    return None


async def accuracy_of(store: Store, game: str, asker: str = "") -> dict[str, float] | None:
    """By seat, and empty for a game that can't be graded. None means: ask again later."""
    graded = await grades_of(store, game, asker)
    return graded.found.accuracy if graded and not graded.exact_soon else None
