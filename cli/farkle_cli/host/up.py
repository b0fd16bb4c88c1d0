"""`farkle up`: Redis, a lobby, engines and a gateway on one machine."""

from contextlib import ExitStack, suppress
from threading import Thread
from typing import Annotated

import typer

from farkle.settings import Settings
from farkle_cli.failure import Failure
from farkle_cli.host import children
from farkle_cli.host.banner import guests_link, own_link, say, welcome
from farkle_cli.host.desktop import at_a_desktop, open_in_browser
from farkle_cli.host.signals import interrupt_on_stop_signals, uninterrupted
from farkle_cli.host.storage.data_folder import DataFolder
from farkle_cli.host.storage.disk import full_disk, is_full
from farkle_cli.host.storage.locks import require_posix
from farkle_cli.host.storage.private_redis import PrivateRedis
from farkle_cli.host.supervisor import Supervisor
from farkle_cli.host.watch import Watch
from farkle_cli.options import Data, Host, Port, PublicUrl, read_settings

CLOSING_BACKUP_SECONDS = 120
"""The systemd unit and Compose wait a little longer."""

Engines = Annotated[int | None, typer.Option(help="How many engines to run.", show_default="1")]
Tunnel = Annotated[
    bool | None,
    typer.Option(
        "--tunnel",
        help="Open a tunnel for guests anywhere: Cloudflare, or ngrok with NGROK_AUTHTOKEN.",
    ),
]
Passphrase = Annotated[str | None, typer.Option(help="Ask for this before opening a table.")]
NoOpen = Annotated[bool, typer.Option("--no-open", help="Don't open the tavern in a browser.")]


def up(
    host: Host = None,
    port: Port = None,
    data: Data = None,
    engines: Engines = None,
    tunnel: Tunnel = None,
    public_url: PublicUrl = None,
    passphrase: Passphrase = None,
    no_open: NoOpen = False,
) -> None:
    """Open the tavern on this machine, until Ctrl-C."""
    require_posix()
    settings = read_settings(
        host=host,
        port=port,
        data=data,
        engines=engines,
        tunnel=tunnel,
        public_url=public_url,
        passphrase=passphrase,
    )
    interrupt_on_stop_signals()
    with suppress(KeyboardInterrupt):
        _run(settings, open_browser=at_a_desktop() and not no_open)


def _run(settings: Settings, open_browser: bool) -> None:
    folder, redis = DataFolder(settings.data), None
    with folder.claim() as supervisor, ExitStack() as cleanup:
        children.require_free_ports(settings)
        if settings.redis_url:
            _require_redis(settings)
        else:
            _require_own_redis_can_run(settings, folder)
            redis = cleanup.enter_context(PrivateRedis(folder, supervisor, settings.fsync))
            settings = settings.model_copy(update={"redis_url": redis.url})
        folder.advertise(str(settings.redis_url))
        folder.links.write_text(f"{own_link(settings)} {guests_link(settings) or ''}")

        gateway, *workers = children.services(settings)
        supervisor.start(gateway, *workers)
        watch = Watch(folder, supervisor, redis)
        watch.until_open(settings, gateway)
        cleanup.callback(_close, settings, folder, supervisor, redis)
        say(welcome(settings, folder.path if redis else None))

        if settings.tunnel:
            supervisor.start(children.tunnel(settings))
        if open_browser:
            Thread(target=_open_as_innkeeper, args=[settings], daemon=True).start()
        if settings.daily_backups:
            supervisor.start(children.daily_backup(settings, folder.backups))
        watch.for_ever()


@uninterrupted()  # a closing terminal, or an impatient host, sends more than one signal
def _close(
    settings: Settings, folder: DataFolder, supervisor: Supervisor, redis: PrivateRedis | None
) -> None:
    say("\nClosing the tavern.")
    supervisor.stop_all(but=redis.child if redis else None)
    if settings.daily_backups and folder.is_in_place():
        backup = children.closing_backup(settings, folder.backups)
        if not supervisor.run_once(backup, CLOSING_BACKUP_SECONDS):
            say("The backup on closing took too long, and was given up. The games are saved.")


def _open_as_innkeeper(settings: Settings) -> None:
    """The code goes to the browser alone: the banner is shown to guests, and may be logged."""
    from farkle.store.innkeeper.browsers import make_code
    from farkle_cli.stores import with_store

    with suppress(Failure):  # the watch tells of a Redis that has gone
        open_in_browser(f"{own_link(settings)}/#innkeeper={with_store(settings, make_code)}")


def _require_redis(settings: Settings) -> None:
    # Imported late: with a Redis of its own, the supervisor needs no store, and starts sooner.
    from farkle_cli.stores import with_store

    with_store(settings, lambda store: store.ping())


def _require_own_redis_can_run(settings: Settings, folder: DataFolder) -> None:
    if settings.redis_cluster:
        raise Failure("FARKLE_REDIS_CLUSTER is on: name the cluster with FARKLE_REDIS_URL.")
    if is_full(folder.redis):
        raise Failure(full_disk(folder.path))
