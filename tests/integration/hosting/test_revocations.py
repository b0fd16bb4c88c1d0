"""A restore does not reopen what has been shut since the backup."""

import signal

import pytest

from farkle.settings import Settings
from farkle.store import Store
from farkle.store.backup.dumping import dump
from farkle.store.data.keys import Keys
from tests.support.backups import load
from tests.support.clubs import Club
from tests.support.forked import ForkedStack
from tests.support.hosting import Up, farkle
from tests.support.profiles import Device, win_a_game
from tests.support.redis import LocalRedis, leaked_keys
from tests.support.waiting import eventually

WARNING = "may reopen"


class Family:
    """Ada keeps a club, and will lose a phone and its key. Bo will delete his profile."""

    async def gather(self, tavern, connect):
        self.ada, bo = await connect(tavern.url), await connect(tavern.url)
        self.club = await Club.found(tavern, self.ada, bo)
        await self.club.do(bo, "lock_name", locked=True)
        await win_a_game(bo)
        self.laptop, self.bo = Device(tavern.url, self.ada.token), Device(tavern.url, bo.token)
        self.bos_id = (await self.bo.counted(1))["player"]
        self.lost = self.laptop.add()
        self.old_keys = [each.do("POST", "me/key")["key"] for each in (self.laptop, self.bo)]

    async def shut_things(self):
        (own,) = [
            each for each in self.lost.do("GET", "me/devices")["devices"] if "current" in each
        ]
        self.laptop.do("DELETE", f"me/devices/{own['id']}")
        self.new_phone = self.laptop.add()
        self.new_key = self.laptop.do("POST", "me/key")["key"]
        self.new_link = (await self.club.do(self.ada, "replace_link"))["club"]
        self.bo.do("DELETE", "me")

    async def finds_them_shut(self, tavern, connect):
        stranger = Device(tavern.url)
        assert self.lost.refused("GET", "me") == self.bo.refused("GET", "me") == "signed_out"
        for key in self.old_keys:
            assert stranger.refused("POST", "sign-in", {"key": key, "id": "a"}) == "bad_code"
        assert self.new_link != self.club.link
        assert self.club.get().status_code == 404

        assert stranger.do("POST", "sign-in", {"key": self.new_key, "id": "a"})["token"]
        club = Club(tavern, self.new_link)
        assert club.get(player=self.new_phone).json()["you"] == "m1"
        await eventually(lambda: not any(m.get("locked") for m in club.get().json()["members"][1:]))
        await club.do(await connect(tavern.url), "join_club", member="m2")


@pytest.fixture
def stack(tmp_path):
    with (
        LocalRedis(tmp_path / "redis") as server,
        ForkedStack(server.url, tmp_path, shards=3) as stack,
    ):
        yield stack


@pytest.mark.parametrize("months_later", [False, True])
async def test_over_a_running_tavern(stack, connect, months_later):
    family = Family()
    await family.gather(stack, connect)
    async with Store(Settings(redis_url=stack.redis_url)) as store:
        items = [item async for item in dump(store)]
        await family.shut_things()
        (profile,) = stack.redis.keys(f"*:player:{family.bos_id}")
        if months_later:
            stack.redis.delete(profile)  # as the janitor does with an emptied profile
        assert await load(store, items)
    await family.finds_them_shut(stack, connect)
    assert not any(field.startswith("game:") for field in stack.redis.hkeys(profile))
    assert (stack.errors(), leaked_keys(stack.redis)) == ([], [])


async def test_a_later_backup_over_an_earlier_one_keeps_its_own_link_and_key(stack, connect):
    family = Family()
    await family.gather(stack, connect)
    async with Store(Settings(redis_url=stack.redis_url)) as store:
        earlier = [item async for item in dump(store)]
        await family.shut_things()
        await eventually(lambda: not any(stack.redis.xlen(Keys(n).lobby) for n in range(3)))
        later = [item async for item in dump(store)]
        stack.redis.flushall()
        assert not await load(store, earlier)
        assert family.club.get().status_code == 200
        await load(store, later)
    await family.finds_them_shut(stack, connect)


async def test_over_a_stopped_folder_and_into_an_empty_one(tmp_path, connect):
    family, file, tavern = Family(), tmp_path / "saved", Up(tmp_path / "data")
    with tavern:
        await family.gather(tavern, connect)
        assert farkle("backup", file, "--data", tavern.data).returncode == 0
        await family.shut_things()
        assert tavern.stop(signal.SIGTERM) == 0
    done = farkle("restore", file, "--replace", "--data", tavern.data)
    assert (done.returncode, WARNING in done.stderr) == (0, False), done.stderr
    with tavern:
        await family.finds_them_shut(tavern, connect)
    assert WARNING in farkle("restore", file, "--data", tmp_path / "empty").stderr
