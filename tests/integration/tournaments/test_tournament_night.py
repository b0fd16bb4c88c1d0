"""A tournament from its setting up to its podium, through the real services."""

import pytest

from farkle.client import Client
from farkle.protocol.club_news import TournamentNews
from tests.support.player import play_until
from tests.support.stack import HTTP
from tests.support.tournaments import Night, places
from tests.support.waiting import eventually


@pytest.fixture
async def four(stack, connect):
    return [await connect(stack.url) for _ in range(4)]


async def write(scorer, *turns, **fields):
    for points in turns:
        seat, step = scorer.state["waiting_for"][0], scorer.state["step"]
        await scorer.do("score", points=points, step=step, seat=seat, **fields)


async def test_games_start_by_themselves_and_count_for_the_tournament_and_the_club(stack, four):
    night = await Night.open(stack, *four, players=4, rounds=1, final=2)
    [table] = (await night.do("start_round", round=1))["tables"]
    for player in four:
        await player.do("join", room=table["room"], name="Anyone")
    state = await play_until(four)
    assert [seat["member"] for seat in state["players"]] == table["members"]
    view = await night.reaches("waiting")
    scores = {seat["member"]: seat["score"] for seat in state["players"]}
    assert {row["member"]: row["points"] for row in view["standings"]} == scores
    assert await four[0].refused("start") == "wrong_phase"

    [final] = (await night.do("start_round", round=2))["tables"]
    assert min(map(scores.get, final["members"])) == sorted(scores.values())[2]
    finalists = [four[int(member[1:]) - 1] for member in final["members"]]
    for player in finalists:
        await player.do("join", room=final["room"], name="Anyone")
    state = await play_until(finalists)
    view = await night.reaches("finished")
    winner = finalists[0].seat(state["winners"][0])["member"]
    assert places(view)[0] == (winner, 1)
    assert {row["member"]: row["points"] for row in view["standings"]} == scores
    club = await night.club.view(games=2)
    assert (club["games"], club["tournaments"][0]["winners"]) == (2, [winner])
    assert club["tables"] == [final["room"]]
    await eventually(lambda: night.view().get("best_turn"))


async def test_at_the_bell_those_who_never_came_hold_nobody_up_and_score_nothing(stack, four):
    ada = four[0]
    night = await Night.open(stack, ada, rounds=1)
    tables = (await night.do("start_round", round=1))["tables"]
    await ada.do("join", room=next(t["room"] for t in tables if "m1" in t["members"]), name="Ada")
    await night.do("ring_bell", round=1)
    await ada.until(lambda state: state["phase"] != "lobby")
    await play_until([ada])
    view = await night.reaches("finished")
    assert sorted(len(table["scores"]) for table in view["tables"]) == [0, 4]
    assert not any(row["points"] for row in view["standings"] if row["member"] != "m1")


async def test_any_phone_keeps_score_and_its_offline_entries_go_before_the_bell(stack, connect):
    ada, stranger = await connect(stack.url), await connect(stack.url)
    night = await Night.open(stack, ada, players=4, rounds=1, real_dice=True)
    [table] = (await night.do("start_round", round=1))["tables"]
    door = stack.get(f"/api/v1/tables/{table['room']}").json()
    assert (door["fixture"]["table"], sorted(door["drawn"])) == (1, ["Ada", "P2", "P3", "P4"])
    await stranger.do("join", room=table["room"], name="The barman")
    await stranger.do("start")
    await night.do("ring_bell", round=1)
    await write(stranger, 100, 200, 300, 400, 100, ago=60_000)
    await write(stranger, 500, 0)
    assert stranger.state["phase"] == "playing"
    await write(stranger, 50)
    assert stranger.state["phase"] == "finished"
    view = await night.reaches("finished")
    assert [row["points"] for row in view["standings"]] == [700, 450, 300, 200]
    assert view["standings"][0]["member"] == table["members"][1]
    await eventually(lambda: "most_farkles" in night.view())
    assert night.view()["most_farkles"] == {"members": [table["members"][2]], "value": 1}
    assert night.view()["best_turn"] == {"members": [table["members"][1]], "value": 500}


