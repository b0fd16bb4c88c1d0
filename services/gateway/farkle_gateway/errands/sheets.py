"""Reads a sheet and plays its game again, which for thousands of moves takes long."""

import hashlib
from typing import NamedTuple

from farkle.clock import calendar_ms
from farkle.pad_replay import replay_pad
from farkle.protocol.encoding import encode
from farkle.protocol.internal.results import GameResult
from farkle.protocol.pad import PadGame
from farkle_gateway.parsing import read_json


class Sheet(NamedTuple):
    game: str
    club: str | None
    close_table: bool
    seed: str
    entries: list[bytes]
    """Of its record."""
    result: GameResult


def read_sheet(body: bytes, sender: str) -> Sheet:
    sent = read_json(PadGame, body, "bad_message")
    # The same for each repeat, which is how a record is known to be this sender's.
    seed = hashlib.sha256(f"{sender} {sent.game}".encode()).hexdigest()
    log, result = replay_pad(sent, sender, seed, calendar_ms())
    entries = [encode(entry) for entry in log]
    return Sheet(sent.game, sent.club, bool(sent.close_table), seed, entries, result)
