"""Real Redis servers for tests. FARKLE_TEST_REDIS names another program, such as valkey-server."""

import contextlib
import os
import signal
import subprocess

import redis

from farkle.store.data.keys import DECLARED, Keys, Lifetime, declaration_of
from farkle_cli.host.storage.programs import find_or_fetch
from tests.support.waiting import free_port, wait_until

IMAGE = "redis:8"


class LocalRedis:
    """A redis-server process on loopback, which a test may kill and start again."""

    def __init__(self, folder, *options, program=None):
        self.folder, self.options, self.port = folder, options, free_port()
        self.program = program or os.environ.get("FARKLE_TEST_REDIS") or find_or_fetch()
        self.url = f"redis://127.0.0.1:{self.port}"
        self.client = client_for(self.url)
        self.process = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()

    def start(self, wait=True):
        self.folder.mkdir(parents=True, exist_ok=True)
        command = [self.program, "--bind", "127.0.0.1", "--port", self.port, "--dir", self.folder]
        command += ["--save", "", "--appendonly", "yes", "--appendfsync", "always"]
        command += ["--logfile", "redis.log", *self.options]
        self.process = subprocess.Popen(list(map(str, command)))
        if wait:
            wait_until(self.answers)
        return self

    def answers(self):
        with contextlib.suppress(redis.RedisError):
            return self.client.ping()
        return False

    def kill(self):
        self.process.send_signal(signal.SIGKILL)
        self.process.wait()
        self.client.close()


def client_for(url):
    return redis.Redis.from_url(url, decode_responses=True, encoding_errors="replace")


def docker_answers():
    import docker

    try:
        with contextlib.closing(docker.from_env(timeout=5)) as client:
            return client.ping()
    except Exception:
        return False


@contextlib.contextmanager
def redis_for_tests(folder):
    """The URL of a Redis in a container when a Docker engine answers, else of a local one."""
    if os.environ.get("FARKLE_TEST_REDIS") or not docker_answers():
        with LocalRedis(folder) as server:
            yield server.url
        return
    from testcontainers.community.redis import RedisContainer

    with RedisContainer(IMAGE) as container:
        yield f"redis://{container.get_container_host_ip()}:{container.get_exposed_port(6379)}"


def leaked_keys(client):
    """Keys that nothing declares, or that lack the expiry or the lifetime they should have."""
    declared = {key: declaration_of(key) for key in client.scan_iter(count=1000)}
    undeclared = [key for key, one in declared.items() if one is None]
    mortal = (Lifetime.EXPIRES, Lifetime.OPEN_TIME)
    found = [key for key, one in declared.items() if one and one.lifetime in mortal]
    with client.pipeline(transaction=False) as pipeline:
        for key in found:
            pipeline.zscore(_index_for(key), key)
            pipeline.pttl(key)
        replies = pipeline.execute()
    lasting = [
        key
        for key, end, ttl in zip(found, replies[::2], replies[1::2], strict=True)
        if ttl != -2
        and (ttl == -1 if declared[key].lifetime is Lifetime.EXPIRES else ttl >= 0 or end is None)
    ]
    # `_kept_for_a_club` scans all of Redis, so it is asked only about games that no club counts.
    clubs = [key for key in declared if "}:club:" in key]
    counted = {game for club in clubs for game in _games_counted_by(client, club)}
    doubtful = [key for key in lasting if key.partition(":log:")[2] not in counted]
    return undeclared + [key for key in doubtful if not _kept_for_a_club(client, key)]


def seconds_left(client, key):
    """The open time that a key has left to live. None if it has no such lifetime."""
    end = client.zscore(_index_for(key), key)
    return end and (end - int(client.hget(Keys(0).meta, "time"))) / 1000


def _index_for(key):
    return key.partition("}:")[0] + "}:lifetimes"


def _games_counted_by(client, club):
    fields = set(client.hkeys(club))
    games = {field.removeprefix("game:") for field in fields if field.startswith("game:")}
    return {game for game in games if f"void:{game}" not in fields}


def _kept_for_a_club(client, key):
    """Looks in the outbox, then the club, then the chores: a game on its way can't be missed."""
    game = key.partition(":log:")[2]

    def found(pattern, holds):
        return any(map(holds, client.scan_iter(pattern, count=1000)))

    return bool(game) and (
        found("*:letters", lambda outbox: game in " ".join(client.lrange(outbox, 0, -1)))
        or found("*}:club:*", lambda club: game in _games_counted_by(client, club))
        or found("*:club_chores", lambda chores: game in " ".join(client.zrange(chores, 0, -1)))
        or not client.exists(key)
        or seconds_left(client, key) is not None
    )


def permanent_keys():
    """What is left of one shard when everything else has expired."""
    lasting = (noun for noun, one in DECLARED.items() if one.lifetime is Lifetime.PERMANENT)
    return {Keys(0).prefix + noun for noun in lasting}