async def test_a_correction_flows_in_and_the_keeper_hears_of_a_changed_final(stack, four):
    ada = four[0]
    night = await Night.open(stack, ada, rounds=1, final=2, real_dice=True)
    table = next(t for t in (await night.on_paper(1))["tables"] if "m1" in t["members"])
    view = await night.on_paper(2, lambda member: 5000 if member == "m7" else 10)
    assert places(view)[:3] == [("m7", 1), ("m8", 2), ("m6", 3)]
    seats = [
        {"member": m, "score": 9000 if m == "m1" else 100 * int(m[1:])} for m in table["members"]
    ]
    command = {"type": "correct_game", "game": table["game"], "seats": seats}
    changed = {"tournament": "Spring", "missed": ["Ada"], "in_place_of": ["P7"]}
    preview = HTTP.post(
        f"{stack.url}/api/v1/clubs/{night.club.link}/preview",
        json={"id": "1", "club": night.club.link, **command},
        headers={"Authorization": f"Bearer {ada.token}"},
    )
    assert preview.json()["changed_final"] == changed
    await night.club.do(ada, **command)
    view = night.view()
    assert (places(view)[:3], view["changed_final"]) == ([("m7", 1), ("m8", 2), ("m1", 3)], changed)
    await night.club.do(ada, "void_game", game=table["game"])
    assert not next(row for row in night.view()["standings"] if row["member"] == "m1")["points"]


async def test_the_draw_that_is_shown_after_a_removal_or_a_merge_is_the_one_played(stack, four):
    night = await Night.open(stack, four[0], players=10)
    await night.club.do(four[0], "remove_member", member="m10")
    await night.club.do(four[0], "merge_members", member="m9", into="m8")

    def drawn_again():  # by a second commit, which may come after the answer
        tables = night.view()["next_tables"]
        return [len(table["members"]) for table in tables] == [4, 4] and tables

    drawn = await eventually(drawn_again)
    assert (await night.do("start_round", round=1))["tables"] == drawn


async def test_a_merged_name_keeps_its_seat_and_a_removed_host_spoils_no_result(stack, four):
    ada, bo, cy, di = four
    night = await Night.open(stack, *four, players=7, members=["m3", "m5", "m6", "m7"], rounds=1)
    [table] = (await night.do("start_round", round=1))["tables"]
    first, second = [each for each in table["members"] if each != "m3"][:2]
    await night.club.do(ada, "merge_members", member=first, into="m2")
    await night.club.do(ada, "merge_members", member=second, into="m4")
    host = cy if table["members"][0] == "m3" else bo
    await host.do("join", room=table["room"], name="Anyone")
    await night.club.do(ada, "remove_member", member="m3" if host is cy else "m2")
    await di.do("join", room=table["room"], name="Di")
    await night.do("ring_bell", round=1)
    await di.until(lambda state: state["phase"] != "lobby")
    state = await play_until([host, di])
    points = next(seat["score"] for seat in state["players"] if seat.get("member") == second)
    [played] = (await night.reaches("finished"))["tables"]
    assert {each["member"]: each["points"] for each in played["scores"]}["m4"] == points


async def test_a_repeat_opens_nothing_twice(stack, four):
    night = await Night.open(stack, four[0], id="once")
    await night.club.do(four[0], "open_tournament", name="Summer", sign_up=True)
    again = await night.club.do(four[0], "open_tournament", id="once", name="Spring", sign_up=True)
    assert again["tournament"] == night.id
    for _ in range(2):
        view = await night.do("start_round", round=1, id="go")
    assert await night.refused("start_round", round=1) == "wrong_phase"
    club = await night.club.view()
    assert sorted(club["tables"]) == sorted(table["room"] for table in view["tables"])
    assert len(club["tournaments"]) == 2
    assert night.club.get("/tournaments/t9").status_code == 404


async def test_the_python_client_signs_up_and_follows(stack, four):
    night = await Night.open(stack, four[0], sign_up=True)
    async with Client(stack.url) as late:
        await late.join_club(night.club.link, "Zed")
        await late.follow_club(night.club.link)
        await late.enter_tournament(night.club.link, night.id)
        async for news in late.news():
            if isinstance(news, TournamentNews) and len(news.view.standings) == 9:
                break
    assert [len(table.members) for table in news.view.next_tables] == [3, 3, 3]
