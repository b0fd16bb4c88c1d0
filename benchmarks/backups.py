"""The memory that `farkle backup` and `farkle restore` take, as the data grows tenfold.

Also the longest that either keeps Redis busy, with a club at its limit of games.
"""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil

from farkle.clubs.club import MOST_GAMES
from farkle.store.data.keys import Keys
from tests.support.hosting import FARKLE, environment
from tests.support.redis import LocalRedis

MOST_GROWTH = 1.2
_KEYS = Keys(0)
_MOVES = [json.dumps({"type": "roll", "seat": "KXQ7MDKXQ7", "dice": [1, 2, 3, 4, 5, 6]})] * 120


def fill(redis: LocalRedis, records: int, club_games: int) -> None:
    """Stand-ins of the usual sizes, since playing the games would take hours."""
    with redis.client.pipeline(transaction=False) as writes:
        for number in range(max(records, club_games)):
            if number < records:
                writes.rpush(_KEYS.log(f"g0-{number}"), *_MOVES)
                writes.zadd(_KEYS.records, {f"g0-{number} origin": number})
            if number < club_games:
                writes.hset(_KEYS.club("big"), f"game:{number}", "-" * 1100)
                writes.zadd(_KEYS.club_games("big"), {number: number})
            if number % 1000 == 0:
                writes.execute()
        writes.execute()


def measure(redis: LocalRedis, *arguments: object) -> float:
    """Prints a line about one run of `farkle`, and returns its peak memory in MB."""
    redis.client.slowlog_reset()
    began = time.monotonic()
    command, env = [*FARKLE, *map(str, arguments)], environment(FARKLE_REDIS_URL=redis.url)
    # Sampled, since the system's own peak would include this process's, from before the exec.
    with psutil.Popen(command, env=env, stderr=subprocess.PIPE) as process:
        megabytes = 0.0
        while process.poll() is None:
            megabytes = max(megabytes, process.memory_info().rss / 10**6)
            time.sleep(0.02)
        assert process.returncode == 0, process.stderr and process.stderr.read()
    busy_ms = max((each["duration"] for each in redis.client.slowlog_get(128)), default=0) / 1000
    print(
        f"  {arguments[0]}: {megabytes:.0f} MB, {time.monotonic() - began:.1f} s; "
        f"Redis's longest command took {busy_ms:.0f} ms"
    )
    return megabytes


def peak(records: int, club_games: int = 0) -> float:
    print(f"{records} records, and a club of {club_games} games")
    with tempfile.TemporaryDirectory() as name, LocalRedis(Path(name)) as redis:
        redis.client.config_set("slowlog-log-slower-than", 1000)
        fill(redis, records, club_games)
        file = Path(name) / "saved"
        if club_games:
            began = time.monotonic()
            redis.client.copy(_KEYS.club("big"), "copy")
            print(f"  a commit's copy of the club: {1000 * (time.monotonic() - began):.0f} ms")
            redis.client.delete("copy")
        return max(measure(redis, "backup", file), measure(redis, "restore", file, "--replace"))


if __name__ == "__main__":
    small, *large = peak(2000), peak(20_000), peak(0, MOST_GAMES)
    sys.exit(max(large) > MOST_GROWTH * small)
