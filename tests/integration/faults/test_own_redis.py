"""A host's own Redis: each way of reaching it, and what is said about its settings."""

import re

import pytest

from farkle.settings import Settings
from farkle.store import Store, StoreError, Unavailable
from farkle.store.admin.status import read_status
from farkle.store.backup.dumping import dump
from farkle.store.data.keys import Keys
from tests.integration.faults.steps import finish, mid_turn, said
from tests.support.backups import load
from tests.support.forked import ForkedStack
from tests.support.own_redis import Sentinel, TlsRedis
from tests.support.paths import DOCS
from tests.support.player import insist, next_move
from tests.support.redis import LocalRedis
from tests.support.waiting import eventually, free_port, wait_until

MANUAL = DOCS / "hosting/redis.md"


def store_at(url, **settings):
    return Store(Settings(redis_url=url, **settings))


def stack_at(url, server, folder):
    """Services that use `url`, while the test itself looks at `server`."""
    stack = ForkedStack(server.url, folder)
    stack.settings["redis_url"] = url
    return stack


async def test_each_form_of_url_reaches_its_database_as_its_user(tmp_path):
    socket = tmp_path / "s"
    with LocalRedis(tmp_path, "--unixsocket", socket) as server:
        at, nobody = f"127.0.0.1:{server.port}", f"127.0.0.1:{free_port()}"
        server.client.execute_command("ACL SETUSER ada on nopass ~* &* +@all")
        server.client.execute_command("ACL SETUSER bo on >p@ss,/word ~* &* +@all")
        server.client.config_set("requirepass", "sesame")
        forms = {
            f"redis://:sesame@{at}": "default 0",
            f"redis://{at}?password=sesame": "default 0",
            f" REDIS://:sesame@{at}/3/\r\n": "default 3",
            f"valkey://{at}?db=4&password=sesame": "default 4",
            f"redis://ada@{at}/2?db=5": "ada 2",
            f"redis://bo:p%40ss,%2Fword@{nobody},{at}/1": "bo 1",
            f"redis://{at}?username=ada&socket_timeout=9&client_name=tavern": "ada 0",
            f"unix://:sesame@{socket}?db=6": "default 6",
            f"unix:{socket}?password=sesame": "default 0",
        }
        for url, expected in forms.items():
            async with store_at(url) as store:
                about = (await store.home.link.call("CLIENT", "INFO")).decode()
            fields = dict(field.split("=", 1) for field in about.split())
            assert f"{fields['user']} {fields['db']}" == expected, url

        for url in (f"redis://{at}", f"redis://:hunter2@{at}"):
            with pytest.raises(StoreError, match="refused the login") as refusal:
                await store_at(url).open()
            assert not isinstance(refusal.value, Unavailable)
        with pytest.raises(StoreError, match="FARKLE_REDIS_CLUSTER=off"):
            await store_at(f"redis://ada@{at}", redis_cluster=True).open()


async def test_the_manuals_user_runs_a_tavern_over_tls_with_a_private_ca(tmp_path, connect):
    rule = re.search(r"ACL SETUSER [^`]+", MANUAL.read_text())[0].replace("\\\n", "")
    with TlsRedis(tmp_path / "redis") as server:
        server.client.execute_command(*rule.replace("'", "").split())
        untrusting = f"rediss://farkle:PASSWORD@127.0.0.1:{server.tls_port}"
        with pytest.raises(Unavailable, match="certificate verify failed"):
            await store_at(untrusting).open()

        url = f"{untrusting}?ssl_ca_certs={server.ca}"
        url += f"&ssl_certfile={server.certificate}&ssl_keyfile={server.key}"
        with pytest.raises(Unavailable, match="mismatch"):
            await store_at(url.replace("127.0.0.1", "localhost")).open()
        with stack_at(url, server, tmp_path) as stack:
            await finish(stack, await mid_turn(stack, connect))
            async with store_at(url.replace("rediss", "valkeys")) as store:
                assert (await read_status(store)).durability.risks == []
                await load(store, [item async for item in dump(store)])
            assert stack.errors() == []
        assert server.client.acl_log() == []


