"""A restore that goes wrong leaves the tavern as it was."""

import resource

import psutil
import pytest

from farkle.settings import Settings
from farkle.store import Store, StoreError
from farkle.store.backup.dumping import dump
from farkle.store.backup.items import Item
from farkle.store.data.keys import Keys
from farkle_cli.admin.archive import read_archive
from tests.integration.faults.steps import finish, mid_turn
from tests.support.backups import load
from tests.support.paths import FIXTURES, ROOT
from tests.support.profiles import Device, days_left, remembered, win_a_game
from tests.support.redis import leaked_keys
from tests.support.waiting import eventually

SAMPLE = FIXTURES / "format-1.backup"
SAMPLES = ROOT / "tests/compat/samples"
KEYS = Keys(0)
BALLAST = [Item(KEYS.log(f"big{n}"), "list", 0, [b"-" * 10_000]) for n in range(400)]


@pytest.fixture
def items():
    with SAMPLE.open("rb") as file:
        return list(read_archive(file, SAMPLE.name))


@pytest.fixture
async def store(server, items):
    async with Store(Settings(redis_url=server.url)) as opened:
        await load(opened, items)
        yield opened


async def contents(store):
    return {i.key: i.fields if i.kind == "hash" else i.values async for i in dump(store)}


def only_ballast(items):
    return [*(item for item in items if item.key == KEYS.meta), *BALLAST]


@pytest.mark.parametrize(
    ("policy", "forbidden"),
    [("noeviction", "-debug"), ("volatile-lru", "-debug"), ("noeviction", "-info")],
)
async def test_a_backup_too_big_for_memory_replaces_nothing(
    server, store, items, policy, forbidden
):
    before, keys = await contents(store), set(server.client.keys())
    limit = server.client.info("memory")["used_memory"] + 1_500_000
    server.client.config_set("maxmemory", limit, "maxmemory-policy", policy)
    server.client.execute_command("ACL SETUSER default", forbidden)
    with pytest.raises(StoreError, match=r"no room.*maxmemory.*Nothing was replaced"):
        await load(store, only_ballast(items))
    assert (await contents(store), set(server.client.keys())) == (before, keys)

    server.client.config_set("maxmemory", 0)
    await load(store, only_ballast(items))
    restored = {KEYS.calendar, *(item.key for item in only_ballast(items))}
    assert (await contents(store)).keys() == restored
    assert server.client.pttl(KEYS.meta) == -1
    assert server.client.lrange(BALLAST[0].key, 0, -1) == ["-" * 10_000]


async def test_chat_goes_with_the_tables_that_a_restore_replaces(server, store, items):
    server.client.rpush(KEYS.chat("KXQ7MD"), "Said since the backup")
    await load(store, items)
    assert not server.client.exists(KEYS.chat("KXQ7MD"))


@pytest.mark.skipif(not psutil.LINUX, reason="it limits the file size of another process")
async def test_a_backup_too_big_for_the_disk_replaces_nothing(server, store, items):
    before = await contents(store)
    psutil.Process(server.process.pid).rlimit(resource.RLIMIT_CORE, (0, 0))
    psutil.Process(server.process.pid).rlimit(resource.RLIMIT_FSIZE, (1_000_000, 1_000_000))
    with pytest.raises(StoreError, match=r"disk is full.*Nothing was replaced"):
        await load(store, only_ballast(items))
    server.kill()
    server.start()
    assert await contents(store) == before
    assert leaked_keys(server.client) == []


async def test_an_edited_backup_gets_a_sentence_and_replaces_nothing(store, items):
    def edited(noun, **changes):
        first = next(item for item in items if f"}}:{noun}" in item.key)
        return [item._replace(**changes) if item is first else item for item in items]

    def with_field(noun, name, value):
        fields = next(item for item in items if f"}}:{noun}" in item.key).fields | {name: value}
        return edited(noun, values=[part for pair in fields.items() for part in pair])

    faults = [
        [],
        [*items, items[0]],
        [twice for item in items for twice in (item, item)],
        edited("meta", values=[b"format"]),
        edited("meta", kind="list"),
        *(with_field("meta", b"shards", value) for value in (b"many", b"0", b"99999999999")),
        with_field("meta", b"format", b"one"),
        with_field("meta", b"secret", b""),
        *(with_field("room", name, b"[]") for name in (b"room", b"seq", b"state")),
        with_field("room", b"state", b"\xff"),
        edited("room", values=[b"room"]),
        edited("due", values=[b"soon", b"KXQ7MD"]),
        edited("log", kind="string"),
        edited("log", values=[]),
        edited("log", ttl_ms=10**30),
        edited("log", key=KEYS.engine),
        edited("log", key=KEYS.log("\ud800")),
        edited("log", key="farkle:{00}:log:a"),
    ]
    before = await contents(store)
    for fault in faults:
        with pytest.raises(StoreError):
            await load(store, fault)
        assert await contents(store) == before


@pytest.mark.parametrize("sample", [SAMPLE, SAMPLES / "format-2/evening.backup"], ids=["1", "2"])
async def test_an_old_backups_expiries_count_against_nothing(server, sample):
    with sample.open("rb") as file:
        items = [i._replace(ttl_ms=min(i.ttl_ms, 1)) for i in read_archive(file, sample.name)]
    async with Store(Settings(redis_url=server.url)) as store:
        await load(store, items)
    lasting = [item.key for item in items if ":club_tables:" not in item.key]  # now in their clubs
    assert {key: server.client.pttl(key) for key in lasting} == dict.fromkeys(lasting, -1)
    assert leaked_keys(server.client) == []


async def test_every_kind_of_key_that_play_leaves_comes_back(server, start, connect):
    stack = start()
    await finish(stack, await mid_turn(stack, connect))
    await (await connect(stack.url)).do("create", name="Cy", listed=True)
    await (await connect(stack.url)).do("quick_play", name="Di")
    for service in stack.processes:
        service.kill()
    async with Store(Settings(redis_url=server.url)) as store:
        items = [item async for item in dump(store)]
        server.client.flushall()
        await load(store, items)
    assert {KEYS.listed, KEYS.quick, KEYS.records} <= {item.key for item in items}
    assert {item.key: server.client.type(item.key) for item in items} == {
        item.key: item.kind for item in items
    }


async def test_a_profile_comes_back_with_its_devices_and_its_sign_outs(server, start, connect):
    stack = start()
    ada = await connect(stack.url)
    await win_a_game(ada)
    laptop = Device(stack.url, ada.token)
    laptop.do("POST", "me/games", remembered("g0-old"))
    lost = laptop.add()
    (own,) = [each for each in lost.do("GET", "me/devices")["devices"] if "current" in each]
    laptop.do("DELETE", f"me/devices/{own['id']}")
    await laptop.counted(2)
    await eventually(lambda: not server.client.exists(KEYS.grading))  # the game is being graded
    phone, before = laptop.add(), await laptop.counted(2)
    async with Store(Settings(redis_url=server.url)) as store:
        items = [item async for item in dump(store)]
        phone.do("POST", "me/games", remembered("g0-later"))
        await load(store, items)
    assert phone.me() == before
    assert len(laptop.do("GET", "me/devices")["devices"]) == 2
    assert lost.refused("GET", "me") == "signed_out"
    assert days_left(server.client, "token", phone.token) == 731
