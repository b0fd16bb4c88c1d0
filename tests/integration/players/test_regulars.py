"""Stakes through the real services."""

import asyncio
import json

import pytest

from farkle.client import Client
from farkle.road.cast import REGULARS
from farkle.store.data.keys import Keys
from tests.support.player import play_until
from tests.support.stack import HTTP
from tests.support.waiting import eventually

KEYS = Keys(0)
HOB = REGULARS["hob"]
PURSE = 50


def as_bearer(player):
    return {"Authorization": f"Bearer {player.token}"}


def road_of(stack, player):
    return stack.get("/api/v1/road", headers=as_bearer(player)).json()


def rewrite_road(stack, player, change):
    """As weeks of play, or of absence, would. A new stamp makes the lobby read it again."""
    key = KEYS.player(player.id)
    profile = json.loads(stack.redis.hget(key, "profile").partition(" ")[2])
    profile["road"] = change(profile.get("road", {}))
    stack.redis.hset(key, mapping={"profile": f"3 {json.dumps(profile)}", "stamp": "rewritten"})


@pytest.fixture
async def ada(stack, connect):
    """She has beaten Pip."""
    ada = await connect(stack.url)
    HTTP.patch(f"{stack.url}/api/v1/me", json={"name": "Ada"}, headers=as_bearer(ada))
    rewrite_road(stack, ada, lambda _: {"purse": PURSE, "tallies": {"pip": {"won": 1, "lost": 0}}})
    return ada


async def test_a_later_regular_and_the_player_wear_their_charms(stack, ada):
    cast = stack.get("/api/v1/regulars").json()["regulars"]
    tallies = {each["id"]: {"won": 1, "lost": 0} for each in cast[:7]}
    rewrite_road(stack, ada, lambda _: {"purse": 500, "tallies": tallies})
    assert (
        await ada.refused("create", name="Ada", regular="brandt", charm="amber_cat") == "not_owned"
    )
    await ada.do("create", name="Ada", regular="brandt", charm=cast[6]["charm"])
    assert [seat["charm"] for seat in ada.state["players"]] == [each["charm"] for each in cast[6:8]]
    state = await play_until([ada])
    assert "fault" not in stack.get(f"/api/v1/games/{state['game']}/review").json()


async def test_a_newcomer_plays_the_potboy_until_they_win_his_die(stack, connect):
    bo, pip = await connect(stack.url), stack.get("/api/v1/regulars").json()["regulars"][0]
    fresh = stack.get("/api/v1/road").json()
    assert road_of(stack, bo) == fresh
    assert await bo.refused("create", name="Bo", regular="hob") == "not_reached"
    while not bo.update or bo.state["winners"] != [bo.id]:
        await bo.do("create", name="Bo", regular="pip")
        await play_until([bo])
    road = road_of(stack, bo)
    assert (road["purse"], road["next"]) == (fresh["purse"] + pip["winnings"], "hob")
    assert (road["last"]["stake"], road["last"]["dice"]) == (bo.state["stake"]["id"], pip["prize"])
    me = stack.get("/api/v1/me", headers=as_bearer(bo)).json()
    assert (me["road"], me.get("tables", [])) == (road, [])
    assert stack.get(f"/api/v1/games/{bo.state['game']}/review").status_code == 200

    dice = [pip["prize"][0], *["plain"] * 5]
    await bo.do("create", name="Bo", regular="hob", dice=dice)
    assert bo.seat()["loadout"] == dice
    (table,) = stack.get("/api/v1/me", headers=as_bearer(bo)).json()["tables"]
    assert stack.get(f"/api/v1/tables/{table['room']}").json()["regular"] == "hob"
    assert await bo.refused("advise", step=bo.state["step"]) == "for_a_stake"


async def test_the_client_challenges_a_regular_sets_the_pace_and_reads_its_purse(stack, ada):
    async with Client(stack.url, token=ada.token) as client:
        assert (await client.regulars()).regulars == tuple(REGULARS.values())
        await client.challenge("Ada", " Hob the drover ")
        await client.set_pace("slow")
        assert (client.state.pace, client.state.players[1].regular) == ("slow", "hob")
        road = await client.road()
        assert (road.purse, road.stake) == (PURSE - HOB.stake, client.state.stake)


async def test_two_tabs_get_one_table_and_a_resent_challenge_costs_nothing(stack, connect, ada):
    tabs = [ada, await connect(stack.url, token=ada.token)]
    challenge = {"type": "create", "name": "Ada", "regular": "hob"}
    answers = await asyncio.gather(*(tab.ask(**challenge) for tab in tabs))
    assert sorted(each.get("code", "") for each in answers) == ["", "stake_open"]
    tab, answer = next(pair for pair in zip(tabs, answers, strict=True) if "room" in pair[1])
    assert (await tab.do(**challenge, id=answer["cause"]))["room"] == answer["room"]
    road = road_of(stack, ada)
    assert (road["purse"], road["stake"]["table"]) == (PURSE - HOB.stake, answer["room"])

    await tab.do("leave")
    await tab.ask(**challenge, id=answer["cause"])
    road = road_of(stack, ada)
    assert (road["purse"], road.get("stake")) == (PURSE - HOB.stake, None)
    assert (road["last"]["outcome"], road["tallies"]["hob"]["lost"]) == ("walked_out", 1)


async def test_a_stake_whose_table_was_lost_is_given_back_for_good(stack, connect, ada):
    challenge = {"type": "create", "name": "Ada", "regular": "hob"}
    await ada.do(**challenge, id="first")
    await ada.do("pause", paused=True)
    stack.redis.delete(KEYS.room(ada.room), KEYS.seen(ada.room), KEYS.log(ada.state["game"]))
    rewrite_road(stack, ada, lambda road: road | {"staked_at": 1})  # as format 2 said, long ago
    road = road_of(stack, ada)
    assert (road["purse"], road["last"]["outcome"], road.get("stake")) == (
        PURSE,
        "called_off",
        None,
    )
    assert "stake" not in json.loads(stack.redis.hget(KEYS.player(ada.id), "profile")[2:])["road"]

    back = await connect(stack.url, token=ada.token, room="")
    assert await back.refused(**challenge, id="first") == "no_such_room"
    assert road_of(stack, ada) == road
    await back.do(**challenge)
    assert road_of(stack, ada)["purse"] == PURSE - HOB.stake


async def test_deleting_a_profile_takes_its_stake_along(stack, ada):
    await ada.do("create", name="Ada", regular="hob")
    HTTP.delete(f"{stack.url}/api/v1/me", headers=as_bearer(ada))
    await eventually(lambda: not stack.redis.hget(KEYS.room(ada.room), "members"))
    await eventually(lambda: ada.id not in str(stack.redis.lrange(KEYS.outbox, 0, -1)))
    assert "road" not in stack.redis.hget(KEYS.player(ada.id), "profile")
