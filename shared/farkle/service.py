"""The life of a service's process: logs, metrics, its lease, and draining on a signal."""

import asyncio
import contextlib
import gc
import logging
import signal
import socket
import sys
from collections.abc import Awaitable, Callable, Coroutine, Iterable
from typing import Any, Protocol

from farkle import __version__
from farkle.ids import random_id
from farkle.logs import configure_logs
from farkle.metrics import serve_metrics
from farkle.polling import next_poll
from farkle.settings import Settings
from farkle.store import Store, StoreError, Unavailable
from farkle.store.services.leases import Kind, Lease
from farkle.store.services.shared_time import share_time, take_up_time
from farkle.store.upgrade.format_3 import upgrade
from farkle.timeouts import TIMEOUTS

log = logging.getLogger(__name__)


class _StoppedWhileWaiting(Exception):
    """The signal came before Redis did, so there is nothing to drain."""


class Drainable(Protocol):
    async def run(self, stopping: asyncio.Event) -> None: ...


class Service:
    def __init__(self, kind: Kind, store: Store, metrics: str) -> None:
        self.id = random_id()
        self.store = store
        self.stopping = asyncio.Event()
        self.lease = Lease(kind, self.id, __version__, metrics)
        self.on_lease_lost: Callable[[], None] = lambda: None
        self.failure: BaseException | None = None
        self._tasks: set[asyncio.Task[None]] = set()

    async def connect(self) -> None:
        """Waits for Redis, however long it takes, then holds a lease there."""
        while not self.stopping.is_set():
            try:
                await upgrade(self.store)
                await take_up_time(self.store.shards)
                await self.store.registry.take(self.lease)
            except Unavailable:
                await asyncio.sleep(0.1)
            else:
                self.in_background(self._warn_of_risks())
                self.in_background(self._keep_lease())
                self.in_background(self.store.home.server.follow_sentinels())
                log.info("ready", extra={"id": self.id, "metrics": self.lease.metrics})
                return
        raise _StoppedWhileWaiting

    def in_background(self, work: Coroutine[Any, Any, None]) -> None:
        """If it fails the service stops, to be restarted whole rather than limp on."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._task_ended)

    async def drain(self, workers: Iterable[Drainable]) -> None:
        """Runs workers until a signal, and then until they have finished what they took."""
        await asyncio.gather(*(worker.run(self.stopping) for worker in workers))

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        with contextlib.suppress(Unavailable, TimeoutError):
            async with asyncio.timeout(1):
                await self.store.registry.give_up(self.lease)
        self.store.close()

    def _task_ended(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (failure := task.exception()):
            self.failure = failure
            self.stopping.set()

    async def _warn_of_risks(self) -> None:
        """In the background, since a cluster can serve while one of its nodes is away."""
        while True:
            with contextlib.suppress(Unavailable):
                durability = await self.store.durability()
                break
            await asyncio.sleep(TIMEOUTS.renew)
        chosen = durability.promise == "last_second" and self.store.settings.fsync == "everysec"
        for risk in durability.risks:
            if not (chosen and risk == durability.summary):
                log.warning(risk)

    async def _keep_lease(self) -> None:
        while True:
            await next_poll(TIMEOUTS.renew)
            with contextlib.suppress(Unavailable):
                await upgrade(self.store)  # a backup may have been restored
                _, is_held = await asyncio.gather(
                    share_time(self.store.shards), self.store.registry.renew(self.lease)
                )
                if not is_held:
                    log.warning("the lease had lapsed; taking a new one")
                    lease = self.lease._replace(boot=random_id())
                    await self.store.registry.take(lease)
                    self.lease = lease
                    self.on_lease_lost()


def run_service(
    kind: Kind, settings: Settings, serve: Callable[[Service], Awaitable[None]]
) -> None:
    configure_logs(kind, settings.log_level)
    # What was imported lives for ever, so the collector need not walk it again and again.
    gc.freeze()
    # Rare collections, but of a small middle generation: a large one stalls a gateway as it fills.
    gc.set_threshold(20_000, 4, 100)
    try:
        with asyncio.Runner(loop_factory=_new_loop) as runner:
            runner.run(_live(kind, settings, serve))
    except _StoppedWhileWaiting:
        pass
    except (StoreError, OSError) as error:
        sys.exit(f"farkle {kind}: {error}")


async def _live(
    kind: Kind, settings: Settings, serve: Callable[[Service], Awaitable[None]]
) -> None:
    store = Store(settings)
    metrics = await serve_metrics(settings.metrics_host, settings.metrics_port)
    host = socket.gethostname() if settings.metrics_host == "0.0.0.0" else settings.metrics_host
    service = Service(kind, store, f"{host}:{metrics.sockets[0].getsockname()[1]}")
    loop = asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(service.stopping.set))
    try:
        await serve(service)
    finally:
        metrics.close()
        await service.close()
    if service.failure:
        raise service.failure


def _new_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":
        return asyncio.new_event_loop()
    import uvloop

    return uvloop.new_event_loop()
