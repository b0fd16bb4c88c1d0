"""The Redis that a command runs on its data folder: starting it, and saying why it stopped."""

import os
import shlex
import shutil
import signal
import socket
import sys
import tempfile
import time
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Self
from urllib.parse import quote

from farkle_cli.failure import Failure
from farkle_cli.host.storage.append_only import AppendOnlyFiles, Damage
from farkle_cli.host.storage.data_folder import DataFolder
from farkle_cli.host.storage.disk import full_disk, is_full
from farkle_cli.host.storage.programs import candidates
from farkle_cli.host.supervisor import Child, Supervisor

LONGEST_SOCKET_PATH = 100
"""macOS takes 103 bytes, Linux 107."""
_NO_ROOM = ("No space left", "quota exceeded", "File too large", "short write", "Short write")
_UNREADABLE = ("AOF", "RDB", "append only file", "manifest")


class PrivateRedis:
    """Runs on a claimed folder while its `with` block lasts. It answers from the block's start."""

    child: Child

    def __init__(
        self, folder: DataFolder, supervisor: Supervisor, fsync: str, place: Path | None = None
    ) -> None:
        """`place` is where its files go, if not among the folder's games."""
        self._folder, self._supervisor, self._fsync = folder, supervisor, fsync
        self._place = place or folder.redis
        self._socket = str(self._place / "redis.sock")
        self.files = AppendOnlyFiles(self._place)

    def __enter__(self) -> Self:
        with ExitStack() as cleanup:
            path = self._socket
            if len(path) > LONGEST_SOCKET_PATH or quote(os.fsencode(path)) != path:
                # Not $TMPDIR, which may be just as long.
                elsewhere = tempfile.mkdtemp(prefix="farkle-", dir="/tmp")
                cleanup.callback(shutil.rmtree, elsewhere, ignore_errors=True)
                self._socket = f"{elsewhere}/redis.sock"
            self.mend()
            self._start_one_that_reads_the_files()
            if self.files.snapshot_maker():
                self._rewrite_as_commands()
            self._cleanup = cleanup.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        with self._cleanup:
            self._supervisor.stop_all()

    @property
    def url(self) -> str:
        return f"unix://{self._socket}"

    def mend(self) -> None:
        try:
            for note in self.files.mend(self._folder.set_aside):
                print(note, file=sys.stderr, flush=True)
        except Damage as damage:
            raise Failure(explain_damage(self._folder, str(damage))) from None

    def ran_out_of_room(self) -> bool:
        if self.child.last_status == -signal.SIGXFSZ:  # a limit on the size of files
            return True
        # A disk that is quite full has no room for the log's line about it either.
        return any(words in self.child.output() for words in _NO_ROOM) or is_full(self._place)

    def last_words(self) -> str:
        lines = self.child.output().strip().splitlines()
        complaints = [line for line in lines if " # " in line and "WARNING" not in line]
        last = (complaints or lines or ["it gave no reason"])[-1]
        # What follows is Redis's advice to run a tool that drops everything after the damage.
        return last.rpartition(" # ")[2].partition(": make a backup")[0].rstrip(".")

    def _start_one_that_reads_the_files(self) -> None:
        for program in candidates(self.files.snapshot_maker()):
            self.child = self._child(program)
            self._supervisor.start(self.child)
            while self.child.is_running():
                if self._ask("PING").startswith("+PONG"):
                    return
                time.sleep(0.02)
            self._supervisor.stop(self.child)
        self._folder.require_in_place()
        if self.ran_out_of_room():
            raise Failure(full_disk(self._folder.path))
        reason = f"Redis could not start: {self.last_words()}; see {self.child.log}"
        if any(words in self.last_words() for words in _UNREADABLE):
            raise Failure(explain_damage(self._folder, reason))
        raise Failure(f"{reason}.")

    def _child(self, program: Path) -> Child:
        command = [
            str(program),
            *("--port", "0", "--unixsocket", self._socket, "--unixsocketperm", "600"),
            *("--dir", str(self._place), "--save", "", "--loglevel", "warning"),
            *("--appendonly", "yes", "--appendfsync", self._fsync),
            # Plain commands, which every Redis and Valkey reads, and never a binary snapshot.
            *("--aof-use-rdb-preamble", "no"),
            *("--hz", "4"),  # its housekeeping would wake an idle machine ten times a second
            *("--latency-tracking", "no"),  # a histogram for each command, which nobody reads
        ]
        # Redis exits if LANG names a locale that is not installed, as is common over SSH.
        env = os.environ | {"LC_ALL": "C"}
        return Child("Redis", command, env, stop_order=9, log=self._folder.redis / "redis.log")

    def _rewrite_as_commands(self) -> None:
        """If this fails, the files stay as they are, and the next start tries again."""
        self._ask("BGREWRITEAOF")
        while "aof_rewrite_in_progress:1" in self._ask("INFO persistence"):
            time.sleep(0.05)

    def _ask(self, command: str) -> str:
        """Redis's raw reply, or nothing. A client library would double the supervisor's size."""
        with suppress(OSError), socket.socket(socket.AF_UNIX) as connection:
            connection.settimeout(5)
            connection.connect(self._socket)
            connection.sendall(f"{command}\r\n".encode())
            return connection.recv(65536).decode()
        return ""


def explain_damage(folder: DataFolder, damage: str) -> str:
    latest = folder.backups.latest() or "BACKUP"
    restore = shlex.join(
        ["farkle", "restore", str(latest), "--replace", "--data", str(folder.path)]
    )
    return (
        f"The saved games in {folder.path} are damaged ({damage}), and were left as they are. "
        f"`{restore}` moves them aside and brings back a backup; "
        "with no backup, start afresh in another folder with --data."
    )
