"""`farkle backup`, of a running tavern or a stopped data folder."""

import os
import sys
import threading
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

from farkle.settings import Settings
from farkle_cli.admin.daily_backups import keep_backups_until_stopped
from farkle_cli.admin.saving import PIPE, save
from farkle_cli.failure import Failure
from farkle_cli.host.connect import any_tavern, find_running, running_tavern
from farkle_cli.host.signals import interrupt_on_stop_signals
from farkle_cli.host.storage.backup_folder import BackupFolder
from farkle_cli.host.storage.data_folder import DataFolder
from farkle_cli.options import Data, read_settings

Target = Annotated[
    Path | None,
    typer.Argument(help="The file to write, or - for standard output.", show_default="by date"),
]
Overwrite = Annotated[bool, typer.Option("--force", help="Overwrite the file if it exists.")]
Daily = Annotated[
    Path | None,
    typer.Option(metavar="FOLDER", help="Run on, and keep a week of daily backups in this folder."),
]


def backup(
    file: Target = None, data: Data = None, force: Overwrite = False, daily: Daily = None
) -> None:
    """Save every table, record and seat to a file. Games may go on meanwhile."""
    settings = read_settings(data=data)
    interrupt_on_stop_signals()
    if daily:
        if file:
            raise Failure("--daily names its own files: give it a folder, and no file.")
        _run_daily(settings, daily)
        return
    folder = DataFolder(settings.data)
    if not (find_running(settings) or folder.has_games()):
        raise Failure(f"There is nothing to back up in {folder.path}: name the folder with --data.")
    if file is None or os.path.isdir(file):
        file = (file or Path()) / f"farkle-{datetime.now():%Y-%m-%d-%H%M%S}.backup"
    with any_tavern(settings) as tavern:
        count = save(tavern, file, force)
    where = "standard output" if file == PIPE else file
    print(f"Saved {count} keys to {where}.", file=sys.stderr)


def _run_daily(settings: Settings, folder: Path) -> None:
    if settings.daily_backups:
        keep_backups_until_stopped(running_tavern(settings), BackupFolder(folder))
        return
    print("FARKLE_DAILY_BACKUPS is off, so no backups are made.", file=sys.stderr)
    with suppress(KeyboardInterrupt):
        threading.Event().wait()  # Compose would start a command that ended again and again
