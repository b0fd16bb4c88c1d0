"""A finished game: its review, the check of its dice, and its mistakes as puzzles."""

import json
import re

from playwright.async_api import expect

from farkle.players.grades import FEWEST_DECISIONS
from farkle.rules import seed_hash
from tests.browser.support.playing import BANK, ROLL, dice, faces, headline
from tests.browser.support.reviewing import as_shown, finished_game, odds
from tests.browser.support.steps import button
from tests.browser.support.visitors import INSECURE_HOST, PHONE, assert_accessible
from tests.support.profiles import Device
from tests.support.waiting import eventually


def decisions_of(review, name):
    """With the frame that shows their dice, the costliest first."""
    seat = next(player["id"] for player in review["record"]["players"] if player["name"] == name)
    made = [
        (place - 1, frame["decision"])
        for place, frame in enumerate(review["frames"])
        if frame.get("decision", {}).get("seat") == seat
    ]
    return sorted(made, key=lambda each: -each[1]["cost"])


def forget_reviews(stack):
    """The server reviews a game once, since only a tamperer changes a record."""
    for key in stack.redis.keys("*job?results*"):
        stack.redis.delete(key)


async def test_a_game_is_replayed_graded_and_checked(stack, visit, raw):
    table, game = await finished_game(stack, visit, raw)
    review = stack.get(f"/api/v1/games/{game}/review").json()
    last = len(review["frames"]) - 1
    async with table.context.expect_page() as opened:
        await table.get_by_role("link", name="Review").click()
    page = await opened.value

    await button(page, "The dice check out").click()
    await page.get_by_text("How the dice fell").click()
    findings = page.get_by_role("region", name="Were the dice fair?").locator(".findings li")
    await expect(findings).to_have_text([re.compile("^Passed: ")] * 6)
    thrown = [die for move in review["record"]["moves"] for die in move.get("dice", ())]
    await expect(findings.nth(3)).to_contain_text(f"Dice: {len(thrown)};")
    counts = page.get_by_role("row", name=re.compile("^All")).get_by_role("cell")
    await expect(counts).to_have_text([str(thrown.count(face)) for face in range(1, 7)])
    marks = page.get_by_role("region", name="The result").locator(".accuracy")
    assert sorted(map(int, await marks.all_inner_texts())) == sorted(
        int(player["accuracy"] + 0.5)
        for player in review["players"]
        if player["decisions"] >= FEWEST_DECISIONS
    )

    slider = page.get_by_role("slider")
    await button(page, "Next move").click()
    await expect(slider).to_have_value("1")
    for key, frame in (("End", last), ("ArrowLeft", last - 1), ("Home", 0)):
        await page.keyboard.press(key)
        await expect(slider).to_have_value(str(frame))
    await button(page, "Play").click()
    await expect(slider).not_to_have_value(re.compile("^[01]$"))
    plot = page.locator(".chart-plot")
    width = (await plot.bounding_box())["width"]
    await plot.click(position={"x": width * 5 / last, "y": 20})
    await expect(slider).to_have_value("5")
    await expect(button(page, "Play")).to_be_visible()

    frame, worst = decisions_of(review, "Ada")[0]
    await button(page, f"Move {frame}").click()
    tale = page.get_by_role("region", name="Replay").get_by_role("status")
    await expect(tale).to_contain_text(f"Gave up {as_shown(worst['cost'])}")
    await expect(tale).to_contain_text(re.compile(f"Better.*{as_shown(worst['best']['win'])}"))
    assert await faces(page) == worst["position"]["dice"]
    await assert_accessible(page)

    await page.wait_for_url(re.compile(rf"\?move={frame}$"))
    await page.get_by_role("link", name=f"Study this position: Move {frame}", exact=True).click()
    await expect(page.get_by_role("heading", name="Your chance of winning")).to_be_visible()
    for come_back in (page.go_back, page.reload):
        await come_back()
        await expect(slider).to_have_value(str(frame))

    await button(page, "The dice check out").click()
    async with page.expect_download() as download:
        await button(page, "Download the record").click()
    saved = await (await download.value).path()
    assert json.loads(saved.read_text()) == stack.get(f"/api/v1/games/{game}").json()


