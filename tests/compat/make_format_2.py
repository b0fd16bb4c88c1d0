"""Made samples/format-2 by running commit fd7c904 and its page. They are never made anew.

In a checkout of that commit, with the page built: `python -m tests.compat.make_format_2`.
Ada is the browser, and keeps the club. Lifetimes are a century, so that no sample expires.
"""

import asyncio
import json
import re
import shutil
import signal
import tempfile
from pathlib import Path

from playwright.async_api import async_playwright, expect

from tests.browser.support.chromium import find_chromium
from tests.browser.support.reviewing import second_socket
from tests.browser.support.steps import button, host_as
from tests.browser.support.visitors import Visitors
from tests.compat.traffic import FORMAT_2
from tests.support.clubs import SCORE_BOOK, Club, keep_score
from tests.support.hosting import Up, farkle
from tests.support.player import Player, play_until
from tests.support.profiles import Device
from tests.support.waiting import eventually

CENTURY = 100 * 365 * 24 * 3600
FOR_EVER = {f"FARKLE_{name}_TTL": CENTURY for name in ("GAME", "LOBBY", "RECORD", "PROFILE")}
FAMILY_RULES = "/?preset=classic&target=1000&rules_name=Gran%27s&rules_note=No+blowing."


async def ten_turns(up, page):
    await page.get_by_label("Your name").fill("Ada")
    await button(page, "Ten turns").press("Enter")
    await button(page, "Throw the dice").press("Enter")
    await expect(page.get_by_text(re.compile(r"Ada.? throws")).first).to_be_attached()
    ada = await second_socket(up, page)
    game = (await play_until([ada]))["game"]
    await expect(page.get_by_text("A new best")).to_be_visible()
    return ada, game


async def save_family_rules(up, page):
    await page.goto(up.url + FAMILY_RULES)
    await host_as(page, "Ada")
    await button(page, "Change the rules").press("Enter")
    await page.get_by_label("How many points win?").fill("1500")
    await button(page, "Save the rules").press("Enter")
    await expect(page.get_by_role("dialog")).to_have_count(0)


async def score_for_others(up, page):
    """Ada keeps the book and doesn't play. Gran, who is first, wins."""
    await page.goto(up.url)
    await button(page, re.compile("Keep score")).click()
    await page.get_by_label("Player 1").fill("Gran")
    await page.get_by_label("Player 2").fill("Tom")
    await button(page, "Start scoring").press("Enter")
    await page.wait_for_url(re.compile(r"/r/\w+$"))
    await expect(page.get_by_role("group", name="Score pad")).to_be_visible()
    ada = await second_socket(up, page)
    game = await keep_score(ada, 1500, 600)
    await expect(page.get_by_role("heading", name="Gran wins!").first).to_be_visible()
    await ada.close()
    return game


async def club_seasons(up, ada, bo, cy):
    club = await Club.found(up, ada, bo, cy)
    await club.do(ada, "add_member", name="Gran")
    await club.do(ada, "configure_club", preset="basic", rules={"target": 1000}, rules_name="Ours")
    await club.enter(ada, "m2", "m1")
    await club.do(ada, "close_season", name="Spring")
    await club.enter(ada, "m1", "m4")
    await club.enter(ada, "m3", "m2")
    await club.view(games=3)
    void, corrected, entered = (each["game"] for each in club.get("/games").json()["games"])
    seats = [{"member": "m1", "score": 3000}, {"member": "m4", "score": 4100}]
    await club.do(ada, "correct_game", game=corrected, seats=seats)
    await club.do(ada, "void_game", game=void)
    return club, {"entered": entered, "corrected": corrected, "void": void}


async def club_score_book(ada, club):
    """Ada plays second and wins. The next game is left with a turn to undo."""
    await ada.do("create", name="Ada", club=club.link, players=["Bo", "Ada"], **SCORE_BOOK)
    await ada.do("configure", rules={"opening_die": False})
    await ada.do("start")
    game = await keep_score(ada, 300, 1000)
    await ada.do("start")
    await ada.do("score", points=550, step=ada.state["step"], seat=ada.state["waiting_for"][0])
    return game


