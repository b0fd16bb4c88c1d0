"""One evening with the machine's clock years ahead, or behind."""

import signal
import time

import pytest

from tests.support.clocks import MachineClock
from tests.support.clubs import SCORE_BOOK, Club, keep_score
from tests.support.hosting import Up
from tests.support.profiles import Device
from tests.support.waiting import eventually

DAY_MS = 86_400_000


async def play_at(club, ada):
    await ada.do("create", name="Ada", players=["Ada", "Bo"], club=club.link, **SCORE_BOOK)
    await ada.do("start")
    return await keep_score(ada, 1000)


@pytest.mark.parametrize("days", [3 * 365, -365], ids=["ahead", "behind"])
async def test_all_is_right_once_the_clock_is(tmp_path, connect, days):
    clock, began = MachineClock(tmp_path / "clock"), time.time() * 1000
    with Up(tmp_path / "data", FARKLE_AWAY_SECONDS=600, **clock.variables) as up:
        ada, bo, cy = [await connect(up.url) for _ in range(3)]
        club, device = await Club.found(up, ada), Device(up.url, ada.token)
        games = [await play_at(club, ada)]
        await bo.do("create", name="Bo", regular="pip")
        await cy.do("create", name="Cy", players=["Cy", "Di"], **SCORE_BOOK)
        await cy.do("start")
        await club.view(games=1)
        up.stop(signal.SIGTERM)

        clock.set(days)
        up.start()
        ada = await connect(up.url, token=ada.token)
        assert (ada.welcome["now"] - began) / DAY_MS == pytest.approx(days, abs=1)
        games.append(await play_at(club, ada))
        await club.view(games=2)
        await club.do(ada, "close_season")
        code = device.code()
        await eventually(lambda: club.get().json()["seasons"][0].get("closed"))

        clock.set(0)  # as when the machine gets onto the network, and learns the time
        await ada.hears(lambda heard: abs(heard.get("now", 0) - began) < DAY_MS, len(ada.heard))
        games.append(await play_at(club, ada))
        me, view = await device.counted(3), await club.view(games=3)
        listed = club.get("/games").json()["games"]
        records = [up.get(f"/api/v1/games/{game}").json() for game in games]
        assert [each["game"] for each in me["games"]] == games[::-1]
        assert [(each["game"], each["season"]) for each in listed][::-1] == [
            *zip(games, (1, 1, 2), strict=True)
        ]
        dates = [each["ended"] for each in (*me["games"], *listed, *records)]
        dates += [each["started"] for each in records] + [view["seasons"][0]["closed"]]
        assert all(began - 5000 < date < time.time() * 1000 + 5000 for date in dates), dates
        if days < 0:  # by the calendar, it is a year old
            assert Device(up.url).refused("POST", "sign-in", {"code": code}) == "bad_code"

        for before in (bo, cy):
            back = await connect(up.url, token=before.token)
            await back.until(lambda state, was=before.state: state["game"] == was["game"])
        assert Device(up.url, bo.token).me()["road"]["stake"] == bo.state["stake"]
        assert '"level": "error"' not in up.output
