"""How requests, updates and replies are written on streams and channels."""

from typing import NamedTuple

from farkle.protocol.internal import NOBODY, WORKER_COMMAND, Request
from farkle.protocol.internal.address import Address
from farkle.store.data.writes import KeyWrite

HEADER_FIELD = "v2"
"""The field's name is the entry's format version."""

UNCHANGED = "unchanged"
"""The reply to a command that was a repeat, or changed nothing that can be seen."""
ANSWER = "answer"
"""The reply to a question for the solver; its text is JSON."""


class Published(NamedTuple):
    """A message on a room's channel. Gateways read the header, and pass `json` on as it is."""

    seq: int
    """0 for what is shown but not stored."""
    ticket: str
    members: str
    json: bytes
    is_snapshot: bool = False
    """Read from the room rather than heard, and so without events."""

    def encode(self) -> bytes:
        return f"{self.seq} {self.ticket} {self.members}\n".encode() + self.json

    @classmethod
    def decode(cls, message: bytes) -> "Published":
        header, _, json = message.partition(b"\n")
        seq, ticket, members = header.decode().split(" ", 2)
        return cls(int(seq), ticket, members, json)


class Reply(NamedTuple):
    """A message on a gateway's own channel: a refusal's label and sentence, or one of the above."""

    ticket: str
    code: str
    text: str = ""

    def encode(self) -> bytes:
        return " ".join(self).encode()

    @classmethod
    def decode(cls, message: bytes) -> "Reply":
        return cls(*message.decode().split(" ", 2))


def nudge(key: str) -> KeyWrite:
    """Tells the gateways that follow the aggregate at this key to read it again."""
    return ("SPUBLISH", key, Published(0, NOBODY, "", b"").encode())


def header_of(request: Request) -> str:
    return f"{request.to} {request.player} {request.socket} {request.ticket} {request.origin}"


def command_of(request: Request) -> str:
    return request.command.model_dump_json(exclude_none=True)


def add_entry(stream: str, request: Request) -> KeyWrite:
    return ("XADD", stream, "*", HEADER_FIELD, header_of(request), "command", command_of(request))


def read_entry(fields: list[bytes]) -> Request:
    """Raises ValueError for an entry that this version can't read."""
    version, header, _, command = fields
    if version not in (b"v1", b"v2"):
        raise ValueError(f"unknown entry format {version!r}")
    return read_request(header, command)


def read_request(header: bytes, command: bytes) -> Request:
    to, *sender = header.decode().split(" ")  # format 1 lacks the origin
    # A field that we don't know came from a newer gateway, and ignoring it would be a wrong act.
    parsed = WORKER_COMMAND.validator.validate_json(command, extra="forbid")
    return Request(Address.parse(to), parsed, *sender)
