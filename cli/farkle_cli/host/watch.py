"""Watches over what `farkle up` has started, and tells the host why anything stops."""

import time
from collections import Counter
from http.client import HTTPConnection, HTTPException
from typing import NoReturn

import psutil

from farkle.settings import Settings
from farkle_cli.failure import Failure
from farkle_cli.host.banner import say
from farkle_cli.host.ports import local_address, require_free_port
from farkle_cli.host.storage.data_folder import DataFolder
from farkle_cli.host.storage.disk import full_disk, is_full
from farkle_cli.host.storage.private_redis import PrivateRedis
from farkle_cli.host.supervisor import Child, Supervisor, describe_exit

TRIES_TO_START = 3
SLOW_START_SECONDS = 20
DISK_CHECK_SECONDS = 10
"""Longer than the pause before a restart, so a Redis that keeps dying is never taken for well."""


class Watch:
    def __init__(
        self, folder: DataFolder, supervisor: Supervisor, redis: PrivateRedis | None
    ) -> None:
        self._folder, self._supervisor, self._redis = folder, supervisor, redis
        self._disk_is_full = False
        self._check_disk_at = 0.0

    def until_open(self, settings: Settings, gateway: Child) -> None:
        complain_at = time.monotonic() + SLOW_START_SECONDS
        deaths: Counter[Child] = Counter()
        while reason := why_not_open(settings, gateway):
            for child, _ in self._deaths():
                if child is gateway:
                    require_free_port(settings.host, settings.port)
                deaths[child] += 1
                if deaths[child] == TRIES_TO_START:
                    raise self._could_not_start(child)
            if time.monotonic() > complain_at:
                say(f"Still starting: {reason}")
                complain_at += SLOW_START_SECONDS
            time.sleep(0.05)

    def for_ever(self) -> NoReturn:
        while True:
            deaths = self._deaths()
            for child, status in deaths:
                if self._redis and child is self._redis.child:
                    self._redis_died(self._redis, status)
                else:
                    say(f"The {child.name} process {describe_exit(status)}; starting it again.")
            if self._redis and time.monotonic() > self._check_disk_at:
                # Under FARKLE_FSYNC=everysec, Redis outlives a full disk and refuses moves.
                self._note_disk(is_full(self._folder.redis))
            time.sleep(0.02 if deaths else 0.5)  # the next look starts the dead again

    def _deaths(self) -> list[tuple[Child, int]]:
        if self._redis:
            self._folder.require_in_place()
        return list(self._supervisor.tend())

    def _redis_died(self, redis: PrivateRedis, status: int) -> None:
        if redis.ran_out_of_room():
            self._note_disk(True)
        else:
            say(f"The Redis process {describe_exit(status)}; starting it again.")
            if status > 0:
                say(f"  Its last words: {redis.last_words()} ({redis.child.log})")
        # Redis drops a half-written last command by itself, and a full disk has no room for a copy.
        if not self._disk_is_full:
            redis.mend()

    def _note_disk(self, full: bool) -> None:
        if full and not self._disk_is_full:
            say(f"{full_disk(self._folder.path)} Games are safe, and wait until you have.")
        elif self._disk_is_full and not full:
            say("There is room on the disk again, and games go on.")
        self._disk_is_full = full
        self._check_disk_at = time.monotonic() + DISK_CHECK_SECONDS

    def _could_not_start(self, child: Child) -> Failure:
        if self._redis and self._redis.ran_out_of_room():
            return Failure(full_disk(self._folder.path))
        if self._redis and child is self._redis.child:
            return Failure(f"Redis could not start: {self._redis.last_words()}; see {child.log}.")
        return Failure(f"The {child.name} could not start; its own words are above.")


def why_not_open(settings: Settings, gateway: Child) -> str | None:
    """Why the tavern is not open yet, or None once our own gateway says that it is ready."""
    connection = HTTPConnection(local_address(settings.host, settings.port), timeout=1)
    try:
        connection.connect()
        our_port = connection.sock.getsockname()[1]
        connection.request("GET", "/readyz")
        answer = connection.getresponse()
        if answer.status != 200:
            return f"port {settings.port} answers {answer.read(200)!r}."
        # Another program, even another tavern, may have taken the port since it was checked.
        if not _is_connected_to(gateway, our_port):
            return f"another program answers on port {settings.port}."
        return None
    except (OSError, HTTPException, psutil.Error):
        return "the gateway does not answer yet."
    finally:
        connection.close()


def _is_connected_to(child: Child, port: int) -> bool:
    sockets = psutil.Process(child.process.pid).net_connections("tcp") if child.process else []
    return any(each.raddr and each.raddr.port == port for each in sockets)
