"""A tournament goes wherever its club does: into the workbook, the club's file and a backup."""

import io

from python_calamine import CalamineWorkbook

from farkle.settings import Settings
from farkle.store import Store
from farkle.store.backup.dumping import dump
from tests.support.backups import load
from tests.support.clubs import Club, keep_score
from tests.support.forked import ForkedStack
from tests.support.redis import LocalRedis
from tests.support.stack import HTTP
from tests.support.tournaments import Night, places


def bring_in(stack, club, keeper, file):
    url = f"{stack.url}/api/v1/clubs/{club.link}/import"
    bearer = {"Authorization": f"Bearer {keeper.token}"}
    answer = HTTP.post(url, content=file, headers=bearer)
    assert answer.status_code == 200, answer.text
    return answer.json()


async def test_it_is_in_the_workbook_and_in_the_clubs_own_file(stack, connect):
    ada = await connect(stack.url)
    night = await Night.open(stack, ada, rounds=1, final=2, real_dice=True)
    await night.on_paper(1)
    before = await night.on_paper(2)
    workbook = night.club.get("/games.xlsx").content
    sheets = CalamineWorkbook.from_filelike(io.BytesIO(workbook))
    _, first, *others = sheets.get_sheet_by_name("Tournaments", load_merged_cells=False).to_python()
    assert (first, len(others)) == (["t1", "Spring", 1, "m8", "P8", 1, 800, 800], 7)
    assert (
        len(sheets.get_sheet_by_name("Tournament tables", load_merged_cells=False).to_python())
        == 1 + 8 + 2
    )
    report = bring_in(stack, await Club.found(stack, ada), ada, workbook)
    assert (report["games"], report.get("tallies", 0)) == (3, 0)

    elsewhere = await Club.found(stack, ada)
    bring_in(stack, elsewhere, ada, night.club.get("/club.farkle", ada).content)
    again = Night(elsewhere, ada, night.id)
    assert again.view()["standings"] == before["standings"]
    seats = [{"member": "m8", "score": 0}, {"member": "m7", "score": 50}]
    await elsewhere.do(ada, "correct_game", game=again.view()["tables"][0]["game"], seats=seats)
    assert places(again.view())[:2] == [("m7", 1), ("m8", 2)]


async def test_a_backup_from_the_middle_of_a_round_is_played_on(tmp_path, connect):
    with LocalRedis(tmp_path / "old") as old, ForkedStack(old.url, tmp_path / "a") as stack:
        ada = await connect(stack.url)
        night = await Night.open(stack, ada, players=4, rounds=2, real_dice=True)
        await night.on_paper(1)
        before = await night.do("start_round", round=2)
        async with Store(Settings(redis_url=old.url)) as store:
            items = [item async for item in dump(store)]
    with LocalRedis(tmp_path / "new") as new:
        async with Store(Settings(redis_url=new.url)) as store:
            await load(store, items)
        with ForkedStack(new.url, tmp_path / "b") as stack:
            ada = await connect(stack.url, token=ada.token)
            night = Night(Club(stack, night.club.link), ada, night.id)
            assert night.view() == before
            await ada.do("join", room=before["tables"][0]["room"], name="Ada")
            await ada.do("start")
            await keep_score(ada, 1000)
            assert (
                sum(row["points"] for row in (await night.reaches("finished"))["standings"]) == 2000
            )
