"""`farkle restore`, into a running tavern or a stopped data folder."""

import shutil
import sys
from pathlib import Path
from typing import Annotated

import typer

from farkle.settings import Settings
from farkle.store.backup.items import Item
from farkle.store.backup.loading import is_empty, load
from farkle_cli.admin.archive import read_archive
from farkle_cli.admin.saving import PIPE
from farkle_cli.failure import Failure
from farkle_cli.host.connect import find_running, on_redis
from farkle_cli.host.signals import interrupt_on_stop_signals
from farkle_cli.host.storage.data_folder import DataFolder
from farkle_cli.host.storage.private_redis import PrivateRedis
from farkle_cli.options import Data, read_settings
from farkle_cli.stores import with_store

Source = Annotated[Path, typer.Argument(help="A backup, or - for standard input.")]
Replace = Annotated[
    bool, typer.Option("--replace", "--force", help="Replace the tables and records held now.")
]


def restore(file: Source, data: Data = None, replace: Replace = False) -> None:
    """Bring back a backup. Refuses a tavern that holds games, unless told to replace them."""
    settings = read_settings(data=data)
    interrupt_on_stop_signals()
    items = _read(file)
    folder, former = DataFolder(settings.data), None
    if tavern := find_running(settings):
        if not replace:
            _require_empty(tavern)
        if tavern.redis_url != settings.redis_url:
            _require_room(folder, items)
        with_store(tavern, lambda store: load(store, items, replace))
    else:
        former = _restore_stopped(settings, folder, items, replace)
    print(f"Restored {len(items)} keys.", file=sys.stderr)
    if former and replace:
        print(f"What was here before is in {former}, until you delete it.", file=sys.stderr)


def _restore_stopped(
    settings: Settings, folder: DataFolder, items: list[Item], replace: bool
) -> Path | None:
    """Builds new files beside the old ones, which may be damaged, and swaps them in when whole."""
    with folder.claim() as supervisor, folder.scratch() as scratch:
        if folder.has_games() and not replace:
            with PrivateRedis(folder, supervisor, settings.fsync) as old:
                _require_empty(on_redis(settings, old.url))
        with PrivateRedis(folder, supervisor, "always", scratch) as new:
            try:
                with_store(on_redis(settings, new.url), lambda store: load(store, items, False))
            except Failure:
                supervisor.stop_all()  # only then is it known how Redis ended
                if new.ran_out_of_room():
                    raise _does_not_fit(folder) from None
                raise
        return folder.replace_games(new.files)


def _require_empty(tavern: Settings) -> None:
    if not with_store(tavern, is_empty):
        raise Failure("This tavern holds tables or records: add --replace to discard them.")


def _require_room(folder: DataFolder, items: list[Item]) -> None:
    """A running Redis that meets a full disk exits, and would take the games in play with it."""
    # On the high side, since Redis writes lengths and commands around the keys and values.
    needed = sum(500 + sum(20 + len(value) for value in item.values) for item in items)
    if shutil.disk_usage(folder.path).free < needed:
        raise _does_not_fit(folder)


def _does_not_fit(folder: DataFolder) -> Failure:
    return Failure(
        f"The backup does not fit on the disk that holds {folder.path}, which is too full: "
        "free some space on it. Nothing was changed."
    )


def _read(file: Path) -> list[Item]:
    if file == PIPE:
        if sys.stdin.isatty():
            raise Failure("Give the backup on standard input: farkle restore - < FILE")
        return read_archive(sys.stdin.buffer, "Standard input")
    try:
        with file.open("rb") as source:
            return read_archive(source, str(file))
    except OSError as error:
        raise Failure(f"Cannot read {file}: {str(error.strerror).lower()}.") from None
