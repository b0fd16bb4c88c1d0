"""What the worker loop needs from anything that it serves, such as a room or a profile.

An aggregate is one hash, changed by one command at a time under a version check.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from farkle.protocol.internal import Request
from farkle.protocol.internal.address import Kind
from farkle.protocol.internal.letters import Letter
from farkle.store.data.writes import KeyWrite
from farkle.store.redis.connection import Command

T = TypeVar("T")


class Stored(NamedTuple, Generic[T]):
    """An aggregate as a worker last saw it."""

    version: bytes = b""
    """Unique among all commits by all workers, since a counter can repeat after a failover."""
    seq: int = 0
    """How many updates it has published."""
    value: T | None = None
    looked_up: Sequence[Any] = ()
    """The replies to `Aggregate.look_up`, as of this version."""


@dataclass(slots=True, kw_only=True)
class Write(Generic[T]):
    value: T
    fields: dict[str, bytes | str]
    """Those of the hash that have changed."""
    state: bytes = b""
    """The public state, for a gateway that missed the update."""
    update_head: bytes = b""
    """The update to publish, less the state at its end. Empty if nobody could see a difference."""
    unless_field: str = ""
    """If the hash has this field, the command has been carried out before."""
    also: list[KeyWrite] = field(default_factory=list)
    """Writes to other keys of the shard, in the same commit."""
    letters: list[Letter] = field(default_factory=list)


Effects = Sequence[KeyWrite | Letter]
"""What a command does if it leaves its aggregate as it is."""


class Aggregate(ABC, Generic[T]):
    fields: ClassVar[tuple[bytes, ...]]
    """The fields of the hash that `read` needs."""

    @abstractmethod
    def key(self, name: str) -> str: ...

    @abstractmethod
    def read(self, fields: Mapping[bytes, bytes]) -> T:
        """Raises `TooNew`, or another ValueError if the fields are damaged."""

    @abstractmethod
    def decide(self, before: Stored[T], request: Request, now: int) -> Write[T] | Effects:
        """What to write or, if the aggregate stays as it is, any other effects.

        Raises a `Refusal` for the sender. It may be called again for the same command.
        """

    def look_up(self, request: Request) -> list[Command]:
        """Further reads that deciding this needs, of what only the aggregate's commits write."""
        return []

    def deadline(self, value: T) -> int | None:
        """When, in open time, a lobby is to send it a `Tick`. Rooms leave theirs to engines."""
        return None

    def after_failure(self, request: Request, now: int) -> list[KeyWrite]:
        """What to write when a command can't be carried out."""
        return []


Aggregates = Mapping[Kind, Aggregate[Any]]
"""Those that one worker serves."""
