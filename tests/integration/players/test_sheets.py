"""A game that was scored away from the tavern reaches the profile and the club, once."""

import secrets
import time

import pytest
from pydantic import TypeAdapter

from farkle.client import Client
from farkle.protocol.record import Record
from farkle.replay import replay
from tests.support.clubs import SCORE_BOOK, Club
from tests.support.profiles import Device
from tests.support.waiting import eventually

DAY_MS = 24 * 3600 * 1000
LAST_WEEK = int(time.time() * 1000) - 7 * DAY_MS


def score(seat, points):
    return {"type": "score", "seat": seat, "points": points}


def sheet(**fields):
    """Ada's 50 is mended to 300, Cy comes late and goes home, and Bo wins with three 1s."""
    names = {"a": "Ada", "b": " bo ", "c": "Cy" * 40}
    moves = [
        score("a", 50),
        {"type": "sit", "seat": "c"},
        {"type": "mend", "seat": "a", "turn": 1, "points": 300},
        {"type": "leave", "seat": "c"},
        {"type": "roll", "seat": "b", "dice": [1, 1, 1, 2, 3, 4]},
        {"type": "bank", "seat": "b", "keep": [1, 1, 1]},
    ]
    return {
        "game": f"g0-{secrets.token_hex(6)}",
        "preset": "basic",
        "rules": {"target": 1000, "opening_die": False, "three_ones": 1000},
        "players": [{"id": seat, "name": name, "crest": 0} for seat, name in names.items()],
        "own_seat": "a",
        "moves": moves,
        "started": LAST_WEEK - 1000,
        "ended": LAST_WEEK,
    } | fields


async def test_a_sheet_counts_once_on_the_day_that_it_was_played(stack, connect):
    ada, bo = await connect(stack.url), await connect(stack.url)
    club, phone = await Club.found(stack, ada, bo), Device(stack.url, ada.token)
    await club.enter(ada, "m1", "m2")
    sent = sheet(club=(await club.view())["tag"])
    assert [phone.do("POST", "me/sheets", sent) for _ in range(2)] == [{}, {}]

    assert await club.tally(2) == {"Ada": (2, 1), "Bo": (2, 1)}
    _, earlier = club.get("/games").json()["games"]
    assert (earlier["game"], earlier["ended"]) == (sent["game"], LAST_WEEK)
    (mine,) = (await phone.graded(1))["games"]
    assert (mine["ended"], mine["score"], mine["won"]) == (LAST_WEEK, 300, False)
    record = TypeAdapter(Record).validate_json(stack.get(f"/api/v1/games/{sent['game']}").text)
    assert list(replay(record))[-1].game.scores == {"a": 300, "b": 1000, "c": 0}
    await eventually(lambda: club.get().json()["members"][0].get("best_turn"))


async def test_a_sheet_whose_file_was_imported_counts_once(stack, connect):
    ada = await connect(stack.url)
    club = await Club.found(stack, ada, await connect(stack.url))
    sent, phone = sheet(club=(await club.view())["tag"]), Device(stack.url, ada.token)
    file = "game,day,name,score,won\n{0},2020-01-01,Ada,300,0\n{0},2020-01-01,Bo,1000,1\n"
    keeper = Client(stack.url, token=ada.token)
    await keeper.import_file(club.link, file.format(sent["game"]).encode())
    assert phone.do("POST", "me/sheets", sent) == {}
    assert await club.tally(1) == {"Ada": (1, 0), "Bo": (1, 1)}
    assert phone.me()["played"] == 1


async def test_a_sheet_leaves_a_closed_season_and_a_strangers_club_alone(stack, connect):
    ada, stranger = await connect(stack.url), await connect(stack.url)
    club = await Club.found(stack, ada, await connect(stack.url))
    await club.enter(ada, "m1", "m2")
    await club.do(ada, "close_season")
    tag, phone = (await club.view())["tag"], Device(stack.url, stranger.token)
    assert phone.do("POST", "me/sheets", sheet(club=tag)) == {"club_refusal": "not_member"}
    assert phone.me()["played"] == 1

    Device(stack.url, ada.token).do("POST", "me/sheets", sheet(club=tag))
    assert await club.tally(2) == {"Ada": (1, 0), "Bo": (1, 1)}
    assert await club.tally(2, season=1) == {"Ada": (1, 1), "Bo": (1, 0)}


