"""A club, profiles, stakes and a score book, as the second release stored them."""

import signal

import pytest

from tests.compat.evening import EVENING, PEOPLE, reopened, restore_backup, unpack_folder
from tests.compat.traffic import compare
from tests.support.clubs import Club, keep_score
from tests.support.hosting import farkle
from tests.support.player import play_until
from tests.support.profiles import Device
from tests.support.waiting import eventually

POSITION = ("game", "step", "turn", "preset", "waiting_for", "players")
LASTING = ("player", "name", "crest", "rules", "clubs", "road")
A_YEAR_ONLY = ("tables", "at_tables")
"""No setting could lengthen the life of a club's list of tables, so the sample's will expire."""


@pytest.mark.parametrize("bring", [unpack_folder, restore_backup])
async def test_the_evening_opens_whole_and_goes_on(bring, tmp_path, connect):
    with reopened(tmp_path, bring) as up:
        club = Club(up, EVENING["club"])
        await club.view(games=4)
        for path, answer in EVENING["answers"].items():
            lasting = {field: each for field, each in answer.items() if field not in A_YEAR_ONLY}
            compare(lasting, up.get(path).json(), {}, path)
        ada, bo, cy, di = people = [
            await connect(up.url, token=saved["token"], room=saved["room"])
            for saved in PEOPLE.values()
        ]
        await cy.caught_up_with(di)
        for person, saved in zip(people, PEOPLE.values(), strict=True):
            assert_as_saved(saved["state"], person.state, POSITION)
            assert_as_saved(saved["me"], Device(up.url, person.token).me(), LASTING)

        await finish_the_score_book(ada, club)
        await settle_the_open_stake(bo, Device(up.url, bo.token))
        game = (await play_until([cy, di]))["game"]
        assert farkle("verify", f"{up.url}/api/v1/games/{game}").returncode == 0
        assert (await Device(up.url, di.token).counted(2))["played"] == 2
        assert up.stop(signal.SIGTERM) == 0


def assert_as_saved(saved, today, fields):
    compare({field: saved[field] for field in fields if field in saved}, today, {}, "saved")


async def finish_the_score_book(ada, club):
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
