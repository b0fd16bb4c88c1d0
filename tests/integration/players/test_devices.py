"""Bringing a player to another device, signing one out, and deleting the profile."""

import asyncio

from farkle.settings import Settings
from farkle.store import Store
from farkle.store.players.codes import MOST_DEVICES
from farkle.store.players.devices import sign_out
from farkle.store.players.tokens import digest_of
from tests.support.clubs import Club
from tests.support.letters import send_result_again
from tests.support.profiles import Device, win_a_game
from tests.support.waiting import eventually

PHONE = "Mozilla/5.0 (Linux; Android 14) AppleWebKit/537.36 Chrome/130.0 Mobile Safari/537.36"


async def test_a_code_works_once_however_it_is_typed(stack, connect):
    ada = await connect(stack.url)
    await ada.do("create", name="Ada")
    code, new = Device(stack.url, ada.token).code(), Device(stack.url)
    for typed in (f" {code[:4]}-{code[4:].lower()} ", f"https://dice.example/me#{code}"):
        assert new.do("POST", "sign-in", {"code": typed}) == {"player": ada.id, "name": "Ada"}
    codes = stack.redis.scan_iter("*:device_code:*", count=1000)
    (stored,) = [key for key in codes if ada.id in (stack.redis.get(key) or "")]
    assert 0 < stack.redis.ttl(stored) <= 600

    tries = [{"code": code, "id": f"attempt {number}"} for number in range(6)]
    answers = await asyncio.gather(
        *(asyncio.to_thread(new.ask, "POST", "sign-in", each) for each in tries)
    )
    (won,) = [at for at, answer in enumerate(answers) if answer.status_code == 200]
    assert new.do("POST", "sign-in", tries[won]) == answers[won].json()
    for spent in (code, "", "ACDEFHJKMPQR"):
        assert new.refused("POST", "sign-in", {"code": spent}) == "bad_code"

    phone = await connect(stack.url, token=answers[won].json()["token"])
    assert (phone.id, phone.room) == (ada.id, ada.room)
    assert phone.token != ada.token


async def test_a_signed_out_device_loses_its_token_its_sockets_and_its_codes(stack, connect):
    ada = await connect(stack.url)
    laptop = Device(stack.url, ada.token)
    phone = laptop.add(PHONE)
    socket, left_behind = await connect(stack.url, token=phone.token), phone.code()
    (other,) = [each for each in laptop.do("GET", "me/devices")["devices"] if "current" not in each]
    assert (other["browser"], other["system"]) == ("Chrome", "Android")

    for _ in range(2):
        laptop.do("DELETE", f"me/devices/{other['id']}")
    await socket.wait_closed()
    assert phone.refused("GET", "me") == "signed_out"
    assert phone.refused("POST", "sign-in", {"code": left_behind, "id": "x"}) == "bad_code"
    again = await connect(stack.url, token=phone.token)
    assert (again.welcome["signed_out"], again.id == ada.id) == (True, False)
    assert [each["current"] for each in laptop.do("GET", "me/devices")["devices"]] == [True]
    await ada.do("create", name="Ada")


async def test_a_sign_out_that_was_made_elsewhere_closes_the_socket_too(stack, redis_url, connect):
    ada = await connect(stack.url)
    async with Store(Settings(redis_url=redis_url)) as store:
        await sign_out(store, ada.id, digest_of(ada.token))
    assert await ada.wait_closed() == 1012


async def test_devices_have_a_limit(stack, connect):
    first = Device(stack.url, (await connect(stack.url)).token)
    early = first.code()
    for _ in range(MOST_DEVICES - 1):
        first.add()
    assert first.refused("POST", "me/codes") == "too_many_devices"
    assert first.refused("POST", "sign-in", {"code": early, "id": "x"}) == "too_many_devices"


async def test_a_deleted_profile_is_gone_and_a_late_result_leaves_it_so(stack, connect):
    ada, bo = await connect(stack.url), await connect(stack.url)
    laptop, club = Device(stack.url, ada.token), await Club.found(stack, bo)
    await club.do(ada, "join_club", member_name="Addie")
    game, phone = await win_a_game(ada), laptop.add()
    await laptop.counted(1)
    await bo.do("watch", room=ada.room)
    (key,) = stack.redis.scan_iter(f"*:player:{ada.id}", count=1000)
    result = stack.redis.hget(key, f"game:{game}")

    phone.do("DELETE", "me")
    await ada.wait_closed()
    await eventually(lambda: any(each["type"] in ("left", "closed") for each in bo.events))
    assert [each.refused("GET", "me") for each in (laptop, phone)] == ["signed_out"] * 2
    await send_result_again(stack.redis, result)
    assert list(stack.redis.scan_iter(f"*:{ada.id}", count=1000)) == [key]
    assert [word for word in ("Ada", game) if word in str(stack.redis.hgetall(key))] == []
    assert stack.get(f"/api/v1/games/{game}").status_code == 200
