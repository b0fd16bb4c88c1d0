"""The real services, each in its own process."""

import contextlib
import json
import os
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

import httpx

from tests.support.redis import LocalRedis, client_for
from tests.support.waiting import free_port, wait_until

# One client, as making one costs 65 ms; no kept connections, as gateways get killed.
HTTP = httpx.Client(trust_env=False, timeout=30, limits=httpx.Limits(max_keepalive_connections=0))
FOR_TESTS = {"rate_limits": "off", "bot_pause": 0, "host": "127.0.0.1"}


class Process:
    def __init__(self, kind, settings, log, command=None):
        self.kind, self.settings, self.log = kind, settings, log
        self.command = command or [sys.executable, "-m", f"farkle_{kind}"]
        self.url = f"http://127.0.0.1:{settings['port']}"
        self.start()

    def start(self):
        inherited = {k: v for k, v in os.environ.items() if not k.startswith("FARKLE_")}
        own = {f"FARKLE_{name.upper()}": str(value) for name, value in self.settings.items()}
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                self.command, env=inherited | own, stdout=log, stderr=log
            )

    def signal(self, number):
        self.process.send_signal(number)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def stop(self):
        """Its exit status after SIGTERM."""
        self.signal(signal.SIGTERM)
        return self.process.wait(15)

    def lines(self):
        return [json.loads(line) for line in self.log.read_text().splitlines() if line[:1] == "{"]

    def metrics(self):
        """The samples on its private port, as {'name{labels}': value}."""
        ready = wait_until(lambda: [line for line in self.lines() if line["message"] == "ready"])
        text = HTTP.get(f"http://{ready[-1]['metrics']}/metrics").text
        samples = (line.rpartition(" ") for line in text.splitlines() if line[0] != "#")
        return {name: float(value) for name, _, value in samples}


class Stack:
    """Keyword arguments are settings: Stack(url, folder, engines=2, away_seconds=1)."""

    def __init__(self, redis_url, folder, gateways=1, lobbies=1, engines=1, **settings):
        self.redis_url, self.folder = redis_url, folder
        self.settings = FOR_TESTS | {"redis_url": redis_url} | settings
        self.redis = client_for(redis_url.partition(",")[0])
        self.processes = []
        self._wanted = {"gateway": gateways, "lobby": lobbies, "engine": engines}

    def __enter__(self):
        try:
            for kind, count in self._wanted.items():
                for _ in range(count):
                    self.add(kind)
            if all(self._wanted.values()):
                self.wait_ready()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        for each in self.processes:
            each.kill()
        self.redis.close()

    def add(self, kind, command=None, **settings):
        self.folder.mkdir(parents=True, exist_ok=True)
        log = self.folder / f"{kind}-{len(self.processes)}.log"
        process = Process(kind, self.settings | {"port": free_port()} | settings, log, command)
        self.processes.append(process)
        return process

    def all(self, kind):
        return [each for each in self.processes if each.kind == kind]

    @property
    def url(self):
        return self.all("gateway")[0].url

    def get(self, path, **options):
        return HTTP.get(self.url + path, **options)

    def wait_ready(self):
        for gateway in self.all("gateway"):
            if gateway.process.poll() is None:
                wait_until(lambda url=gateway.url: is_ready(url), 60)

    def errors(self):
        """What the services logged as errors, or printed outside their JSON."""
        return [
            f"{each.kind}: {line}"
            for each in self.processes
            for line in each.log.read_text().splitlines()
            if line[:1] != "{" or '"level": "error"' in line
        ]


@contextlib.contextmanager
def temporary_stack(*redis_options, **settings):
    """A Stack with a Redis and a folder of its own, for programs that have no fixtures."""
    with (
        tempfile.TemporaryDirectory() as folder,
        LocalRedis(Path(folder, "redis"), *redis_options) as redis,
        Stack(redis.url, Path(folder), **settings) as stack,
    ):
        yield stack


def is_ready(url):
    try:
        return HTTP.get(f"{url}/readyz").status_code == 200
    except httpx.TransportError:
        return False