@pytest.mark.parametrize("how", ["killed", "replaced while it runs"])
async def test_a_game_goes_on_through_a_sentinels_failover(tmp_path, connect, how):
    quick = ("--repl-diskless-sync-delay", 0)
    with (
        LocalRedis(tmp_path / "a", *quick) as primary,
        LocalRedis(tmp_path / "b", "--replicaof", "127.0.0.1", primary.port) as replica,
    ):
        wait_until(lambda: replica.client.info("replication")["master_link_status"] == "up")
        with Sentinel(tmp_path / "sentinel", primary) as sentinel:
            with pytest.raises(StoreError, match="is a Sentinel"):
                await store_at(sentinel.url).open()
            url = f"redis+sentinel://127.0.0.1:{free_port()},127.0.0.1:{sentinel.port}"
            with pytest.raises(Unavailable, match="'inn'"):
                await store_at(f"{url}/inn").open()

            with stack_at(f"{url}/{Sentinel.NAME}", primary, tmp_path) as stack:
                mover, _ = players = await mid_turn(stack, connect)
                await eventually(sentinel.knows_a_replica)
                written = primary.client.info("replication")["master_repl_offset"]
                await eventually(
                    lambda: replica.client.info("replication")["master_repl_offset"] >= written
                )
                if how == "killed":
                    primary.kill()
                else:
                    sentinel.client.sentinel_failover(Sentinel.NAME)
                    await eventually(lambda: not _serves_the_tavern(primary))
                    assert primary.client.info("replication")["role"] == "master"
                await insist(mover, id="after", **next_move(mover.state))
                await finish(stack, players)
                assert _serves_the_tavern(replica)
                assert stack.errors() == []

                sentinel.client.execute_command("ACL SETUSER default >sesame")
                with pytest.raises(StoreError, match="sentinel_password"):
                    await store_at(f"{url}/{Sentinel.NAME}").open()
                async with store_at(f"{url}/{Sentinel.NAME}/1?sentinel_password=sesame"):
                    assert "db1" in replica.client.info("keyspace")


def _serves_the_tavern(server):
    return any(client["lib-name"] == "redis-py" for client in _others(server))


def _others(server):
    own = str(server.client.client_id())
    return [client for client in server.client.client_list() if client["id"] != own]


async def test_the_promise_follows_what_can_be_read_of_the_settings(server):
    steps = [
        ("PING", "every_move", "noeviction"),
        ("CONFIG SET appendfsync no", "last_half_minute", "noeviction"),
        ("CONFIG SET appendfsync everysec", "last_second", "noeviction"),
        ("CONFIG SET maxmemory-policy volatile-lru", "last_second", "volatile-lru"),
        ("ACL SETUSER default -config|get", "unchecked", "volatile-lru"),
        ("CONFIG SET appendonly no", "not_persisted", "volatile-lru"),
        ("ACL SETUSER default -info", "unchecked", None),
    ]
    async with store_at(server.url) as store:
        for change, promise, policy in steps:
            server.client.execute_command(*change.split())
            found = await store.durability()
            assert (found.promise, found.eviction_policy) == (promise, policy), change
            assert len(found.risks) == (promise != "every_move") + (policy != "noeviction")


async def test_services_warn_of_risks_and_log_a_lasting_refusal_once(server, start, connect):
    server.client.config_set("appendfsync", "everysec")
    stack = start(errors_expected=True)
    gateway = stack.all("gateway")[0]
    risk = "A power cut may lose the last second or two: give Redis appendfsync always."
    await eventually(lambda: all(said(each, risk) for each in stack.processes))

    player = await connect(stack.url)
    server.client.execute_command("ACL SETUSER default -xadd")
    await player.send(id="opens", type="create", name="Ada")
    await eventually(lambda: sum(entry["count"] for entry in server.client.acl_log()) >= 3)
    logged = [line for line in gateway.lines() if line["message"] == "Redis refuses commands"]
    assert [(line["stream"], "NOPERM" in line["reason"]) for line in logged] == [
        (Keys(0).lobby, True)
    ]


async def test_an_error_inside_a_transaction_is_raised(server):
    async with store_at(server.url) as store:
        link = store.home.link
        with pytest.raises(StoreError, match="WRONGTYPE"):
            await link.call_all([("MULTI",), ("LPUSH", Keys(0).meta, 1), ("EXEC",), ("PING",)])
        assert await link.call("PING") == b"PONG"
