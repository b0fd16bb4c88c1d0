"""`farkle restore`, into a running tavern or a stopped data folder."""

import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, nullcontext, suppress
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from farkle.settings import Settings
from farkle.store import Store, StoreError
from farkle.store.backup.checking import Backup, checked
from farkle.store.backup.loading import is_empty, put_in_place
from farkle_cli.admin.archive import Archive
from farkle_cli.admin.saving import PIPE
from farkle_cli.failure import Failure
from farkle_cli.host.connect import find_running, on_redis
from farkle_cli.host.signals import interrupt_on_stop_signals
from farkle_cli.host.storage.data_folder import DataFolder
from farkle_cli.host.storage.private_redis import PrivateRedis
from farkle_cli.options import Data, read_settings
from farkle_cli.stores import with_store

_MAY_REOPEN = (
    "Nothing here could tell what has changed since this backup, so it may reopen a club's link or "
    "a player's key that was replaced, a device that was signed out, or a deleted profile. "
    "If you know of any, have that done again."
)

Source = Annotated[Path, typer.Argument(help="A backup, or - for standard input.")]
Replace = Annotated[
    bool, typer.Option("--replace", "--force", help="Replace the tables and records held now.")
]


def restore(file: Source, data: Data = None, replace: Replace = False) -> None:
    """Bring back a backup. Refuses a tavern that holds games, unless told to replace them."""
    settings = read_settings(data=data)
    interrupt_on_stop_signals()
    folder, former = DataFolder(settings.data), None
    with _opened(file) as backup:
        if tavern := find_running(settings):
            if not replace:
                _require_empty(tavern)
            if tavern.redis_url != settings.redis_url:
                _require_room(folder, backup)
            informed = with_store(tavern, lambda store: put_in_place(store, backup, store))
        else:
            informed, former = _restore_stopped(settings, folder, backup, replace)
    print(f"Restored {backup.keys} keys.", file=sys.stderr)
    if not informed:
        print(_MAY_REOPEN, file=sys.stderr)
    if former and replace:
        print(f"What was here before is in {former}, until you delete it.", file=sys.stderr)


def _restore_stopped(
    settings: Settings, folder: DataFolder, backup: Backup, replace: bool
) -> tuple[bool, Path | None]:
    """Builds new files beside the old ones, which may be damaged, and swaps them in when whole."""
    with folder.claim() as supervisor, folder.scratch() as scratch:
        with ExitStack() as running:
            present = None
            if folder.has_games():
                with suppress(Failure) if replace else nullcontext():
                    old = running.enter_context(PrivateRedis(folder, supervisor, settings.fsync))
                    with_store(on_redis(settings, old.url), Store.ping)  # it may be a newer one's
                    present = on_redis(settings, old.url)
            if present and not replace:
                _require_empty(present)
            new = running.enter_context(PrivateRedis(folder, supervisor, "always", scratch))
            try:
                informed = with_store(on_redis(settings, new.url), partial(_fill, backup, present))
            except Failure:
                supervisor.stop_all()  # only then is it known how Redis ended
                if new.ran_out_of_room():
                    raise _does_not_fit(folder) from None
                raise
        return informed, folder.replace_games(new.files)


async def _fill(backup: Backup, present: Settings | None, store: Store) -> bool:
    async with Store(present) if present else nullcontext() as old:
        return await put_in_place(store, backup, old)


def _require_empty(tavern: Settings) -> None:
    if not with_store(tavern, is_empty):
        raise Failure("This tavern holds tables or records: add --replace to discard them.")


def _require_room(folder: DataFolder, backup: Backup) -> None:
    """A running Redis that meets a full disk exits, and would take the games in play with it."""
    if shutil.disk_usage(folder.path).free < backup.disk_bytes:
        raise _does_not_fit(folder)


def _does_not_fit(folder: DataFolder) -> Failure:
    return Failure(
        f"The backup does not fit on the disk that holds {folder.path}, which is too full: "
        "free some space on it. Nothing was changed."
    )


@contextmanager
def _opened(file: Path) -> Iterator[Backup]:
    if file == PIPE and sys.stdin.isatty():
        raise Failure("Give the backup on standard input: farkle restore - < FILE")
    name = "Standard input" if file == PIPE else str(file)
    with ExitStack() as files:
        try:
            source = sys.stdin.buffer if file == PIPE else files.enter_context(file.open("rb"))
            if not source.seekable():  # it is read twice: to check it, and to restore it
                copy = files.enter_context(tempfile.TemporaryFile())
                shutil.copyfileobj(source, copy)
                source = copy
            backup = checked(Archive(source, name))
        except OSError as error:
            raise Failure(f"Cannot read {name}: {str(error.strerror).lower()}.") from None
        except StoreError as error:
            raise Failure(str(error)) from None
        yield backup
