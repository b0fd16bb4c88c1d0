"""What one address may store, the whole's limit, and what leaves the disk."""

import contextlib

import pytest

from farkle.client import Client, Refused
from farkle.settings import Settings
from farkle.store import Store
from farkle.store.data.keys import Keys
from farkle.store.space import BYTES_PER_ADDRESS
from tests.support.clubs import SCORE_BOOK, Club, keep_score
from tests.support.hosting import farkle
from tests.support.profiles import Device, remembered, win_a_game
from tests.support.waiting import eventually

KEYS = Keys(0)
SEATS = [{"member": "m1", "score": 1}, {"name": "A guest", "score": 0}]


async def test_an_address_that_has_stored_its_share_can_still_play(server, start, connect):
    stack = start(rate_limits="on")
    ada = await connect(stack.url)
    club, device = await Club.found(stack, ada), Device(stack.url, ada.token)
    async with Store(Settings(redis_url=server.url)) as store:
        stored = KEYS.stored_by(store.origin_of("127.0.0.1"))
    counts = [int(server.client.get(stored))]
    await club.do(ada, "enter_result", seats=SEATS)
    counts.append(int(server.client.get(stored)))
    device.do("POST", "me/games", remembered("g0-old", rivals=["B" * 2000]))
    assert counts[0] < counts[1] < int(server.client.get(stored))
    assert device.me()["games"][0]["rivals"] == ["B" * 24]

    server.client.set(stored, BYTES_PER_ADDRESS - 100)
    assert await club.refused(ada, "enter_result", seats=SEATS) == "no_space"
    assert device.refused("POST", "me/games", remembered("g0-older")) == "no_space"
    await win_a_game(ada)
    await device.counted(2)


async def test_a_game_at_a_clubs_table_counts_against_its_address(server, start, connect):
    stack = start(rate_limits="on")
    ada = await connect(stack.url)
    club = await Club.found(stack, ada)
    async with Store(Settings(redis_url=server.url)) as store:
        stored = KEYS.stored_by(store.origin_of("127.0.0.1"))
    server.client.set(stored, BYTES_PER_ADDRESS - 100)
    table = {"name": "Ada", "players": ["Ada", "Bo"], **SCORE_BOOK}
    await club.do(ada, "create", **table)
    await ada.do("start")
    record = stack.get(f"/api/v1/games/{await keep_score(ada, 1000)}").content
    await club.view(games=1)
    await eventually(lambda: int(server.client.get(stored)) > BYTES_PER_ADDRESS + len(record))
    assert await ada.refused("start") == "no_space"
    assert await club.refused(ada, "create", **table) == "no_space"


async def test_a_saved_club_fits_where_its_games_would_not(server, start, connect):
    stack = start(rate_limits="on")
    ada = await connect(stack.url)
    (old, new), keeper = (
        [await Club.found(stack, ada) for _ in "12"],
        Client(stack.url, token=ada.token),
    )
    async with Store(Settings(redis_url=server.url)) as store:
        stored = KEYS.stored_by(store.origin_of("127.0.0.1"))
    book = b"Date,Ada,Bo\n" + b"2020-01-01,2,1\n" * 120
    server.client.set(stored, 0)
    await keeper.import_file(old.link, book)
    nearly_spent = BYTES_PER_ADDRESS - int(server.client.get(stored)) // 2
    server.client.set(stored, nearly_spent)
    with pytest.raises(Refused, match="has stored 50 MB"):
        await keeper.import_file(new.link, book)
    assert int(server.client.get(stored)) == nearly_spent

    await keeper.import_file(new.link, await keeper.save_club(old.link))
    assert await new.tally(120) == {"Ada": (120, 120), "Bo": (120, 0)}
    await new.enter(ada, "m1", "m2")


async def test_near_the_limit_the_host_is_told_and_only_games_go_on(
    server, start, connect, tmp_path
):
    stack = start(max_megabytes=100, timeouts={"space_check": 0.1})
    ada, bo = await connect(stack.url), await connect(stack.url)
    club = await Club.found(stack, ada)
    Device(stack.url, ada.token).do("PATCH", "me", {"name": "Ada"})
    await ada.do("create", name="Ada", players=["Ada", "Bo"], club=club.link, **SCORE_BOOK)
    await ada.do("start")

    def told(words):
        return any(words in line["message"] for line in stack.all("lobby")[0].lines())

    server.client.config_set("appendonly", "no")
    while server.client.info("memory")["used_memory"] < 93_000_000:
        server.client.rpush("ballast", "x" * 1_000_000)
    await eventually(lambda: told("near its limit of 100 MB: raise FARKLE_MAX_MEGABYTES"))
    variables = {"FARKLE_REDIS_URL": server.url, "FARKLE_MAX_MEGABYTES": 100}
    assert b"near its limit" in farkle("doctor", "--data", tmp_path / "data", **variables).stdout
    assert await bo.refused("found_club", name="Mondays", member_name="Bo") == "no_space"
    assert Device(stack.url, bo.token).refused("PATCH", "me", {"name": "Bo"}) == "no_space"
    await keep_score(ada, 1000)
    await club.view(games=1)
    await Device(stack.url, ada.token).counted(1)

    server.client.delete("ballast")
    await eventually(lambda: told("There is space"))
    Device(stack.url, bo.token).do("PATCH", "me", {"name": "Bo"})


@pytest.mark.parametrize("when", ["within a day", "at the next start"])
async def test_what_is_deleted_leaves_the_files(server, start, connect, when):
    stack = start(timeouts={"compaction": 3} if when == "within a day" else {})
    secrets = ["Secret club", "Secret keeper", "Secret guest", "Secret profile", "Secret chat"]

    def on_disk():
        with contextlib.suppress(FileNotFoundError):  # a rewrite has just replaced it
            held = b"".join(file.read_bytes() for file in server.folder.rglob("*.aof*"))
            return [each for each in secrets if each.encode() in held]
        return secrets

    server.client.config_set("aof-use-rdb-preamble", "no")
    ada, bo = await connect(stack.url), await connect(stack.url)
    founded = await ada.do("found_club", name="Secret club", member_name="Secret keeper")
    club = Club(stack, founded["club"])
    await club.do(ada, "enter_result", seats=[SEATS[0], {"name": "Secret guest", "score": 0}])
    Device(stack.url, bo.token).do("PATCH", "me", {"name": "Secret profile"})
    await ada.do("quick_play", name="Ada")
    await ada.do("chat", text="Secret chat")
    await eventually(lambda: on_disk() == secrets)

    await ada.do("leave")
    await club.do(ada, "delete_club")
    Device(stack.url, bo.token).do("DELETE", "me")
    if when == "at the next start":
        await eventually(lambda: not server.client.keys(KEYS.club_games("*")))
        for each in (*stack.processes, server):
            each.kill()
        assert on_disk() == secrets
        server.options = ("--aof-use-rdb-preamble", "no")
        for each in (server, *stack.processes):
            each.start()
    await eventually(lambda: on_disk() == [])
