"""Games reach a club from its tables, and its standings follow from them."""

import csv
import io
import json

from farkle.settings import Settings
from farkle.store import Store
from farkle.store.backup.dumping import dump
from tests.support.backups import load
from tests.support.clubs import SCORE_BOOK, Club, keep_score
from tests.support.forked import ForkedStack
from tests.support.player import next_move
from tests.support.profiles import Device
from tests.support.redis import LocalRedis, seconds_left
from tests.support.waiting import eventually


def record_ttl(stack, game):
    """-1 if it is kept for good, and -2 if it is gone."""
    key = f"farkle:{{0}}:log:{game}"
    return seconds_left(stack.redis, key) or -1 if stack.redis.exists(key) else -2


async def test_a_table_under_a_club(stack, connect):
    ada, bo, guest = [await connect(stack.url) for _ in range(3)]
    club = await Club.found(stack, ada, bo)
    await club.do(ada, "add_member", name="=Бабушка")
    await club.do(ada, "configure_club", preset="basic", rules={"target": 1000})
    assert await club.refused(ada, "configure_club", rules={"dice": 99}) == "bad_rules"
    assert await club.refused(guest, "create", name="Bo") == "not_member"

    await club.do(ada, "create", name="Ada", real_dice=True, listed=True)
    await bo.do("join", room=ada.room, name="Bobby")
    await guest.do("join", room=ada.room, name="Guest")
    assert await guest.refused("add_seat", member="m3") == "not_member"
    assert await ada.refused("add_seat", name="bo") == "already_seated"
    await guest.do("set_crest", crest=9)
    await bo.do("set_crest", crest=8)
    await ada.do("add_seat", member="m3")
    assert ada.state["players"][3]["crest"] == 2
    assert [seat.get("member") for seat in ada.state["players"]] == ["m1", "m2", None, "m3"]
    view = club.get().json()
    assert (view["tables"], view["at_tables"][0]["members"]) == ([ada.room], ["m1", "m2", "m3"])

    await ada.do("start")
    game = await keep_score(ada, 300, 0, 50, 1000)
    assert await club.tally(1) == {"=Бабушка": (1, 1), "Ada": (1, 0), "Bo": (1, 0)}
    await eventually(lambda: club.get().json()["members"][0].get("best_turn") == 1000)
    gran, *_, last = club.get().json()["members"]
    assert (gran["farkle_rate"], last["name"], last["farkle_rate"]) == (0, "Bo", 1)
    assert gran["rating"] > 1000 > last["rating"]
    assert record_ttl(stack, game) == -1

    export = club.get("/games.csv").content
    assert export.startswith(b"\xef\xbb\xbf")
    rows = list(csv.DictReader(io.StringIO(export.decode("utf-8-sig"))))
    assert [(row["name"], row["score"], row["won"]) for row in rows] == [
        ("Ada", "300", "0"),
        ("Bo", "0", "0"),
        ("Guest", "50", "0"),
        ("'=Бабушка", "1000", "1"),
    ]

    routes = ("tables", f"tables/{ada.room}", f"games/{game}")
    public = [stack.get(f"/api/v1/{route}").text for route in routes]
    public += [json.dumps(guest.heard), *(each.log.read_text() for each in stack.processes)]
    assert not [text for text in public if club.link in text]
    assert stack.get(f"/c/{club.link}").headers["referrer-policy"] == "no-referrer"

    await club.do(ada, "void_game", game=game)
    assert set((await club.tally()).values()) == {(0, 0)}
    await eventually(lambda: record_ttl(stack, game) > 0)


async def test_a_member_who_was_seated_by_name_gets_that_seat(stack, connect):
    ada, bo, bos_laptop = [await connect(stack.url) for _ in range(3)]
    club = await Club.found(stack, ada, bo)
    await club.do(bos_laptop, "join_club", member="m2")
    await club.do(ada, "create", name="Ada", players=["Bo", "Ada"], start=True, **SCORE_BOOK)
    scorer = ada.state["host"]

    await bo.do("join", room=ada.room, name="Bobby")
    assert bo.state["players"][0]["crest"] == 1  # the second member's, though he sits first
    seats = [(seat["name"], seat["member"], seat["owner"]) for seat in bo.state["players"]]
    assert seats == [("Bo", "m2", bo.id), ("Ada", "m1", scorer)]
    assert await bos_laptop.refused("join", room=ada.room, name="bo") == "already_seated"
    await keep_score(bo, 1000)
    assert await club.tally(1) == {"Bo": (1, 1), "Ada": (1, 0)}


