"""The folder of automatic backups: their names, their order, and which are kept.

A day has at most two, its first and the one from its last closing, so short starts push out
nothing. They are ordered by a number in each header, since a name's date may be a wrong clock's.
"""

import gzip
import json
import zlib
from datetime import date
from pathlib import Path

DAYS_KEPT = 7
LOOK_EVERY_SECONDS = 600
"""How often a running tavern checks that it has today's backup."""


class BackupFolder:
    def __init__(self, path: Path) -> None:
        self.path = path

    def file_for(self, day: date, closing: bool) -> Path:
        return self.path / f"farkle-{day}{'.closing' if closing else ''}.backup"

    def oldest_first(self) -> list[Path]:
        files = [*self.path.glob("farkle-????-??-??.backup")]
        files += self.path.glob("farkle-????-??-??.closing.backup")
        return sorted(files, key=lambda file: (_number_of(file), file))

    def latest(self) -> Path | None:
        return next(reversed(self.oldest_first()), None)

    def next_number(self) -> int:
        return max(map(_number_of, self.oldest_first()), default=0) + 1

    def prune(self) -> None:
        files = self.oldest_first()
        kept = list(dict.fromkeys(map(_day_of, reversed(files))))[:DAYS_KEPT]
        for file in files:
            if _day_of(file) not in kept:
                file.unlink()


def _day_of(file: Path) -> str:
    return file.name.partition(".")[0]


def _number_of(file: Path) -> int:
    """0 for a damaged backup, or one from before they were numbered."""
    try:
        with gzip.open(file) as archive:
            return int(json.loads(archive.readline(4096))["number"])
    except (OSError, EOFError, zlib.error, ValueError, LookupError, TypeError):
        return 0
