"""Keeps Redis from deleting what an earlier version stored, however long it has lain unopened.

Those versions gave Redis expiries, which ran on meanwhile. Nothing expires while Redis is loading
its append-only files, so a script at their end can still put the expiries off. The services then
turn them into lifetimes in open time.
"""

import mmap
import os
import time
from pathlib import Path

_PUT_OFF_MS = 86_400_000
_IN_ALL_DATA = b"farkle:{0}:meta"
_ONLY_IN_NEWER_DATA = b"\r\nfarkle:{0}:calendar\r\n"
_MULTI, _EXEC = b"*1\r\n$5\r\nMULTI\r\n", b"*1\r\n$4\r\nEXEC\r\n"
_SCRIPT = b"""
for noun in ('room seen updates log results token player devices tables_of signed_out '
    .. 'club_tables clubs_of'):gmatch('%S+') do
  for _, key in ipairs(redis.call('KEYS', 'farkle:*}:' .. noun .. ':*')) do
    redis.call('PEXPIREAT', key, ARGV[1], 'GT')
  end
end
"""


def put_off_old_expiries(files: list[Path]) -> None:
    """`files` are those of the manifest, and hold whole commands only."""

    def hold(text: bytes) -> bool:
        return any(_last_place(file, text) >= 0 for file in files)

    if hold(_ONLY_IN_NEWER_DATA) or not hold(_IN_ALL_DATA) or ".incr." not in files[-1].name:
        return
    last, until = files[-1], b"%d" % (time.time() * 1000 + _PUT_OFF_MS)
    # Redis would drop an unfinished transaction, and the script along with it.
    if (begun := _last_place(last, _MULTI)) > _last_place(last, _EXEC):
        os.truncate(last, begun)
    parts = b"EVAL", _SCRIPT, b"0", until
    with last.open("ab") as file:
        file.write(b"*4\r\n" + b"".join(b"$%d\r\n%s\r\n" % (len(part), part) for part in parts))


def _last_place(file: Path, text: bytes) -> int:
    if not file.stat().st_size:
        return -1
    with file.open("rb") as opened, mmap.mmap(opened.fileno(), 0, access=mmap.ACCESS_READ) as data:
        return data.rfind(text)
