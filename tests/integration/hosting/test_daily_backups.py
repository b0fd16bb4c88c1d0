"""The backups that a tavern makes by itself, and which of them it keeps."""

import shutil
import signal
import subprocess
from contextlib import suppress
from datetime import date, timedelta

import pytest

from farkle.settings import Settings
from farkle_cli.admin.daily_backups import back_up
from farkle_cli.admin.doctor import doctor
from farkle_cli.admin.restore import restore
from farkle_cli.failure import Failure
from farkle_cli.host.storage.data_folder import DataFolder
from farkle_cli.host.storage.private_redis import explain_damage
from tests.support.hosting import FARKLE, Up, environment, farkle, game_in_play
from tests.support.paths import FIXTURES
from tests.support.redis import LocalRedis
from tests.support.waiting import free_port, wait_until

SAMPLE = FIXTURES / "format-1.backup"
DAYS = [date(2031, 2, 25) + timedelta(number) for number in range(10)]


@pytest.fixture
def redis(tmp_path, monkeypatch):
    monkeypatch.setattr("farkle_cli.admin.restore.interrupt_on_stop_signals", lambda: None)
    with LocalRedis(tmp_path / "redis") as redis:
        monkeypatch.setenv("FARKLE_REDIS_URL", redis.url)
        restore(SAMPLE)
        yield redis


@pytest.fixture
def folder(tmp_path):
    return DataFolder(tmp_path / "data")


def evening(folder, day):
    back_up(Settings(), folder.backups, day)
    back_up(Settings(), folder.backups, day, closing=True)


def names(days):
    return [f"farkle-{day}{kind}.backup" for day in days for kind in ("", ".closing")]


def kept(folder):
    return [file.name for file in folder.backups.oldest_first()]


def test_neither_short_starts_nor_an_empty_tavern_push_out_the_week(redis, folder):
    folder.backups.path.mkdir(parents=True)
    own = shutil.copy(SAMPLE, folder.backups.path / "farkle-2031-01-01-120000.backup")
    for day in [*DAYS[:9], *[DAYS[8]] * 8]:
        evening(folder, day)
    redis.client.flushall()
    evening(folder, DAYS[9])
    assert kept(folder) == names(DAYS[2:9])
    assert own.exists()
    restore(folder.backups.latest())
    assert redis.client.keys("*:room:*")


@pytest.mark.parametrize("wrong_day", [date(2032, 3, 1), date(2030, 3, 1)], ids=str)
def test_a_wrong_clock_does_not_change_which_is_the_latest(redis, folder, capsys, wrong_day):
    folder.backups.path.mkdir(parents=True)
    shutil.copy(SAMPLE, folder.backups.path / "farkle-2040-01-01.backup")  # it has no number
    days = [*DAYS[:2], wrong_day, *DAYS[2:]]
    for place, day in enumerate(days, 1):
        evening(folder, day)
        assert kept(folder)[-2 * min(place, 7) :] == names(days[:place][-7:])
        if place in (3, 4):
            with suppress(Failure):  # whatever else is wrong with this machine
                doctor(host="127.0.0.1", port=free_port(), data=folder.path)
            assert f"backup is farkle-{day}.closing.backup" in capsys.readouterr().out
            assert f"farkle-{day}.closing.backup" in explain_damage(folder, "")
    assert kept(folder) == names(DAYS[-7:])


def test_the_service_makes_one_as_it_starts_and_one_as_it_stops(redis, folder):
    command = [*FARKLE, "backup", "--daily", folder.backups.path]
    with subprocess.Popen(command, env=environment(FARKLE_REDIS_URL=redis.url)) as service:
        try:
            wait_until(folder.backups.latest)
        finally:
            service.send_signal(signal.SIGTERM)
    assert service.returncode == 0
    assert [name.partition(".")[2] for name in kept(folder)] == ["backup", "closing.backup"]


async def test_the_evening_is_in_a_backup_however_often_ctrl_c_is_pressed(folder, connect):
    with Up(folder.path, FARKLE_DAILY_BACKUPS="on") as tavern:
        players = await game_in_play(connect, tavern.url)
        tavern.process.send_signal(signal.SIGINT)
        tavern.says("Closing the tavern")
        assert tavern.stop(signal.SIGINT) == 0
    assert "Traceback" not in tavern.output
    elsewhere = folder.path.with_name("elsewhere")
    assert farkle("restore", folder.backups.latest(), "--data", elsewhere).returncode == 0
    with Up(elsewhere) as tavern:
        for player in players:
            assert (await connect(tavern.url, token=player.token)).state["phase"] == "playing"
