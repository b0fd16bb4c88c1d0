"""Both ways of starting Redis, `farkle up`'s and Compose's, meet the same damaged files."""

import os
import shutil
import subprocess
import sys

import pytest

from farkle_cli.failure import Failure
from farkle_cli.host.storage.append_only import COPIES_KEPT
from farkle_cli.host.storage.data_folder import DataFolder
from farkle_cli.host.storage.private_redis import PrivateRedis
from farkle_cli.host.storage.programs import fetch, find_or_fetch
from tests.support.paths import ROOT
from tests.support.redis import LocalRedis, client_for

# Without site-packages, as in the image.
ENTRYPOINT = [sys.executable, "-S", "-m", "farkle_cli.host.storage.container"]
MOVES = [f"move {number}" for number in range(300)] + ["file"]  # as a manifest's lines begin
MANIFEST, APPENDED = "appendonly.aof.manifest", "appendonly.aof.1.incr.aof"


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    """Files as Redis writes them by default, with a binary snapshot for a base."""
    with LocalRedis(tmp_path_factory.mktemp("saved"), program=find_or_fetch()) as redis:
        with redis.client.pipeline(transaction=False) as pipeline:
            for move in MOVES:
                pipeline.rpush("moves", move)
            pipeline.execute()
        return redis.folder / "appendonlydir"


@pytest.fixture
def folder(saved, tmp_path):
    folder = DataFolder(tmp_path / "data")
    shutil.copytree(saved, folder.games.folder)
    return folder


def start_container(folder, *command):
    tools = folder.path / "tools"
    if not tools.exists():
        tools.mkdir()
        (tools / "redis-check-aof").symlink_to(find_or_fetch().resolve())
    env = os.environ | {"PATH": f"{tools}:{os.environ['PATH']}", "PYTHONPATH": str(ROOT / "cli")}
    return subprocess.run([*ENTRYPOINT, *command], cwd=folder.redis, env=env, capture_output=True)


def open_like_up(folder):
    with folder.claim() as supervisor, PrivateRedis(folder, supervisor, "always") as redis:
        return client_for(redis.url).lrange("moves", 0, -1)


@pytest.fixture(params=["farkle up", "Compose"])
def open_games(request, folder, capsys):
    """Gives the moves and what the host was told, or raises Failure."""

    def like_compose():
        done = start_container(folder, "true")
        if b"damaged (" in done.stderr:
            assert done.returncode or b".rdb" in done.stderr  # Redis itself refuses a snapshot
            raise Failure(done.stderr.decode())
        with LocalRedis(folder.redis, program=find_or_fetch()) as redis:
            return redis.client.lrange("moves", 0, -1), done.stderr.decode()

    if request.param == "Compose":
        return like_compose
    return lambda: (open_like_up(folder), capsys.readouterr().err)


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.games.folder.iterdir()}


@pytest.mark.parametrize(
    "tail",
    [
        pytest.param(bytes(4096), id="zeros"),
        pytest.param(b"*3\r\n$5\r\nRPUSH\r\n$5\r\nmo" + bytes(4096), id="half a move and zeros"),
        pytest.param(
            b"*1\r\n$5\r\nMULTI\r\n*2\r\n$3\r\nDEL\r\n$5\r\nmoves\r\n*1\r\n$4\r\nEX" + bytes(99),
            id="half a transaction",
        ),
    ],
)
def test_a_broken_tail_is_copied_mended_and_told(folder, open_games, tail):
    broken = contents(folder)[APPENDED] + tail
    (folder.games.folder / APPENDED).write_bytes(broken)
    moves, told = open_games()
    [copy] = folder.path.glob("**/set-aside/*")
    assert (moves, copy.read_bytes()) == (MOVES, broken)
    assert "Mended" in told
    assert str(copy) in told
    assert open_games() == (MOVES, "")


def test_only_the_latest_copies_are_kept_with_all_replaced_games(folder, open_games):
    places = (folder.set_aside, folder.redis / "set-aside")
    earlier = [f"999{year}-{APPENDED}" for year in range(8)]  # by a clock gone wrong
    for place in places:
        (place / "2001-replaced").mkdir(parents=True)
        for name in earlier:
            (place / name).touch()
    with (folder.games.folder / APPENDED).open("ab") as file:
        file.write(bytes(4096))
    _, told = open_games()
    [place] = [each for each in places if str(each) in told]
    replaced, new, *kept = sorted(file.name for file in place.iterdir())
    assert (replaced, kept) == ("2001-replaced", earlier[1 - COPIES_KEPT :])
    assert new in told


def test_a_missing_manifest_is_made_again(folder, open_games):
    (folder.games.folder / MANIFEST).unlink()
    moves, told = open_games()
    assert moves == MOVES
    assert "was missing" in told


@pytest.mark.parametrize(
    "changes",
    [
        pytest.param({APPENDED: lambda old: old[:999] + bytes(4096) + old[5095:]}, id="a hole"),
        pytest.param(
            {APPENDED: lambda old: old.replace(b"$6\r\nmove 5", b"$999999\r\nmove 5")},
            id="a length that makes the rest look cut short",
        ),
        pytest.param({APPENDED: None}, id="a missing file"),
        pytest.param({MANIFEST: lambda _: b""}, id="an empty manifest"),
        pytest.param(
            {MANIFEST: None, "appendonly.aof.2.incr.aof": lambda _: b""},
            id="no manifest, and files that fit together in two ways",
        ),
        pytest.param({"appendonly.aof.1.base.rdb": lambda old: old[:30]}, id="half a base"),
    ],
)
def test_other_damage_is_refused_with_the_way_back(folder, open_games, changes):
    for name, change in changes.items():
        file = folder.games.folder / name
        file.write_bytes(change(contents(folder).get(name))) if change else file.unlink()
    before = contents(folder)
    with pytest.raises(Failure, match=r"(?s)are damaged.*farkle restore"):
        open_games()
    assert contents(folder) == before


def test_under_compose_a_new_volume_starts_and_damaged_files_can_be_set_aside(folder):
    before = contents(folder)
    assert start_container(folder, "set-aside").returncode == 0
    assert {file.name: file.read_bytes() for file in folder.redis.glob("set-aside/*/*")} == before
    assert start_container(folder, "echo", "started").stdout == b"started\n"


def test_a_snapshot_is_opened_by_a_program_that_can_and_then_by_any(folder, tmp_path, monkeypatch):
    redis, valkey = find_or_fetch(), fetch("valkey-server", "valkey-server")
    # Valkey is first, under Redis's name, and cannot read Redis 8's snapshot.
    (tmp_path / "redis-server").symlink_to(valkey)
    (tmp_path / "valkey-server").symlink_to(redis)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("LC_ALL", "xx_XX.UTF-8")
    assert open_like_up(folder) == MOVES
    monkeypatch.delenv("LC_ALL")
    with LocalRedis(folder.redis, program=valkey) as other:
        assert other.client.lrange("moves", 0, -1) == MOVES
