"""Redis's append-only files: finding damage in them, and mending what a power cut leaves.

A manifest names one base file, and then the files of commands that were appended since.
"""

import mmap
import os
import re
import shutil
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from farkle_cli.host.storage.old_expiries import put_off_old_expiries

FOLDER_NAME = "appendonlydir"
COPIES_KEPT = 5

_COMMAND = re.compile(rb"\*([0-9]{1,10})\r\n")
_ARGUMENT = re.compile(rb"\$([0-9]{1,10})\r\n")
_ANY_COMMAND = re.compile(rb"\*[0-9]+\r\n\$[0-9]+\r\n[A-Za-z]+\r\n")
_MANIFEST_LINE = re.compile(r"^file (\S+) seq [0-9]+ type [bi]\b", re.MULTILINE)


class Damage(Exception):
    """Mending this could drop moves that players saw, so the host must decide."""


@dataclass(frozen=True)
class BrokenTail:
    file: Path
    whole_bytes: int


class AppendOnlyFiles:
    def __init__(self, redis_folder: Path) -> None:
        self.folder = redis_folder / FOLDER_NAME
        self._manifest = self.folder / "appendonly.aof.manifest"

    def exist(self) -> bool:
        return any(self.folder.glob("appendonly.aof.*"))

    def snapshot_maker(self) -> str | None:
        """The kind of program that wrote the base file, if that is a binary snapshot.

        A snapshot can be read by that kind only, and not by its older versions.
        """
        for file in self.listed():
            if file.suffix == ".rdb":
                with file.open("rb") as snapshot:
                    return "valkey" if snapshot.read(6) == b"VALKEY" else "redis"
        return None

    def mend(self, copies: Path) -> list[str]:
        """Makes the files fit to load, or raises Damage. Returns what to tell the host."""
        notes = []
        if self.exist() and not self._manifest.exists():
            self._manifest.write_text(self._only_possible_manifest())
            notes.append(f"{self._manifest} was missing, and was made again. Nothing is lost.")
        if tail := self.check():
            copy = copies / f"{datetime.now():%Y-%m-%d-%H%M%S}-{tail.file.name}"
            _copy_durably(tail.file, copy)
            dropped = tail.file.stat().st_size - tail.whole_bytes
            os.truncate(tail.file, tail.whole_bytes)
            earlier = sorted(set(copies.glob("*.incr.aof")) - {copy})
            for old in earlier[: 1 - COPIES_KEPT]:
                old.unlink()
            notes.append(
                f"Mended the saved games: they ended in {dropped} unreadable bytes, as after a "
                f"power cut. A copy from before is {copy}."
            )
        # What a killed rewrite leaves may hold data that has since been deleted.
        for leftover in self.folder.parent.glob("temp-rewriteaof-*"):
            leftover.unlink()
        put_off_old_expiries(self.listed())
        return notes

    def check(self) -> BrokenTail | None:
        """Changes nothing. Redis checks the earlier files itself, as it loads them."""
        if not self._manifest.exists():
            if self.exist():
                self._only_possible_manifest()
            return None
        if not (files := self.listed()):
            raise Damage(f"{self._manifest.name} names no file")
        if missing := [file.name for file in files if not file.exists()]:
            raise Damage(f"{missing[0]} is missing")
        last = files[-1]
        if not last.name.endswith(".incr.aof") or not last.stat().st_size:
            return None
        with last.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
            whole = _whole_commands(data)
            if _ANY_COMMAND.search(data, whole + 1):
                raise Damage(f"{last.name} is unreadable at byte {whole}, with more play after it")
            return BrokenTail(last, whole) if whole < len(data) else None

    def listed(self) -> list[Path]:
        if not self._manifest.exists():
            return []
        names = _MANIFEST_LINE.findall(self._manifest.read_text(errors="replace"))
        return [self.folder / name for name in names]

    def _only_possible_manifest(self) -> str:
        """Without a manifest, Redis would start empty and write over the files."""
        bases = [file.name for file in self.folder.glob("appendonly.aof.*.base.*")]
        appended = [file.name for file in self.folder.glob("appendonly.aof.*.incr.aof")]
        # More files mean that Redis was compacting them, and only it knew which still count.
        if len(bases) != 1 or len(appended) != 1:
            raise Damage(f"{self._manifest.name} is missing")
        kinds = {bases[0]: "b", appended[0]: "i"}
        return "".join(
            f"file {name} seq {name.split('.')[2]} type {kinds[name]}\n" for name in kinds
        )


def _whole_commands(data: mmap.mmap) -> int:
    """How many bytes at the start are complete commands."""
    whole = 0
    while command := _COMMAND.match(data, whole):
        end = command.end()
        for _ in range(int(command[1])):
            if not (argument := _ARGUMENT.match(data, end)):
                return whole
            end = argument.end() + int(argument[1]) + 2
            if data[end - 2 : end] != b"\r\n":
                return whole
        whole = end
    return whole


def _copy_durably(file: Path, copy: Path) -> None:
    copy.parent.mkdir(mode=0o700, exist_ok=True)
    try:
        shutil.copyfile(file, copy)
        with copy.open("rb") as written:
            os.fsync(written.fileno())
    except OSError:
        copy.unlink(missing_ok=True)
        raise
