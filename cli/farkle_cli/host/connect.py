"""How a command finds the Redis that holds the games."""

from collections.abc import Iterator
from contextlib import contextmanager

from farkle.settings import Settings
from farkle_cli.failure import Failure
from farkle_cli.host.banner import own_link
from farkle_cli.host.storage.data_folder import DataFolder
from farkle_cli.host.storage.private_redis import PrivateRedis


def running_tavern(settings: Settings) -> Settings:
    """The settings, with the Redis of the `farkle up` on their data folder if they name none."""
    if running := find_running(settings):
        return running
    raise Failure(
        f"No tavern is running on the data folder {DataFolder(settings.data).path}: "
        "name another with --data, or set FARKLE_REDIS_URL."
    )


@contextmanager
def any_tavern(settings: Settings) -> Iterator[Settings]:
    """Like `running_tavern`, but on a stopped data folder it runs a Redis for the while."""
    if running := find_running(settings):
        yield running
        return
    folder = DataFolder(settings.data)
    with folder.claim() as supervisor, PrivateRedis(folder, supervisor, settings.fsync) as redis:
        yield on_redis(settings, redis.url)


def find_running(settings: Settings) -> Settings | None:
    url = settings.redis_url or DataFolder(settings.data).running_redis()
    return on_redis(settings, url) if url else None


def links_to(settings: Settings) -> tuple[str, str | None]:
    """The tavern's link on this computer, and its guests'. Only `farkle up` knows its own flags."""
    folder = DataFolder(settings.data)
    if folder.running_redis() == settings.redis_url and folder.links.exists():
        own, _, guests = folder.links.read_text().partition(" ")
        return own, guests or None
    return settings.public_url or own_link(settings), settings.public_url


def on_redis(settings: Settings, url: str) -> Settings:
    return settings.model_copy(update={"redis_url": url})