async def test_the_first_alteration_of_a_record_is_named(stack, visit, raw):
    page, game = await finished_game(stack, visit, raw, **PHONE)
    [log] = stack.redis.keys(f"*log:{game}")
    record = stack.get(f"/api/v1/games/{game}").json()
    numbered = list(enumerate(record["moves"], 1))
    at, throw = next((n, move) for n, move in numbered if len(move.get("dice", ())) == 6)
    banked = next(n for n, move in numbered if move["type"] == "bank")
    loaded = [throw["dice"][0] % 6 + 1, *throw["dice"][1:]]
    shown, due = ("-".join(map(str, each)) for each in (loaded, throw["dice"]))

    for entry, change, words in [
        (0, {"seed": "another"}, "The seed does not match its hash"),
        (0, {"seed": "x", "seed_hash": seed_hash("x")}, "not the one this browser saw"),
        (0, {"entropy": []}, "own randomness is missing"),
        (at, {"dice": loaded}, f"the record shows {shown}, but the seed gives {due}"),
        (banked, {"score": 99_950}, "a score of 99950"),
    ]:
        original = stack.redis.lindex(log, entry)
        stack.redis.lset(log, entry, json.dumps(json.loads(original) | change))
        forget_reviews(stack)
        await page.goto(f"{stack.url}/g/{game}")
        await expect(page.get_by_role("alert")).to_contain_text(words)
        stack.redis.lset(log, entry, original)
    await expect(page.get_by_role("alert")).to_contain_text("This record was altered")
    await expect(page.get_by_role("alert")).to_be_in_viewport()
    await assert_accessible(page)

    # A stranger, at an address where the browser offers no crypto.subtle.
    forget_reviews(stack)
    stranger = await visit(f"{stack.url.replace('127.0.0.1', INSECURE_HOST)}/g/{game}.", **PHONE)
    await expect(stranger.get_by_role("region", name="The result")).to_be_in_viewport(ratio=1)
    await expect(stranger.get_by_role("heading", name="Costliest decisions")).to_be_in_viewport()
    assert await stranger.evaluate("document.documentElement.scrollHeight") < 2400
    await button(stranger, "The dice check out").tap()
    await expect(stranger.get_by_text("Not checked: This browser was not at")).to_be_visible()
    assert await stranger.evaluate("crypto.subtle") is None


async def test_past_mistakes_come_back_as_puzzles(stack, visit, raw):
    page, game = await finished_game(stack, visit, raw, **PHONE)
    review = stack.get(f"/api/v1/games/{game}/review").json()
    frame, worst = decisions_of(review, "Ada")[0]
    best = (await odds(stack, **worst["position"]))["moves"][0]

    await page.goto(f"{stack.url}/games")
    await expect(page.get_by_role("link", name=re.compile("against Bo.*Accuracy"))).to_be_visible()
    record = page.get_by_role("region", name="Your accuracy")
    await expect(record).to_contain_text(re.compile(r"A trend shows after .* Won [01] of 1\."))
    await expect(record.get_by_role("img")).to_have_count(0)
    drills = page.get_by_role("region", name="Puzzles")
    waiting = int(re.search(r"\d", await drills.inner_text())[0])
    await assert_accessible(page)
    await page.get_by_role("link", name="Solve puzzles").click()

    async def play(move):
        await expect(dice(page)).to_have_count(len(worst["position"]["dice"]))
        await expect(headline(page)).to_have_text("Find the best move")
        left = await faces(page)
        assert left == worst["position"]["dice"]
        for face in move["keep"]:
            await page.keyboard.press(str(left.index(face) + 1))
            left[left.index(face)] = None
        await button(page, BANK if move["then"] == "bank" else ROLL).press("Enter")

    await play(best)
    await expect(headline(page)).to_contain_text("the best move!")
    await button(page, "Try again").press("Enter")
    await play(worst["played"])
    await expect(headline(page)).to_have_text("There is a better move")
    await expect(page.get_by_text(f"Gave up {as_shown(worst['cost'])}")).to_be_visible()
    await assert_accessible(page)

    await page.get_by_role("link", name="See the game").tap()
    await expect(page.get_by_role("slider")).to_have_value(str(frame))
    await page.go_back()
    await expect(headline(page)).to_have_text("There is a better move")
    await button(page, "Next puzzle").tap()
    await expect(page.get_by_role("heading", name="Puzzle 1")).to_be_visible()
    await page.go_back()
    await expect(drills).to_contain_text(f"{waiting - 1} mistake")

    device = Device(stack.url, await page.evaluate("JSON.parse(localStorage['farkle.token'])"))

    def solved_in_profile():
        (game,) = device.me()["games"]
        return [each.get("solved", False) for each in game.get("grade", {}).get("mistakes", ())]

    await eventually(lambda: sorted(solved_in_profile()) == [False] * (waiting - 1) + [True])


async def test_an_unknown_game_and_an_empty_list_say_so(visit):
    page = await visit("/g/g0-nothinghere0", **PHONE)
    await expect(page.get_by_role("heading", name="No such game")).to_be_visible()
    await assert_accessible(page)
    await page.evaluate("""localStorage['farkle.games'] = '[null, 7, {"game": "g"}]'""")
    await page.get_by_role("link", name="Your games").tap()
    await expect(page.get_by_role("heading", name="No games yet")).to_be_visible()
