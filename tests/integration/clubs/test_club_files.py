"""A club's past comes in whole or not at all, and all of it can be taken away again."""

import asyncio
import io
from datetime import date, timedelta

import httpx
import pytest
from python_calamine import CalamineWorkbook

from farkle.client import Client, Refused
from farkle.protocol.club_files import MOST_FILE_BYTES
from tests.support.clubs import SCORE_BOOK, Club, keep_score
from tests.support.redis import LocalRedis, leaked_keys
from tests.support.stack import Stack
from tests.support.waiting import eventually

BOOK = b"Date;ada;Gus\n13.03.2020;4.200;950\n01.08.2020;3.000;4.050\n"
NAMES = ["Al;=1+1;", "<r>007</r>", "José", "Jose", "Gone", "Idle"]


def client(stack, player):
    return Client(stack.url, token=player.token)


async def all_time(club, games):
    await club.view(games)
    members = club.get("/standings?season=all").json()["members"]
    of_the_club = {"id", "keeper", "locked", "picked", "tally_season"}
    return [{key: each[key] for key in each.keys() - of_the_club} for each in members]


def fields_of(stack, club):
    return stack.redis.hkeys(f"farkle:{{0}}:club:{club.get().json()['tag']}")


async def a_club_with_a_past(stack, ada):
    """Gives it with the id of a game that has a record. It has eight games, one of them void."""
    club = await Club.found(stack, ada, time_zone="Pacific/Auckland")
    await club.do(ada, "add_members", names=NAMES)
    await club.enter(ada, "m2", "m6", "m1", day="2020-01-01")
    await club.enter(ada, "m6", "m3", ended=1_580_500_800_000)  # 31 January, 20:00 UTC
    await club.enter(ada, "m4", "m5", "m6", day="2020-03-01")
    await club.do(ada, "set_tally", member="m3", games=90, wins=40, best_turn=3000)
    await club.do(ada, "close_season", name="Old times")
    await club.enter(ada, "m5", "m1")
    await club.enter(ada, "m1", "m5", day="2019-01-01", season=2)
    await club.do(ada, "enter_result", seats=[{"member": "m2"}, {"name": "A guest", "won": True}])
    await club.enter(ada, "m1", "m2")
    await club.do(ada, "void_game", game="e7")
    await club.do(
        ada, "correct_game", game="e4", seats=[{"member": "m5"}, {"member": "m3", "won": True}]
    )
    await club.do(ada, "remove_member", member="m6")
    await club.do(ada, "create", name="Ada", players=["Ada", "José"], **SCORE_BOOK)
    await ada.do("start")
    game = await keep_score(ada, 300, 0, 1000)
    await eventually(lambda: club.get("/games").json()["games"][0]["seats"][0].get("turns"))
    return club, game


async def test_a_spreadsheet_comes_in_once_and_is_taken_back_whole(stack, connect):
    ada, bo = await connect(stack.url), await connect(stack.url)
    club, keeper = await Club.found(stack, ada, bo), client(stack, ada)
    await club.enter(ada, "m1", "m2")
    before, fields = await all_time(club, 1), fields_of(stack, club)
    with pytest.raises(Refused, match="Only a keeper"):
        await client(stack, bo).import_file(club.link, BOOK)
    with pytest.raises(Refused, match="Row 4: 'lots' is not a whole number"):
        await keeper.import_file(club.link, BOOK + b"02.08.2020;lots;1\n")
    assert (await keeper.import_file(club.link, BOOK, preview=True)).games == 2
    assert fields_of(stack, club) == fields

    twice = [keeper.import_file(club.link, BOOK, file="book.csv") for _ in range(2)]
    assert sorted(each.games for each in await asyncio.gather(*twice)) == [0, 2]
    assert await club.tally(3) == {"Ada": (3, 2), "Gus": (2, 1), "Bo": (1, 0)}
    await club.do(ada, "void_game", game=club.get("/games").json()["games"][-1]["game"])

    (brought,) = await keeper.imports(club.link)
    assert (brought.file, brought.games) == ("book.csv", 2)
    assert (await keeper.take_back_import(club.link, brought.id)).members == ["Gus"]
    assert [game["game"] for game in club.get("/games").json()["games"]] == ["e1"]
    assert await all_time(club, 1) == before
    await eventually(lambda: set(fields_of(stack, club)) == {*fields, "hidden"})


async def test_a_file_that_is_too_large_is_refused_before_it_is_read(stack, connect):
    ada = await connect(stack.url)
    club, url = await Club.found(stack, ada), httpx.URL(stack.url)
    reader, writer = await asyncio.open_connection(url.host, url.port)
    writer.write(
        f"POST /api/v1/clubs/{club.link}/import HTTP/1.1\r\nHost: tavern\r\n"
        f"Authorization: Bearer {ada.token}\r\n"
        f"Content-Length: {MOST_FILE_BYTES + 1}\r\n\r\n".encode()
    )
    assert b" 413 " in await reader.readline()
    writer.close()


