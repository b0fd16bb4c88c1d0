"""The evening that samples/format-2 holds. make_format_2.py tells who did what."""

import shutil

from tests.compat.traffic import FORMAT_2, sample
from tests.support.hosting import Up, farkle

EVENING = sample("evening.json", FORMAT_2)
PEOPLE, GAMES = EVENING["people"], EVENING["games"]
BROWSER = sample("browser.json", FORMAT_2)
"""Ada's `local` and `session` storage."""


def unpack_folder(data):
    shutil.unpack_archive(FORMAT_2 / "data.tar.xz", data)


def restore_backup(data):
    restored = farkle("restore", FORMAT_2 / "evening.backup", "--data", data)
    assert restored.returncode == 0, restored.stderr


def reopened(tmp_path, bring=unpack_folder, **variables):
    """`with reopened(tmp_path) as up:`. Everyone has been away ever since, and isn't late."""
    bring(tmp_path / "data")
    return Up(tmp_path / "data", FARKLE_AWAY_SECONDS=10**10, **variables)
