"""Checks each game of a profile against its record and grades it, in the lobby's background."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace

from pydantic import ValidationError

from farkle.clock import calendar_ms
from farkle.daily.days import ends
from farkle.players.games import as_shown, best_grade, only_kept_the_score
from farkle.players.grades import UNGRADED, house_rules_in, is_worth_grading
from farkle.players.history import Career
from farkle.protocol.encoding import decode
from farkle.protocol.internal import Request
from farkle.protocol.internal.address import Address
from farkle.protocol.internal.grades import Findings
from farkle.protocol.internal.profiles import DisownGame, NoteFindings
from farkle.protocol.players import MyGame
from farkle.protocol.record import Record
from farkle.rules.refusals import Refusal
from farkle.store.data.keys import Keys
from farkle.store.players import chores
from farkle.store.players.stored import load_profile, load_sources
from farkle.store.rooms.records import read_record
from farkle.store.solver.reviews import Graded, grades_of
from farkle.store.store import Store
from farkle.store.worker.chores import SHORTLY_MS, ChoreLoop
from farkle.store.worker.commit import Entry
from farkle.store.worker.decider import OK
from farkle.store.worker.settler import Settler

_LOOKS, _LOOK_EVERY_S = 20, 0.25
_WHILE_SOLVING_MS = 3000
_MINUTE_MS = 60_000


class Grader(ChoreLoop):
    at_once = 8

    def __init__(self, store: Store, settlers: Sequence[Settler]) -> None:
        """`settlers` has one for each shard."""
        super().__init__(store)
        self._settlers = settlers

    def queue_in(self, keys: Keys) -> str:
        return keys.grading

    async def do(self, name: str) -> int | None:
        player, _, rest = name.partition(" ")
        game, _, asker = rest.partition(" ")
        if (career := await load_profile(self._store, player)) is None:
            return None
        if not game:
            shard = self._store.shard_of_player(player)
            each_game = [chores.grade_past(shard.keys, player, one.game) for one in career.history]
            await shard.link.call_all(each_game)
        elif listed := career.find(game):
            (sources,) = await load_sources(self._store, player, [listed])
            if shown := as_shown(player, listed, sources):
                record = await self._record(game)
                if wait := _sealed_for(career, record):
                    return wait
                before = sources.findings
                return await self._grade(player, shown, record, listed.carried, before, asker)
        return None

    async def _grade(
        self,
        player: str,
        game: MyGame,
        record: Record | None,
        carried: bool,
        before: Findings | None,
        asker: str,
    ) -> int | None:
        pause = None
        if record is None:
            findings = replace(before or Findings(), provisional=False, gone=True)
        elif carried and only_kept_the_score(player, game.seat, record):
            return None if await self._tell(player, DisownGame(game=game.game)) else SHORTLY_MS
        elif graded := await self._graded(game, record, asker):
            grade = best_grade(graded.found.grades.get(game.seat), before.grade if before else None)
            findings = Findings(rules=house_rules_in(record), grade=grade or UNGRADED)
            if grade and grade.accuracy is not None and not grade.exact:
                findings = replace(findings, provisional=graded.exact_soon)
                pause = _until_exact(game, graded)
        else:
            return SHORTLY_MS
        note = NoteFindings(game=game.game, won=game.won, findings=findings, carried=carried)
        return pause if findings == before or await self._tell(player, note) else SHORTLY_MS

    async def _record(self, game: str) -> Record | None:
        try:
            return decode(Record, await read_record(self._store, game, unseal=True))
        except (Refusal, ValidationError):  # it is gone, or of a game that nobody can grade
            return None

    async def _graded(self, game: MyGame, record: Record, asker: str) -> Graded | None:
        """Waits a little for the solver, so that a long queue is finished game by game."""
        is_settled = game.grade and game.grade.exact and game.grade.accuracy is not None
        if is_settled or not is_worth_grading(record, game.seat):
            return Graded()
        for _ in range(_LOOKS):
            if graded := await grades_of(self._store, game.game, asker):
                return graded
            await asyncio.sleep(_LOOK_EVERY_S)
        return None

    async def _tell(self, player: str, command: NoteFindings | DisownGame) -> bool:
        settler = self._settlers[self._store.shard_of_player(player).number]
        batch = await settler.settle([Entry(b"", Request(Address.player(player), command))])
        return any(attempt.outcome == OK for attempt in batch.attempts)


def _sealed_for(career: Career, record: Record | None) -> int:
    """Anyone can claim a daily game, and its mistakes would show them the day's dice."""
    if not (record and record.daily) or career.profile.daily.has_finished(record.game):
        return 0
    return max(ends(record.daily) - calendar_ms(), 0)


def _until_exact(game: MyGame, graded: Graded) -> int | None:
    """When to look at an estimate again. The older the game, the less it hurries."""
    if graded.exact_soon:
        return _WHILE_SOLVING_MS
    age = calendar_ms() - game.ended
    return min(max(age, 10 * _MINUTE_MS), 24 * 60 * _MINUTE_MS) if graded.solvable else None
