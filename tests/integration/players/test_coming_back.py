"""The cookie and the key: two ways back that need nobody's help."""

import asyncio
import re

import pytest
from websockets.exceptions import InvalidStatus

from farkle.store.players.codes import MOST_DEVICES
from tests.support.clubs import Club
from tests.support.player import Player
from tests.support.profiles import Device, win_a_game
from tests.support.waiting import eventually


def cookie_for(stack, player):
    return Device(stack.url, player.token).ask("PUT", "cookie").headers["set-cookie"]


async def welcome_with(stack, cookie, origin, /, **hello):
    headers = {"Cookie": cookie.partition(";")[0]}
    socket = await Player.open(stack.url, origin=origin, additional_headers=headers)
    await socket.hello(**hello)
    await socket.close()
    return socket.welcome


async def test_the_cookie_brings_back_a_browser_that_has_lost_its_token(stack, connect):
    ada = await connect(stack.url)
    await ada.do("create", name="Ada")
    cookie = cookie_for(stack, ada)
    assert {"HttpOnly", "SameSite=strict", "Max-Age=34560000"} <= set(cookie.split("; "))
    for lost in ({}, {"token": "of another tavern"}):
        back = await welcome_with(stack, cookie, stack.url, cookie=True, **lost)
        assert (back["player"], back["room"], back["remembered"]) == (ada.id, ada.room, True)


async def test_the_cookie_serves_no_other_site_no_route_and_no_guest(stack, connect):
    ada = await connect(stack.url)
    cookie = cookie_for(stack, ada)
    with pytest.raises(InvalidStatus):
        await welcome_with(stack, cookie, "https://elsewhere.example", cookie=True)
    assert (await welcome_with(stack, cookie, None, cookie=True))["player"] != ada.id
    assert (await welcome_with(stack, cookie, stack.url))["player"] != ada.id
    headers = {"Cookie": cookie.partition(";")[0], "Origin": stack.url}
    assert stack.get("/api/v1/me", headers=headers).status_code == 401


async def test_signing_out_leaves_a_stranger_whatever_the_cookie_holds(stack, connect):
    ada, bo = await connect(stack.url), await connect(stack.url)
    cookies = [cookie_for(stack, each) for each in (ada, bo)]
    Device(stack.url, ada.token).do("DELETE", "me")
    assert (await welcome_with(stack, cookies[0], stack.url, cookie=True))["player"] != ada.id
    again = await welcome_with(stack, cookies[1], stack.url, cookie=True, token=ada.token)
    assert (again["signed_out"], again["player"] in (ada.id, bo.id)) == (True, False)


async def test_a_key_is_never_spent_and_reads_in_any_case_and_spacing(stack, connect):
    ada = await connect(stack.url)
    await win_a_game(ada)
    laptop, new = Device(stack.url, ada.token), Device(stack.url)
    assert "has_key" not in await laptop.counted(1)
    key = laptop.do("POST", "me/key")["key"]
    assert re.fullmatch(r"[a-z]{6}(-[a-z]{6}){3}", key)
    assert new.do("POST", "sign-in", {"key": key}) == {"player": ada.id, "name": "Ada"}

    spellings = (key, f" {key.upper().replace('-', '  ')}\n", key.replace("-", "").title())
    tokens = [new.do("POST", "sign-in", {"key": each, "id": each})["token"] for each in spellings]
    assert len(set(tokens)) == 3
    assert new.do("POST", "sign-in", {"key": key, "id": key})["token"] == tokens[0]
    await ada.hears(lambda message: message == {"type": "notice", "about": "devices"})
    phone = await connect(stack.url, token=tokens[1])
    assert (phone.id, phone.room) == (ada.id, ada.room)
    assert Device(stack.url, phone.token).me()["has_key"]
    (stored,) = stack.redis.scan_iter(f"*:key_of:{ada.id}", count=1000)
    assert stack.redis.ttl(stored) == -1


async def test_a_key_outlives_every_device_but_not_a_newer_key_or_the_profile(stack, connect):
    laptop, new = Device(stack.url, (await connect(stack.url)).token), Device(stack.url)
    old, key = (laptop.do("POST", "me/key")["key"] for _ in range(2))
    for wrong in (old, "", key[:-1]):
        assert new.refused("POST", "sign-in", {"key": wrong, "id": "x"}) == "bad_code"
    assert new.refused("POST", "sign-in", {"key": key, "code": key}) == "bad_message"

    for _ in range(2):  # the second time, the token that this id gave has been signed out
        new.token = new.do("POST", "sign-in", {"key": key, "id": "x"})["token"]
        for device in sorted(new.do("GET", "me/devices")["devices"], key=lambda d: "current" in d):
            new.do("DELETE", f"me/devices/{device['id']}")
    new.token = new.do("POST", "sign-in", {"key": key, "id": "x"})["token"]
    new.do("DELETE", "me")
    assert new.refused("POST", "sign-in", {"key": key}) == "bad_code"