async def test_a_sheet_that_a_stranger_sent_reaches_the_club_once_a_member_signs_in(stack, connect):
    ada, stranger = await connect(stack.url), await connect(stack.url)
    club = await Club.found(stack, ada, await connect(stack.url))
    sent = sheet(club=(await club.view())["tag"])
    for sender in (stranger, await connect(stack.url)):
        receipt = Device(stack.url, sender.token).do("POST", "me/sheets", sent)
        assert receipt == {"club_refusal": "not_member"}

    signed_in = Device(stack.url, ada.token)
    assert [signed_in.do("POST", "me/sheets", sent) for _ in range(2)] == [{}, {}]
    assert await club.tally(1) == {"Ada": (1, 0), "Bo": (1, 1)}
    assert signed_in.me()["played"] == 0


@pytest.mark.parametrize(
    ("fields", "says"),
    [
        ({"moves": [score("a", 50)]}, "before the game is over"),
        ({"moves": [score("b", 1000)]}, "Move 1 (score)"),
        ({"moves": [{"type": "roll", "seat": "a"}]}, "Move 1 (roll)"),
        ({"moves": [score("a", 50), {"type": "undo", "seat": "a"}]}, "what was undone"),
        ({"moves": [{"type": "sit", "seat": "z"}]}, "lacks someone"),
        ({"rules": {"target": 1}}, "'target'"),
        ({"game": "g999-abcdefghijkl"}, "g0-"),
    ],
)
async def test_a_sheet_that_is_no_whole_game_is_refused(stack, connect, fields, says):
    phone = Device(stack.url, (await connect(stack.url)).token)
    assert says in phone.ask("POST", "me/sheets", sheet(**fields)).json()["message"]
    assert phone.me()["played"] == 0


async def test_a_table_keeps_its_own_game_and_dates_a_late_ending(stack, connect):
    ada = await connect(stack.url)
    club, phone = await Club.found(stack, ada), Device(stack.url, ada.token)
    book = SCORE_BOOK | {"rules": {"target": 1000, "opening_die": False}}
    await club.do(ada, "create", name="Ada", players=["Ada", "Bo"], start=True, **book)
    game, step = ada.state["game"], ada.state["step"]
    assert phone.refused("POST", "me/sheets", sheet(game=game)) == "wrong_phase"
    assert await ada.refused("skip", seat=ada.state["waiting_for"][0], step=step - 1) == "stale"

    await ada.do("score", points=1000, step=step, ago=2 * DAY_MS)
    assert phone.do("POST", "me/sheets", sheet(game=game)) == {"ended_otherwise": True}
    await club.view(1)
    (listed,), (mine,) = club.get("/games").json()["games"], (await phone.counted(1))["games"]
    assert listed["ended"] == mine["ended"]
    assert (round((time.time() * 1000 - mine["ended"]) / DAY_MS), mine["score"]) == (2, 1000)


async def test_a_sheet_that_is_counted_closes_its_table_so_the_game_counts_once(stack, connect):
    ada, bo = await connect(stack.url), await connect(stack.url)
    club, phone = await Club.found(stack, ada, bo), Device(stack.url, ada.token)
    book = SCORE_BOOK | {"rules": {"target": 1000, "opening_die": False}}
    await club.do(ada, "create", name="Ada", players=["Ada", "Bo"], start=True, **book)
    await bo.do("join", room=ada.room, name="Bo")
    tag, step = (await club.view())["tag"], bo.state["step"]
    sent = sheet(game=bo.state["game"], club=tag, close_table=True)
    assert Device(stack.url, bo.token).refused("POST", "me/sheets", sent) == "not_host"

    assert [phone.do("POST", "me/sheets", sent) for _ in range(2)] == [{}, {}]
    assert await ada.refused("score", points=1000, step=step) in ("no_such_room", "not_seated")
    assert await club.tally(1) == {"Ada": (1, 0), "Bo": (1, 1)}
    assert [game["score"] for game in (await phone.counted(1))["games"]] == [300]
    assert stack.get(f"/api/v1/games/{sent['game']}").json()["winners"] == ["b"]
