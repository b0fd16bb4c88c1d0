"""Automatic backups, one each day and one on closing, for `farkle up` and `farkle backup --daily`.

For each, `farkle up` runs `python -m farkle_cli.admin.daily_backups FOLDER [closing]`.
"""

import sys
import time
from contextlib import suppress
from datetime import date
from pathlib import Path

from farkle.settings import Settings
from farkle_cli.failure import Failure
from farkle_cli.host.signals import interrupt_on_stop_signals, uninterrupted
from farkle_cli.host.storage.backup_folder import LOOK_EVERY_SECONDS, BackupFolder


def keep_backups_until_stopped(tavern: Settings, folder: BackupFolder) -> None:
    with suppress(KeyboardInterrupt):
        while True:
            _try_until_backed_up(tavern, folder)
            time.sleep(LOOK_EVERY_SECONDS)
    with suppress(KeyboardInterrupt), uninterrupted():
        _back_up_on_closing(tavern, folder)


def back_up(tavern: Settings, folder: BackupFolder, today: date, closing: bool = False) -> None:
    file = folder.file_for(today, closing)
    if file.exists() and not closing:
        return
    # Imported late: most looks find today's backup made, and need none of the store's libraries.
    from farkle.store.backup.loading import is_empty
    from farkle_cli.admin.saving import DRAFT_PREFIX, save
    from farkle_cli.stores import with_store

    # Else a tavern that had lost its games would lose its good backups within a week.
    if with_store(tavern, is_empty):
        return
    folder.path.mkdir(mode=0o700, parents=True, exist_ok=True)
    for draft in folder.path.glob(f"{DRAFT_PREFIX}*"):  # left by a backup that was killed
        draft.unlink()
    save(tavern, file, force=True, number=folder.next_number())
    folder.prune()


def _try_until_backed_up(tavern: Settings, folder: BackupFolder) -> None:
    reported = None
    while True:
        try:
            return back_up(tavern, folder, date.today())
        except (Failure, OSError) as error:
            if str(error) != reported:
                print(f"No backup yet today; it will be tried again. {error}", file=sys.stderr)
            reported = str(error)
        time.sleep(LOOK_EVERY_SECONDS)


def _back_up_on_closing(tavern: Settings, folder: BackupFolder) -> None:
    try:
        back_up(tavern, folder, date.today(), closing=True)
    except (Failure, OSError) as error:
        print(f"No backup was made on closing. {error}", file=sys.stderr)


if __name__ == "__main__":
    interrupt_on_stop_signals()
    with suppress(KeyboardInterrupt):
        job = _back_up_on_closing if "closing" in sys.argv[2:] else _try_until_backed_up
        job(Settings(), BackupFolder(Path(sys.argv[1])))
