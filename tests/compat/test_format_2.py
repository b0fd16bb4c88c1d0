"""A club, profiles, stakes and a score book, as the second release stored them."""

import signal

import pytest

from tests.compat.evening import EVENING, GAMES, PEOPLE, reopened, restore_backup, unpack_folder
from tests.compat.traffic import compare
from tests.support.clocks import shifted
from tests.support.clubs import Club, keep_score
from tests.support.hosting import farkle
from tests.support.player import play_until
from tests.support.profiles import Device
from tests.support.waiting import eventually

POSITION = ("game", "step", "turn", "preset", "waiting_for", "players")
LASTING = ("player", "name", "crest", "rules", "clubs", "road")


@pytest.mark.parametrize("bring", [unpack_folder, restore_backup])
async def test_the_evening_opens_whole_and_goes_on(bring, tmp_path, connect):
    """Long after the expiries that it was stored with, which were a century."""
    with reopened(tmp_path, bring, **shifted(days=110 * 365)) as up:
        club = Club(up, EVENING["club"])
        await club.view(games=4)
        for path, answer in EVENING["answers"].items():
            compare(answer, up.get(path).json(), {}, path)
        await check_whose_seats(Device(up.url, PEOPLE["ada"]["token"]))
        ada, bo, cy, di = people = [
            await connect(up.url, token=saved["token"], room=saved["room"])
            for saved in PEOPLE.values()
        ]
        await cy.caught_up_with(di)
        for person, saved in zip(people, PEOPLE.values(), strict=True):
            assert_as_saved(saved["state"], person.state, POSITION)
            assert_as_saved(saved["me"], Device(up.url, person.token).me(), LASTING)

        await check_mended_profiles(up)
        await finish_the_score_book(ada, club)
        await settle_the_open_stake(bo, Device(up.url, bo.token))
        game = (await play_until([cy, di]))["game"]
        assert farkle("verify", f"{up.url}/api/v1/games/{game}").returncode == 0
        assert (await Device(up.url, di.token).counted(2))["played"] == 2
        assert up.stop(signal.SIGTERM) == 0


def assert_as_saved(saved, today, fields):
    compare({field: saved[field] for field in fields if field in saved}, today, {}, "saved")


async def check_whose_seats(device):
    """At the door, before anyone has come back to a table."""
    expected = [[], [], ["Bo"], ["Gran", "Tom"]]
    await eventually(lambda: sorted(each["rivals"] for each in device.me()["tables"]) == expected)


async def check_mended_profiles(up):
    """Ada was given Gran's win, and one for Ten turns. No page had graded Cy's or Bo's games."""
    ada, bo, cy = (Device(up.url, PEOPLE[name]["token"]) for name in ("ada", "bo", "cy"))
    me = await ada.graded(2)
    assert (me["played"], me["wins"]) == (2, 1)
    book, alone = me["games"]
    assert (book["game"], book["won"], book["rivals"]) == (GAMES["club_score_book"], True, ["Bo"])
    assert (alone["game"], alone["won"], alone["score"]) == (GAMES["ten_turns"], False, 5150)
    assert alone["rules"] == {"turns": 10, "opening_die": False}

    for name, device in {"bo": bo, "cy": cy}.items():
        saved = PEOPLE[name]["me"]
        assert_as_saved(saved, await device.graded(saved["played"]), ("played", "wins", "games"))
    assert any("accuracy" in game["grade"] for game in bo.me()["games"])


async def finish_the_score_book(ada, club):
    await eventually(lambda: ada.room in club.get().json()["tables"])
    await ada.do("undo", step=ada.state["step"])
    assert [seat["score"] for seat in ada.state["players"]] == [0, 0]
    await keep_score(ada, 1000)
    assert await club.tally(games=5, season="all") == {
        "Ada": (4, 1),
        "Bo": (3, 2),
        "Cy": (0, 0),
        "Gran": (1, 1),
    }


async def settle_the_open_stake(bo, device):
    before = PEOPLE["bo"]["me"]["road"]
    stake = before["stake"]
    won = (await play_until([bo]))["winners"] == [bo.id]
    road = await eventually(lambda: "stake" not in (road := device.do("GET", "road")) and road)
    assert (road["last"]["stake"], road["last"]["outcome"]) == (
        stake["id"],
        "won" if won else "lost",
    )
    assert road["purse"] == before["purse"] + won * (stake["coins"] + stake["winnings"])