async def test_a_deleted_clubs_table_can_found_another(stack, connect):
    ada = await connect(stack.url)
    old = await Club.found(stack, ada)
    await old.do(ada, "create", name="Ada", players=["Bo", "Ada"], start=True, **SCORE_BOOK)
    await keep_score(ada, 1000)
    again = {"name": "Mondays", "member_name": "Ada", "from_table": True}
    assert await ada.refused("found_club", **again) == "wrong_phase"

    await old.do(ada, "delete_club")
    await eventually(lambda: "club_tag" not in ada.state)
    new = await Club.found(stack, ada, from_table=True)
    assert await new.tally(1) == {"Bo": (1, 1), "Ada": (1, 0)}


async def test_an_end_screen_founds_a_club_with_tonights_games(stack, connect):
    ada, cy = [await connect(stack.url) for _ in range(2)]
    await ada.do("create", name="Ada", players=["Ada", "Bo"], **SCORE_BOOK)
    await cy.do("join", room=ada.room, name="Cy")
    await ada.do("start")
    first = await keep_score(ada, 100, 1000)
    club = await Club.found(stack, ada, from_table=True, id="f1")
    assert (await Club.found(stack, ada, from_table=True, id="f1")).link == club.link
    assert await club.tally(1) == {"Bo": (1, 1), "Ada": (1, 0), "Cy": (1, 0)}
    view = club.get(player=cy).json()
    assert (view["you"], view["tables"]) == ("m3", [ada.room])
    assert view["rules"] == {"preset": "basic", "rules": {"target": 1000}}
    await eventually(lambda: record_ttl(stack, first) == -1)
    assert first not in " ".join(stack.redis.zrange("farkle:{0}:records", 0, -1))

    await ada.do("start")
    second = await keep_score(ada, 1000)
    assert sorted((await club.tally(2)).values())[0] == (2, 0)

    await club.do(ada, "delete_club")
    await ada.do("start")
    later = await keep_score(ada, 1000)
    await eventually(lambda: all(record_ttl(stack, each) > 0 for each in (first, second, later)))
    its_keys = f"*:club*:{view['tag']}"
    await eventually(
        lambda: all(seconds_left(stack.redis, key) for key in stack.redis.keys(its_keys))
    )
    successor = await Club.found(stack, ada, from_table=True)
    assert (await successor.view(3))["games"] == 3


async def test_someone_who_was_sent_away_is_not_given_the_link(stack, connect):
    ada, stranger = [await connect(stack.url) for _ in range(2)]
    await ada.do("create", name="Ada", **SCORE_BOOK)
    await stranger.do("join", room=ada.room, name="Rex")
    await ada.do("start")
    await keep_score(ada, 1000)
    await ada.do("remove", seat=stranger.id)
    club = await Club.found(stack, ada, from_table=True)
    assert await club.tally(1) == {"Ada": (1, 1), "Rex": (1, 0)}
    assert Device(stack.url, stranger.token).me()["clubs"] == []


async def test_a_bot_moves_no_rating_and_accuracy_comes_from_the_review(stack, connect):
    ada = await connect(stack.url)
    club = await Club.found(stack, ada)
    await club.do(ada, "create", name="Ada", preset="rush")
    await ada.do("add_bot", level="novice")
    await ada.do("start")
    while (await ada.until(lambda s: s["winners"] or ada.id in s["waiting_for"]))["waiting_for"]:
        await ada.do(**next_move(ada.state))
    await eventually(lambda: "accuracy" in club.get().json()["members"][0], 60)
    [standing] = club.get().json()["members"]
    review = stack.get(f"/api/v1/games/{ada.state['game']}/review").json()
    [own] = [each for each in review["players"] if each["seat"] == ada.id]
    assert (standing["games"], standing["accuracy"]) == (1, round(own["accuracy"], 1))
    assert "rating" not in standing


