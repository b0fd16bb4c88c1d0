"""A keeper learns beforehand which titles a change would move, and the books then agree."""

import csv
import io

from tests.support.clubs import Club
from tests.support.stack import HTTP


def moved(club, player, type, **fields):
    answer = HTTP.post(
        f"{club.stack.url}/api/v1/clubs/{club.link}/preview",
        json={"id": "p", "type": type, "club": club.link, **fields},
        headers={"Authorization": f"Bearer {player.token}"},
    ).json()
    if "code" in answer:
        return answer["code"]
    return [
        (title["season"], *([each["name"] for each in title[side]] for side in ("before", "after")))
        for title in answer["titles"]
    ]


def win(winner, loser):
    return [{"member": winner, "score": 4000}, {"member": loser, "score": 0}]


async def test_every_change_that_would_move_a_title_says_so_first(stack, connect):
    ada, bo = [await connect(stack.url) for _ in range(2)]
    club = await Club.found(stack, ada, bo, time_zone="Pacific/Auckland")
    await club.do(ada, "add_members", names=["Cy", "Di"])
    await club.do(ada, "enter_result", seats=win("m2", "m1"), day="2020-05-05")
    await club.do(ada, "enter_result", seats=win("m3", "m1"), day="2021-05-05")
    await club.do(ada, "add_season", last_day="2020-12-31")
    await club.do(ada, "add_season", last_day="2021-12-31")
    before = await club.view(2)

    late = {"seats": win("m3", "m4"), "day": "2020-12-31"}
    redated = {"game": "e2", "seats": win("m3", "m1"), "day": "2022-02-02"}
    for type, fields, titles in [
        ("enter_result", late, [(1, ["Bo"], ["Bo", "Cy"])]),
        ("enter_result", late | {"seats": win("m3", "m2")}, [(1, ["Bo"], ["Cy"])]),  # by rating
        ("enter_result", {"seats": win("m3", "m4")}, []),
        ("correct_game", {"game": "e1", "seats": win("m1", "m2")}, [(1, ["Bo"], ["Ada"])]),
        ("correct_game", redated, [(2, ["Cy"], [])]),
        ("void_game", {"game": "e2"}, [(2, ["Cy"], [])]),
        ("void_game", {"game": "e9"}, "no_such_game"),
        ("set_tally", {"member": "m4", "games": 5, "wins": 5, "season": 2}, [(2, ["Cy"], ["Di"])]),
        ("merge_members", {"member": "m2", "into": "m4"}, []),
        ("remove_member", {"member": "m2"}, []),
        ("edit_season", {"season": 2, "champion": "m1"}, [(2, ["Cy"], ["Ada"])]),
        ("edit_season", {"season": 2, "last_day": "2021-05-04"}, [(2, ["Cy"], [])]),
        ("add_season", {"last_day": "2019-12-31"}, []),
        ("add_season", {"last_day": "2021-06-01"}, [(2, ["Cy"], [])]),
        ("remove_season", {"season": 2}, [(2, ["Cy"], [])]),
        ("delete_club", {}, "bad_message"),
    ]:
        assert moved(club, ada, type, **fields) == titles, (type, fields)
    assert moved(club, bo, "void_game", game="e1") == "not_keeper"
    assert await club.view() == before

    await club.do(ada, "enter_result", **late)
    await club.do(ada, "correct_game", **redated)
    first, second, _ = (await club.view(3))["seasons"]
    assert [each["name"] for each in first["shared_by"]] == ["Bo", "Cy"]
    assert "champion" not in second

    await club.do(ada, "remove_member", member="m4")
    await club.do(
        ada, "correct_game", game="e3", seats=[late["seats"][0], {"name": "Di", "score": 50}]
    )
    latest, corrected, _ = club.get("/games").json()["games"]
    assert (latest["game"], latest["day"], latest["season"]) == ("e2", "2022-02-02", 3)
    assert corrected["seats"][1] == {"name": "Di", "score": 50, "won": False}


async def test_the_list_and_the_export_count_each_game_once_as_entered(stack, connect):
    ada, bo, cy = [await connect(stack.url) for _ in range(3)]
    club = await Club.found(stack, ada, bo, cy)
    for _ in range(12):
        await club.enter(ada, "m2", "m3", "m1", ended=1_600_000_000_000)
    await club.do(ada, "void_game", game="e3")
    await club.do(ada, "merge_members", member="m3", into="m2")
    view = await club.view(12)
    assert (view["games"], view["void"], view["members"][0]["points"]) == (12, 1, 44_000)
    listed = [game["game"] for game in club.get("/games").json()["games"]]
    assert listed == [f"e{number}" for number in range(12, 0, -1)]
    rows = list(csv.DictReader(io.StringIO(club.get("/games.csv").content.decode("utf-8-sig"))))
    assert [row["name"] for row in rows] == ["Bo", "Ada"] * 11


async def test_results_that_an_earlier_release_listed_out_of_order_are_put_right(stack, connect):
    ada, bo = [await connect(stack.url) for _ in range(2)]
    club = await Club.found(stack, ada, bo)
    for _ in range(12):
        await club.enter(ada, "m1", "m2", ended=1000)
    tag = (await club.view(12))["tag"]
    [order], [standings] = (
        stack.redis.keys(f"*club_{each}:{tag}") for each in ("games", "standings")
    )
    stack.redis.delete(order)
    stack.redis.zadd(order, {f"e{number}": 1000 for number in range(1, 13)})
    stack.redis.hdel(standings, "format")
    assert await club.tally() == {"Ada": (12, 12), "Bo": (12, 0)}
    listed = [game["game"] for game in club.get("/games").json()["games"]]
    assert listed == [f"e{number}" for number in range(12, 0, -1)]