async def test_the_workbook_and_the_saved_club_give_the_same_standings_elsewhere(stack, connect):
    ada = await connect(stack.url)
    (club, game), keeper = await a_club_with_a_past(stack, ada), client(stack, ada)
    standings, workbook = await all_time(club, 8), await keeper.workbook(club.link)
    book = CalamineWorkbook.from_filelike(io.BytesIO(workbook))
    header, *rows = book.get_sheet_by_name("Games", load_merged_cells=False).to_python()
    assert {row[header.index("name")] for row in rows} == {"Ada", "A guest", *NAMES[:-1]}
    assert rows[3][header.index("day")] == date(2020, 2, 1)
    for own_export in (workbook, club.get("/games.csv").content):
        assert (await keeper.import_file(club.link, own_export)).id is None

    copy = await Club.found(stack, ada)
    await keeper.import_file(copy.link, workbook)
    assert await all_time(copy, 7) == standings

    saved = await keeper.save_club(club.link)
    with pytest.raises(Refused, match="Found a new club"):
        await keeper.import_file(copy.link, saved)
    again = await Club.found(stack, ada)
    await keeper.import_file(again.link, saved)
    assert await all_time(again, 8) == standings
    assert again.get().json()["seasons"] == club.get().json()["seasons"]
    old, new = (each.get("/games").json()["games"] for each in (club, again))
    assert [each | {"game": ""} for each in new] == [each | {"game": ""} for each in old]
    record = stack.get(f"/api/v1/games/{game}").json()
    await club.do(ada, "delete_club")
    assert stack.get(f"/api/v1/games/{new[0]['game']}").json() == record | {"game": new[0]["game"]}
    await again.enter(ada, "m1", "m2")
    assert again.get("/games").json()["games"][0]["season"] == 2


async def test_a_sheet_that_also_arrives_from_its_table_counts_once(stack, connect):
    ada = await connect(stack.url)
    club = await Club.found(stack, ada)
    await club.do(ada, "create", name="Ada", players=["Ada", "Gus"], **SCORE_BOOK)
    await ada.do("start")
    rows = "".join(f"{ada.state['game']},2020-01-01,{seat}\n" for seat in ("Ada,1000", "Gus,0"))
    await client(stack, ada).import_file(club.link, f"game,day,name,score\n{rows}".encode())
    await keep_score(ada, 1000)
    await eventually(lambda: not stack.redis.exists("farkle:{0}:letters"))
    assert await club.tally(1) == {"Ada": (1, 1), "Gus": (1, 0)}


async def test_nothing_of_an_import_shows_if_its_gateway_is_killed(tmp_path, connect):
    days = (date(2000, 1, 1) + timedelta(number) for number in range(4000))
    with LocalRedis(tmp_path / "redis") as redis, Stack(redis.url, tmp_path, gateways=2) as stack:
        ada, doomed = await connect(stack.url), stack.all("gateway")[1]
        club = await Club.found(stack, ada)
        await club.do(ada, "create", name="Ada", players=["Ada", "Gus"], **SCORE_BOOK)
        await ada.do("start")
        games = zip([ada.state["game"], *range(1, 4000)], days, strict=True)
        rows = (f"{game},{day},{seat}\n" for game, day in games for seat in ("Ada,2", "Gus,1"))
        book = "".join(["game,day,name,score\n", *rows]).encode()
        order = f"farkle:{{0}}:club_games:{club.get().json()['tag']}"
        sending = asyncio.create_task(client(doomed, ada).import_file(club.link, book))
        while not stack.redis.exists(order):
            await asyncio.sleep(0.001)
        doomed.kill()
        await asyncio.gather(sending, return_exceptions=True)
        assert 0 < stack.redis.zcard(order) < 4000
        assert await club.tally() == {"Ada": (0, 0)}
        assert club.get("/games").json()["games"] == []
        assert club.get("/games.csv").text.count("\n") == 1
        await keep_score(ada, 1000)  # the first of the hidden games arrives from its table
        assert await club.tally(1) == {"Ada": (1, 1)}

        await client(stack, ada).import_file(club.link, book)
        assert await club.tally(4000) == {"Ada": (4000, 4000), "Gus": (3999, 0)}
        await eventually(lambda: sum("part:" in each for each in fields_of(stack, club)) == 80)
        assert (stack.redis.zcard(order), leaked_keys(stack.redis)) == (4000, [])