async def test_corrections_flow_through_to_seasons_charts_and_rivals(stack, connect):
    ada, bo, cy = [await connect(stack.url) for _ in range(3)]
    club, twin = [await Club.found(stack, ada, bo, cy) for _ in range(2)]
    await club.enter(ada, "m1", "m2")
    await club.view(1)  # so that the rest is counted on from stored standings
    for _ in range(21):
        await club.enter(ada, "m2", "m3", "m1")
    await club.do(ada, "close_season", name="Winter")
    await club.enter(ada, "m3", "m1")
    assert await club.tally() == {"Cy": (1, 1), "Ada": (1, 0), "Bo": (0, 0)}
    assert await club.tally(season="all") == {"Bo": (22, 21), "Cy": (22, 1), "Ada": (23, 1)}
    assert (await club.view())["seasons"][0]["champion_name"] == "Bo"
    rivals = club.get("/members/m1/rivals?season=1").json()["rivals"]
    assert rivals[0] == {"member": "m2", "games": 22, "ahead": 1, "behind": 21}

    routes = ("/standings?season=all", "/standings?season=1", "/chart?season=all")
    counted_on = [club.get(route).json() for route in routes]
    assert len(counted_on[2]["lines"][0]["points"]) == 22
    await club.do(ada, "set_tally", member="m1", games=0, wins=0)  # which only causes a recount
    await club.view()
    assert [club.get(route).json() for route in routes] == counted_on

    page = club.get("/games").json()
    rest = club.get(f"/games?before={page['before']}").json()
    assert (len(page["games"]), len(rest["games"]), "before" in rest) == (20, 3, False)
    assert club.get("/standings?season=3").status_code == 404

    await twin.enter(ada, "m1", "m2")
    await twin.do(ada, "close_season")
    await twin.do(
        ada, "correct_game", game="e1", seats=[{"member": "m1"}, {"member": "m3", "won": True}]
    )
    corrected = await twin.view()
    assert (corrected["seasons"][0]["champion_name"], corrected["revision"]) == ("Cy", 1)
    await twin.do(ada, "set_tally", member="m2", games=10, wins=3, all_time_only=True)
    await twin.do(ada, "merge_members", member="m3", into="m2")
    assert await twin.tally(season="all") == {"Bo": (11, 4), "Ada": (1, 0)}
    assert await twin.refused(ada, "void_game", game="e9") == "no_such_game"
    assert await twin.refused(ada, "enter_result", seats=[{"member": "m1"}] * 2) == "bad_result"


async def test_limits_the_passphrase_and_a_backup(tmp_path, connect):
    settings = {"max_clubs": 1, "passphrase": "mead", "shards": 4, "log_level": "debug"}
    with (
        LocalRedis(tmp_path / "redis") as server,
        ForkedStack(server.url, tmp_path, **settings) as stack,
    ):
        ada = await connect(stack.url)
        names = {"name": "Mondays", "member_name": "Ada"}
        assert await ada.refused("found_club", **names) == "wrong_passphrase"
        club = await Club.found(stack, ada, passphrase="mead")
        assert await ada.refused("found_club", passphrase="mead", **names) == "too_many_clubs"
        table = {"players": ["ada", "Guest"], "start": True, "passphrase": "mead"}
        await club.do(ada, "create", name="Ada", **table, **SCORE_BOOK)
        game = await keep_score(ada, 1000)
        assert await club.tally(1) == {"Ada": (1, 1)}
        assert not [each for each in stack.processes if club.link in each.log.read_text()]

        async with Store(Settings(redis_url=server.url)) as store:
            items = [item async for item in dump(store)]
            await club.do(ada, "delete_club")
            await eventually(lambda: not stack.redis.keys("*:club_chores"))
            await load(store, items)
        assert await club.tally(1) == {"Ada": (1, 1)}
        assert club.get(player=ada).json()["you"] == "m1"
        assert [seconds_left(stack.redis, key) for key in stack.redis.keys(f"*:log:{game}")] == [
            None
        ]
        assert stack.redis.keys("*:clubs")
