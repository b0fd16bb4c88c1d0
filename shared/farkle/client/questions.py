"""Questions that have been sent, and wait for their answers beside the queue of commands."""

from farkle.protocol.commands import Advise, Recall
from farkle.protocol.frames import Command

Question = Advise | Recall
"""These change nothing, so no later command need wait for them."""


class OpenQuestions:
    def __init__(self) -> None:
        self._by_id: dict[str, tuple[float, Command]] = {}

    @property
    def all(self) -> list[Command]:
        return [question for _, question in self._by_id.values()]

    @property
    def next_at(self) -> float | None:
        return min((at for at, _ in self._by_id.values()), default=None)

    def send_again(self, question: Command, at: float) -> None:
        self._by_id[question.id] = at, question

    def due(self, now: float) -> Command | None:
        return next((question for at, question in self._by_id.values() if at <= now), None)

    def close(self, id: str | None) -> Command | None:
        return self._by_id.pop(id)[1] if id in self._by_id else None
