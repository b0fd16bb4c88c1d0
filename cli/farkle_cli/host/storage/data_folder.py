"""The data folder: what is where in it, and which command is using it."""

import os
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from datetime import datetime
from pathlib import Path

from farkle_cli.failure import Failure
from farkle_cli.host.storage.append_only import AppendOnlyFiles
from farkle_cli.host.storage.backup_folder import BackupFolder
from farkle_cli.host.storage.disk import full_disk, means_full
from farkle_cli.host.storage.locks import lock
from farkle_cli.host.supervisor import Supervisor


class DataFolder:
    def __init__(self, path: Path) -> None:
        self.path = path.absolute()
        self.redis = self.path / "redis"
        self.games = AppendOnlyFiles(self.redis)
        self.backups = BackupFolder(self.path / "backups")
        # Copies from before a mending, and games that a restore replaced.
        self.set_aside = self.path / "set-aside"
        # A finished restore, about to take the place of the games.
        self._restored = self.redis / "restored"
        # Locked by the command that uses the folder, and holds the address of its Redis.
        self._owner = self.path / "owner.lock"
        # The links at which the last `farkle up` was open: this computer's, then the guests'.
        self.links = self.path / "links"
        # Locked until that command's last child has ended, which may be a moment later.
        self._children = self.path / "children.lock"
        self._claimed: os.stat_result | None = None

    def has_games(self) -> bool:
        try:
            return self.games.exist() or self._restored.exists()
        except OSError as error:
            raise self.unusable(error) from None

    def running_redis(self) -> str | None:
        """The address of the Redis of whichever command is using this folder now."""
        try:
            with self._owner.open() as owner:
                return None if lock(owner.fileno(), patience=0) else owner.read() or None
        except FileNotFoundError:
            return None
        except OSError as error:
            raise self.unusable(error) from None

    @contextmanager
    def claim(self) -> Iterator[Supervisor]:
        """Takes the folder for this command alone, and gives the supervisor for its children."""
        with ExitStack() as cleanup:
            try:
                self.path.mkdir(parents=True, exist_ok=True)
                self.redis.mkdir(mode=0o700, exist_ok=True)
                owner, children = _open(self._owner, cleanup), _open(self._children, cleanup)
                if not (lock(owner, patience=0.3) and lock(children, patience=10)):
                    raise Failure(
                        f"Another farkle is already running on the data folder {self.path}: "
                        "stop it, or pick another folder with --data."
                    )
                os.truncate(owner, 0)
                self._claimed = self.redis.stat()
                if self._restored.exists():
                    self._finish_restore()
                with Supervisor(inherited=children) as supervisor:
                    yield supervisor
            except OSError as error:
                self.require_in_place()
                if self._claimed and not str(error.filename or self.path).startswith(
                    str(self.path)
                ):
                    raise Failure(f"Cannot use {error.filename}: {error.strerror}.") from None
                raise self.unusable(error) from None

    def advertise(self, redis_url: str) -> None:
        self._owner.write_text(redis_url)

    def is_in_place(self) -> bool:
        return not self._claimed or (
            os.path.exists(self.redis) and os.path.samestat(self.redis.stat(), self._claimed)
        )

    def require_in_place(self) -> None:
        """Redis would follow a moved folder, but start empty at the old path if it restarted."""
        if not self.is_in_place():
            raise Failure(
                f"The data folder {self.path} was moved or deleted while in use. "
                "Move it back, or name its new place with --data, and start again."
            )

    @contextmanager
    def scratch(self) -> Iterator[Path]:
        """An empty folder on the same disk, in which to build a restore."""
        scratch = self.redis / "restoring"
        shutil.rmtree(scratch, ignore_errors=True)
        scratch.mkdir()
        try:
            yield scratch
        finally:
            shutil.rmtree(scratch, ignore_errors=True)

    def replace_games(self, restored: AppendOnlyFiles) -> Path | None:
        """Returns where the former games went. The next claim finishes an interrupted swap."""
        self.set_aside.mkdir(mode=0o700, exist_ok=True)  # may fail, so before anything changes
        restored.folder.rename(self._restored)
        return self._finish_restore()

    def unusable(self, error: OSError) -> Failure:
        if means_full(error):
            return Failure(full_disk(self.path))
        reason = "It is a file" if isinstance(error, FileExistsError) else error.strerror
        return Failure(f"Cannot use {self.path} as the data folder: {str(reason).lower()}.")

    def _finish_restore(self) -> Path | None:
        former = None
        if self.games.folder.exists():
            former = self.set_aside / f"{datetime.now():%Y-%m-%d-%H%M%S.%f}-replaced"
            self.games.folder.rename(former)
        self._restored.rename(self.games.folder)
        return former


def _open(path: Path, cleanup: ExitStack) -> int:
    descriptor = os.open(path, os.O_RDWR | os.O_CREAT, 0o600)
    cleanup.callback(os.close, descriptor)
    return descriptor
