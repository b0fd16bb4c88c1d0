"""How a letter is written in an outbox: a line that names it, and two for each request."""

from typing import NamedTuple

from farkle.ids import random_id
from farkle.protocol.internal.address import Address
from farkle.protocol.internal.letters import Letter
from farkle.store.data.entries import command_of, header_of, read_request
from farkle.store.data.keys import Keys
from farkle.store.data.writes import KeyWrite

_FORMAT = "3"


class Posted(NamedTuple):
    id: str
    letter: Letter


def post(keys: Keys, sender: Address, letter: Letter) -> KeyWrite:
    lines = [f"{_FORMAT} {sender} {random_id(16)}"]
    for request in filter(None, (letter.request, letter.if_refused)):
        lines += (header_of(request), command_of(request))
    return ("RPUSH", keys.outbox, "\n".join(lines))


def is_from(sender: Address, stored: bytes) -> bool:
    return stored.startswith(f"{_FORMAT} {sender} ".encode())


def is_for(recipient: Address, stored: bytes) -> bool:
    return stored.partition(b"\n")[2].startswith(f"{recipient} ".encode())


def read_letter(stored: bytes) -> Posted:
    """Raises ValueError for a letter that this version can't read."""
    first, header, command, *if_refused = stored.split(b"\n")
    version, _, letter_id = first.decode().split(" ")
    if version != _FORMAT or len(if_refused) not in (0, 2):
        raise ValueError(f"unknown letter format {version!r}")
    undoing = read_request(*if_refused) if if_refused else None
    return Posted(letter_id, Letter(read_request(header, command), undoing))
