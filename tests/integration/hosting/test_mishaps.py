"""What the host is told, and what is kept, when the disk, the folder or the port lets them down."""

import gzip
import resource
import subprocess
import sys

import psutil
import pytest
from redis import RedisError

from farkle.settings import Settings
from farkle_cli.admin.restore import restore
from farkle_cli.failure import Failure
from farkle_cli.host.storage.data_folder import DataFolder
from farkle_cli.host.supervisor import Child
from farkle_cli.host.watch import why_not_open
from tests.support.hosting import FARKLE, Up, environment, farkle
from tests.support.paths import FIXTURES
from tests.support.redis import LocalRedis, client_for
from tests.support.waiting import free_port, wait_until

SAMPLE = FIXTURES / "format-1.backup"


@pytest.fixture(autouse=True)
def _own_settings_and_signals(monkeypatch):
    monkeypatch.delenv("FARKLE_REDIS_URL", raising=False)
    monkeypatch.setattr("farkle_cli.admin.restore.interrupt_on_stop_signals", lambda: None)


@pytest.fixture
def folder(tmp_path):
    restore(SAMPLE, tmp_path / "data")
    return DataFolder(tmp_path / "data")


def contents(path):
    return {file.name: file.read_bytes() for file in path.iterdir()}


def test_a_restore_that_does_not_fit_loses_nothing(folder):
    before = contents(folder.games.folder)
    done = subprocess.run(
        [*FARKLE, "restore", SAMPLE, "--replace", "--data", folder.path],
        env=environment(),
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (8192, 8192)),
    )
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "does not fit" in done.stderr
    assert contents(folder.games.folder) == before


def test_replacing_a_damaged_folder_sets_it_aside(folder):
    (folder.games.folder / "appendonly.aof.manifest").write_text("damaged")
    damaged = contents(folder.games.folder)
    with pytest.raises(Failure, match=r"damaged.*--replace"):
        restore(SAMPLE, folder.path)
    restore(SAMPLE, folder.path, replace=True)
    assert list(map(contents, folder.set_aside.iterdir())) == [damaged]
    with pytest.raises(Failure, match="holds tables or records"):
        restore(SAMPLE, folder.path)


def test_a_restore_that_was_killed_between_its_two_renames_is_finished(folder):
    folder.games.folder.rename(folder.redis / "restored")
    with pytest.raises(Failure, match="holds tables or records"):
        restore(SAMPLE, folder.path)


@pytest.mark.parametrize(
    ("old", "new"),
    [(b'"shards"', b'"shreds"'), (b'"format","1"', b'"format","one"'), (b'"hash"', b'"zset"')],
)
def test_an_edited_backup_gets_a_sentence_and_changes_nothing(folder, tmp_path, old, new):
    before, edited = contents(folder.games.folder), tmp_path / "edited"
    edited.write_bytes(gzip.compress(gzip.decompress(SAMPLE.read_bytes()).replace(old, new)))
    with pytest.raises(Failure, match="backup"):
        restore(edited, folder.path, replace=True)
    assert contents(folder.games.folder) == before


@pytest.mark.skipif(sys.platform != "linux", reason="limits the files of a running process")
async def test_an_evening_of_mishaps(folder, connect):
    log = folder.redis / "redis.log"
    log.write_text("an earlier start\n")
    flags = ("--passphrase", "mead", "--public-url", "https://dice.example/")
    with Up(folder.path, *flags, LANG="xx_XX.UTF-8", FARKLE_DAILY_BACKUPS="") as tavern:
        info = tavern.get("/api/v1/info").json()
        assert (info["passphrase"], info["invite_url"]) == (True, "https://dice.example")
        wait_until(lambda: folder.backups.latest())

        # To another `farkle up`, whose gateway is some other process, this port is not ready.
        stranger = Child("gateway", [], process=tavern.process)
        assert "another program" in why_not_open(Settings(port=tavern.port), stranger)

        done = farkle("doctor", "--port", tavern.port, "--data", folder.path)
        assert done.returncode == 0, done.stdout
        assert b"Every move is on disk" in done.stdout

        [redis] = tavern.children("-server")
        redis.rlimit(psutil.RLIMIT_FSIZE, (8192, 8192))
        with pytest.raises(RedisError):  # an idle tavern writes nothing
            client_for(folder.running_redis()).set("farkle:{0}:tunnel", bytes(9000), px=1)
        tavern.says("is full: free some space")
        tavern.wait_ready()
        await (await connect(tavern.url)).do("create", name="Ada", passphrase="mead")
        assert log.read_text().startswith("an earlier start\n")

        folder.path.rename(folder.path.with_name("moved"))
        assert tavern.process.wait(40) == 1
        assert "was moved or deleted while in use" in tavern.output.splitlines()[-1]
        assert "Traceback" not in tavern.output
        assert not folder.path.exists()


def test_the_doctor_names_each_fault_and_its_cure(tmp_path):
    (tmp_path / "file").touch()
    with LocalRedis(tmp_path / "redis", "--appendfsync", "everysec") as redis:
        done = farkle(
            *("doctor", "--port", redis.port, "--data", tmp_path / "file/data"),
            *("--public-url", f"http://localhost:{free_port()}"),
            FARKLE_REDIS_URL=redis.url,
        )
    machine, *faults = done.stdout.decode().splitlines()
    assert (done.returncode, machine[:2]) == (1, "ok")
    cures = ["--port", "--data", "appendfsync always", "their own device"]
    for fault, cure in zip(faults, cures, strict=True):
        assert fault.startswith("FAULT")
        assert cure in fault