async def test_a_key_still_works_after_a_year_of_new_addresses(stack, connect):
    first, latest = Device(stack.url, (await connect(stack.url)).token), Device(stack.url)
    key = first.do("POST", "me/key")["key"]
    for week in range(MOST_DEVICES):
        latest.token = latest.do("POST", "sign-in", {"key": key, "id": f"week {week}"})["token"]
    assert len(latest.do("GET", "me/devices")["devices"]) == MOST_DEVICES
    assert first.refused("GET", "me") == "signed_out"


async def test_the_last_keeper_who_can_sign_in_must_stay(stack, connect):
    ada, bo, cy = [await connect(stack.url) for _ in range(3)]
    club = await Club.found(stack, ada, bo, cy)
    for player, member in ((bo, "m2"), (cy, "m3")):
        await club.do(ada, "set_keeper", member=member, keeper=True)
        phone = Device(stack.url, player.token)
        if player is cy:
            phone.do("POST", "me/key")
        phone.do("DELETE", f"me/devices/{phone.do('GET', 'me/devices')['devices'][0]['id']}")
        if player is bo:
            assert await club.refused(ada, "leave_club") == "needs_keeper"
            assert (
                await club.refused(ada, "set_keeper", member="m1", keeper=False) == "needs_keeper"
            )
            assert await club.refused(ada, "join_club", member_name="Di") == "needs_keeper"
            await club.do(ada, "join_club", member_name="ada")
    await club.do(ada, "leave_club")


async def test_of_two_keepers_who_leave_at_once_one_must_stay(stack, connect):
    ada, bo, cy = [await connect(stack.url) for _ in range(3)]
    club = await Club.found(stack, ada, bo, cy)
    for member in ("m2", "m3"):
        await club.do(ada, "set_keeper", member=member, keeper=True)
    phone = Device(stack.url, cy.token)
    phone.do("DELETE", f"me/devices/{phone.do('GET', 'me/devices')['devices'][0]['id']}")
    answers = await asyncio.gather(*(one.ask("leave_club", club=club.link) for one in (ada, bo)))
    assert {answer.get("code") for answer in answers} == {None, "needs_keeper"}


async def test_a_member_on_a_new_phone_is_asked_and_then_counts(stack, connect):
    ada, bo, phone, other = [await connect(stack.url) for _ in range(4)]
    club = await Club.found(stack, ada, bo)
    await club.do(ada, "add_member", name="Cy")
    await club.do(bo, "lock_name", locked=True)
    await club.do(ada, "create", name="Ada")
    asking = {"room": ada.room, "ask_if_known": True}
    assert await phone.refused("join", name=" cy", **asking) == "name_of_member"
    assert await phone.refused("join", name="Bo", as_member=True, **asking) == "name_locked"
    assert await phone.refused("join", name="Ada", as_member=True, **asking) == "name_at_table"

    await phone.do("join", name=" cy", as_member=True, **asking)
    assert (phone.seat()["name"], phone.seat()["member"]) == ("Cy", "m3")
    assert Device(stack.url, phone.token).me()["clubs"] == []
    await other.do("join", name="Di", **asking)
    assert "member" not in other.seat()


async def test_a_profile_with_a_key_outlasts_its_lifetime(stack, connect):
    with_key, without = [Device(stack.url, (await connect(stack.url)).token) for _ in range(2)]
    key = with_key.do("POST", "me/key")["key"]
    for device in (with_key, without):
        device.do("PATCH", "me", {"name": "Ada"})
    players = [device.me()["player"] for device in (with_key, without)]
    kept, lost = (next(stack.redis.scan_iter(f"*:player:{each}", count=1000)) for each in players)
    for profile in (kept, lost):
        stack.redis.zadd(profile.partition("player:")[0] + "lifetimes", {profile: 1})
    await eventually(lambda: not stack.redis.exists(lost))
    assert Device(stack.url).do("POST", "sign-in", {"key": key})["name"] == "Ada"


@pytest.mark.parametrize(("name", "follows"), [("ada", True), ("Bo", False)])
async def test_a_seat_taken_as_a_stranger_follows_its_person(stack, connect, name, follows):
    ada, phone = await connect(stack.url), await connect(stack.url)
    laptop = Device(stack.url, ada.token)
    laptop.do("PATCH", "me", {"name": "Ada"})
    await phone.do("create", name=name)
    asked = {"key": laptop.do("POST", "me/key")["key"], "id": "x"}
    token = Device(stack.url, phone.token).do("POST", "sign-in", asked)["token"]
    assert [table["room"] for table in laptop.me()["tables"]] == [phone.room] * follows
    if follows:
        back = await connect(stack.url, token=token, room=phone.room)
        assert (back.state["host"], back.state["players"][0]["owner"]) == (ada.id, ada.id)
