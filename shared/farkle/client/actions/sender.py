"""What every action needs of a client, and the building of a command."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Any, TypeVar

from pydantic import ValidationError

from farkle.client.errors import Refused
from farkle.client.session import new_id
from farkle.protocol.clubs import ClubAnswer
from farkle.protocol.frames import Command
from farkle.protocol.messages import Advised, Tale, Update
from farkle.protocol.state import State

Answer = TypeVar("Answer")


class Sender(ABC):
    @property
    @abstractmethod
    def state(self) -> State: ...

    @abstractmethod
    async def send(self, command: Command) -> Update | Advised | Tale | ClubAnswer: ...

    @abstractmethod
    def _table(self, room: str | None) -> str: ...

    async def _do(self, kind: type[Command], **fields: Any) -> Update:
        return await self._ask(kind, Update, **fields)

    async def _ask_club(self, kind: type[Command], club: str, **fields: Any) -> ClubAnswer:
        return await self._ask(kind, ClubAnswer, club=club, **fields)

    async def _ask(self, kind: type[Command], shape: type[Answer], **fields: Any) -> Answer:
        answer = await self.send(_build(kind, **fields))
        assert isinstance(answer, shape)
        return answer

    def _step(self, decided_on: int | None) -> int:
        return self.state.step if decided_on is None else decided_on


def _build(kind: type[Command], **fields: Any) -> Command:
    """What the server could not read is refused here, as it would be there."""
    try:
        command = kind(id=new_id(), **fields)
        command.model_dump_json()
    except ValidationError as error:
        fault = error.errors()[0]
        field = f"'{fault['loc'][0]}': " if fault["loc"] else ""
        raise Refused("bad_message", f"{field}{fault['msg']}.") from None
    except ValueError:
        raise Refused("bad_message", "That text is not valid Unicode.") from None
    return command


def as_list(words: Iterable[str]) -> list[str]:
    """A lone string is one word, and not its letters."""
    return [words] if isinstance(words, str) else list(words)
