"""The host's own browser, and the players whom it lets back in."""

import pytest

from farkle.settings import Settings
from farkle.store import Store
from farkle.store.innkeeper.browsers import make_code
from tests.support.clubs import SCORE_BOOK, Club
from tests.support.profiles import Device, win_a_game


@pytest.fixture
async def code(stack, redis_url):
    async with Store(Settings(redis_url=redis_url)) as store:
        return await make_code(store)


@pytest.fixture
async def host(stack, connect, code):
    socket = await connect(stack.url)
    host = Device(stack.url, socket.token)
    host.do("PUT", "innkeeper", {"code": code})
    host.socket = socket
    return host


def knock_with(host, sign):
    (knock,) = [k for k in host.do("GET", "innkeeper/knocks")["knocks"] if k["sign"] == sign]
    return knock


async def hears_notice(socket, about):
    await socket.hears(lambda message: message == {"type": "notice", "about": about})


async def test_only_the_link_makes_an_innkeeper_and_only_once(stack, connect, code, host):
    local, hosts_phone = Device(stack.url, (await connect(stack.url)).token), host.add()
    assert local.refused("PUT", "innkeeper", {"code": code}) == "bad_code"
    for other in (local, hosts_phone):
        assert other.refused("GET", "innkeeper/ledger") == "forbidden"
        assert other.refused("GET", "innkeeper/knocks") == "forbidden"
        assert other.refused("POST", "innkeeper/knocks/x", {"player": "p"}) == "forbidden"
        assert other.refused("DELETE", "innkeeper/knocks/x") == "forbidden"
        keeper = {"club": "c", "member": "m1"}
        assert other.refused("POST", "innkeeper/keeper-codes", keeper) == "forbidden"

    host.do("PUT", "innkeeper", {"code": code})
    host.token = host.do("POST", "sign-in", {"code": local.code(), "id": "x"})["token"]
    assert (await connect(stack.url, token=host.token)).welcome["innkeeper"]
    host.do("DELETE", "innkeeper")
    assert host.refused("GET", "innkeeper/ledger") == "forbidden"


async def test_a_scorer_with_no_name_goes_by_any_in_their_book(stack, connect, host):
    scorer, named, new = [await connect(stack.url) for _ in range(3)]
    book = {"players": ["Ottilie", "Tom"], "start": True, **SCORE_BOOK}
    await scorer.do("create", name="Scorer", own_seat="none", **book)
    await named.do("create", name="Tom", **book)
    asked = Device(stack.url, new.token).do("PUT", "me/knock", {"name": "ottilie"})
    (namesake,) = knock_with(host, asked["sign"])["namesakes"]
    assert (namesake["player"], namesake["tables"]) == (scorer.id, [scorer.room])


async def test_a_table_is_listed_by_the_name_of_its_rules(stack, connect, host):
    ada = await connect(stack.url)
    await ada.do("create", name="Ada", rules_name="Ten turns")
    (listed,) = [t for t in host.do("GET", "innkeeper/ledger")["tables"] if t["room"] == ada.room]
    (own,) = Device(stack.url, ada.token).me()["tables"]
    assert listed["rules_name"] == own["rules_name"] == "Ten turns"
    await ada.do("create", name="Ada", regular="pip")
    (listed,) = [t for t in host.do("GET", "innkeeper/ledger")["tables"] if t["room"] == ada.room]
    assert listed["regular"] == "pip"


async def test_profile_club_and_seat_come_back_together(stack, connect, host):
    old, new = await connect(stack.url), await connect(stack.url)
    club = await Club.found(stack, old)
    await club.do(old, "rename_member", member="m1", name="Zoë Ann")
    await win_a_game(old)
    await Device(stack.url, old.token).counted(1)

    phone = Device(stack.url, new.token)
    asked = phone.do("PUT", "me/knock", {"name": " zoe  ANN"})
    assert (asked["answer"], "code" in asked) == ("waiting", False)
    assert phone.do("PUT", "me/knock", {"name": "zoe ANN"}) == asked
    await hears_notice(host.socket, "knocks")
    knock = knock_with(host, asked["sign"])
    (namesake,) = knock["namesakes"]
    assert (namesake["name"], namesake["played"], namesake["tables"]) == ("Ada", 1, [old.room])
    route = f"innkeeper/knocks/{knock['id']}"
    assert host.refused("POST", route, {"player": host.socket.id}) == "not_found"
    host.do("POST", route, {"player": old.id})

    await hears_notice(new, "my_knock")
    code = phone.do("GET", "me/knock")["code"]
    phone.token = phone.do("POST", "sign-in", {"code": code, "id": "x"})["token"]
    assert phone.refused("POST", "sign-in", {"code": code, "id": "y"}) == "bad_code"
    me = phone.me()
    assert (me["player"], me["played"], me["clubs"][0]["keeper"]) == (old.id, 1, True)
    assert (await connect(stack.url, token=phone.token)).room == old.room


async def test_a_knock_that_has_changed_cannot_be_answered_and_a_refusal_is_told(
    stack, connect, host
):
    ada, new = await connect(stack.url), await connect(stack.url)
    await ada.do("create", name="Adelheid", players=["Adelheid", "Run for another"])
    phone = Device(stack.url, new.token)
    first = knock_with(host, phone.do("PUT", "me/knock", {"name": "Adelheid"})["sign"])
    second = knock_with(host, phone.do("PUT", "me/knock", {"name": "Run for another"})["sign"])
    assert ([each["player"] for each in first["namesakes"]], second["namesakes"]) == ([ada.id], [])
    stale = f"innkeeper/knocks/{first['id']}"
    assert host.refused("POST", stale, {"player": ada.id}) == "not_found"

    host.do("DELETE", f"innkeeper/knocks/{second['id']}")
    await hears_notice(new, "my_knock")
    assert phone.do("GET", "me/knock")["answer"] == "refused"
    phone.do("DELETE", "me/knock")
    assert phone.refused("GET", "me/knock") == "not_found"
    assert phone.refused("PUT", "me/knock", {"name": " "}) == "bad_name"


async def test_the_ledger_has_todays_links_and_lets_a_keeper_back_in(stack, connect, host):
    ada, bo = await connect(stack.url), await connect(stack.url)
    club = await Club.found(stack, ada)
    club.link = (await club.do(ada, "replace_link"))["club"]
    await ada.do("create", name="Ada")
    ledger = host.do("GET", "innkeeper/ledger")
    assert [each["names"] for each in ledger["tables"] if each["room"] == ada.room] == [["Ada"]]
    (listed,) = [each for each in ledger["clubs"] if each["club"] == club.link]
    assert listed["members"] == [{"id": "m1", "name": "Ada", "keeper": True}]

    asked = {"club": club.link, "member": "m9"}
    assert host.refused("POST", "innkeeper/keeper-codes", asked) == "no_such_member"
    made = host.do("POST", "innkeeper/keeper-codes", asked | {"member": "m1"})
    await club.do(bo, "join_club", **made)
    await club.do(bo, "configure_club", name="Mondays")
