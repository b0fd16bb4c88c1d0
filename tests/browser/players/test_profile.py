"""A profile on the page: carried over from a released browser, and on to another address."""

import json
import re

from playwright.async_api import expect

from tests.browser.support.steps import button
from tests.browser.support.visitors import INSECURE_HOST, PHONE, assert_accessible
from tests.support.player import Player
from tests.support.profiles import Device
from tests.support.waiting import eventually

MISTAKE = {
    "position": {"preset": "sprint", "scores": [0, 0], "points": 0, "dice": [1, 1, 1, 2, 3, 4]},
    "played": {"keep": [1], "then": "bank", "win": 0.4, "points": 100, "throws": 0, "farkle": 0},
    "cost": 0.08,
    "move": 3,
    "seats": [{"name": "Ada", "crest": 0}, {"name": "Bo", "crest": 1}],
}
OLD_GAME = {"seat": "p1", "preset": "sprint", "at": 1_750_000_000_000, "rivals": ["Bo"]}
OLD_GRADES = [
    {"accuracy": 82.4, "exact": True, "mistakes": [MISTAKE]},
    {"accuracy": None, "exact": True, "mistakes": []},
]


async def released_browser(visit, ada: Player, **options):
    """At the door, with the storage that the first release's page left."""
    games = [
        OLD_GAME | {"game": f"g0-old{number}", "won": not number, "grade": grade}
        for number, grade in enumerate(OLD_GRADES)
    ]
    rules = "?preset=sprint&target=3000"
    kept = {"token": ada.token, "name": "Ada", "crest": 4, "games": games, "house-rules": rules}
    page = await visit("/api/v1/info", **options)
    stored = {f"farkle.{key}": json.dumps(value) for key, value in kept.items()}
    await page.evaluate("stored => Object.assign(localStorage, stored)", stored)
    await page.goto(page.url.removesuffix("api/v1/info"))
    return page


async def test_a_profile_is_carried_over_taken_along_and_signed_out(stack, visit, raw):
    ada = await raw("create", name="Ada", players=["Ada", "Cy"], real_dice=True, start=True)
    laptop = await released_browser(visit, ada)
    tables = laptop.get_by_role("region", name="Your tables").get_by_role("link")
    await expect(tables).to_contain_text([re.compile("Your turn With .Cy")])
    await expect(laptop.get_by_role("link", name="Your turn at table")).to_be_in_viewport()
    await laptop.get_by_role("link", name="Your profile").click()
    await button(laptop, "Add a device").click()
    link = await laptop.get_by_role("textbox", name="Link for your other device").input_value()
    await assert_accessible(laptop)

    requests, code = [], link.partition("#")[2]

    async def note_requests(page):
        page.on("request", lambda each: requests.append((each.url.partition("#")[0], each.headers)))

    elsewhere = stack.url.replace("127.0.0.1", INSECURE_HOST)
    phone = await visit(f"{elsewhere}/me#{code}", prepare=note_requests, **PHONE)
    await button(phone, "Yes, that’s me").click()
    await expect(phone.get_by_role("definition")).to_have_text(["2", "1", "82", "1"])
    await expect(phone.get_by_role("region", name="Your house rules")).to_contain_text("3000")
    await expect(phone.get_by_label("Your name")).to_have_value("Ada")
    await assert_accessible(phone)
    assert code not in phone.url + str(requests)

    await phone.goto(f"{elsewhere}/me#{code}")
    await expect(phone.get_by_role("alert")).to_contain_text("has been used")
    await button(phone, "Close").click()
    other = phone.get_by_role("listitem").filter(has_text="Last here")
    await button(other, "Sign out").click()
    await button(phone.get_by_role("dialog"), "Sign out").click()
    await expect(laptop.get_by_text("This device has been signed out.")).to_be_visible()
    left = await laptop.evaluate("JSON.stringify([localStorage, sessionStorage])")
    assert [word for word in ('"Ada', "g0-old", "target=3000", ada.token) if word in left] == []

    device = Device(stack.url, await phone.evaluate("JSON.parse(localStorage['farkle.token'])"))
    assert (device.me()["played"], device.me()["crest"]) == (2, 4)
    await button(phone, "Delete my profile").click()
    await button(phone, "Delete it").click()
    await eventually(lambda: device.ask("GET", "me").status_code == 401)
    await expect(button(phone, "Play with friends")).to_be_visible()