async def stakes(up, bo):
    """Bo beats Pip, loses a stake to Hob by leaving, and sits down with Hob again."""
    while not bo.update or bo.state["winners"] != [bo.id]:
        await bo.do("create", name="Bo", regular="pip")
        await play_until([bo])
    won, device = bo.state["game"], Device(up.url, bo.token)
    await eventually(lambda: device.do("GET", "road")["next"] == "hob")
    await bo.do("create", name="Bo", regular="hob")
    await bo.do("leave")
    await bo.do("create", name="Bo", regular="hob")
    await play_until([bo], lambda now: now["waiting_for"] == [bo.id] and now["turn"]["options"])
    return won


async def two_at_a_table(cy, di):
    """A finished game that no page has graded, and the next one with a throw on the table."""
    await cy.do("create", name="Cy", preset="rush")
    await di.do("join", room=cy.room, name="Di")
    await cy.do("start")
    game = (await play_until([cy, di]))["game"]
    await cy.do("start")
    await play_until([cy, di], lambda now: now["phase"] == "playing" and now["turn"]["options"])
    return game


async def browser_storage(up, page):
    await page.goto(up.url + "/games")
    graded = (
        "JSON.parse(localStorage['farkle.games']).every((g) => (g.grade || g.gone) && g.sentBy)"
    )
    await eventually_on(page, graded)
    await page.goto(up.url)
    await expect(page.get_by_role("region", name="Your tables")).to_be_visible()
    return await page.evaluate("({local: {...localStorage}, session: {...sessionStorage}})")


async def eventually_on(page, condition):
    await page.wait_for_function(f"() => {condition}", timeout=90_000, polling=500)


def write(name, value):
    (FORMAT_2 / name).write_text(json.dumps(value, indent=1, ensure_ascii=False) + "\n")


async def evening(up, page):
    ada, ten = await ten_turns(up, page)
    await save_family_rules(up, page)
    games = {"ten_turns": ten, "scored_for_others": await score_for_others(up, page)}
    await page.goto("about:blank")
    bo, cy, di = [await Player.connect(up.url) for _ in range(3)]
    club, entered = await club_seasons(up, ada, bo, cy)
    games |= entered | {"club_score_book": await club_score_book(ada, club)}
    games |= {"beat_pip": await stakes(up, bo), "ungraded": await two_at_a_table(cy, di)}
    await club.view(games=4)
    write("browser.json", await browser_storage(up, page))

    people = {}
    for name, each in {"ada": ada, "bo": bo, "cy": cy, "di": di}.items():
        device = Device(up.url, each.token)
        seen = {"room": each.room, "state": each.state, "me": device.me()}
        people[name] = {"player": each.id, "token": each.token, **seen}
    routes = ("", "/standings?season=all", "/standings?season=1", "/games")
    paths = [f"/api/v1/clubs/{club.link}{route}" for route in routes]
    paths += [f"/api/v1/games/{games[each]}" for each in games.keys() - entered.keys()]
    answers = {path: up.get(path).raise_for_status().json() for path in paths}
    write("evening.json", {"club": club.link, "games": games, "people": people, "answers": answers})


async def main(data):
    with Up(data, FARKLE_AWAY_SECONDS=CENTURY, **FOR_EVER) as up:
        async with async_playwright() as playwright:
            browser = await playwright.chromium.launch(executable_path=find_chromium())
            await evening(up, await Visitors(browser, up.url).visit("/alone"))
        assert farkle("backup", FORMAT_2 / "evening.backup", "--data", data).returncode == 0
        up.stop(signal.SIGTERM)
    for path in [*data.rglob("*.log"), *data.rglob("*.lock")]:
        path.unlink()
    shutil.make_archive(FORMAT_2 / "data", "xztar", data)


if __name__ == "__main__":
    expect.set_options(timeout=60_000)
    with tempfile.TemporaryDirectory() as temporary:
        asyncio.run(main(Path(temporary) / "data"))
