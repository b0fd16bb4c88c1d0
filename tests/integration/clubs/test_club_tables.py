"""Out is out: keepers' power over tables, removed members, repeats, and following a club."""

import pytest

from farkle.client import Client
from farkle.protocol.club_news import ClubNews
from tests.support.clubs import SCORE_BOOK, Club, keep_score
from tests.support.player import in_step
from tests.support.waiting import eventually


@pytest.fixture
async def trio(stack, connect):
    people = [await connect(stack.url) for _ in range(3)]
    return await Club.found(stack, *people), *people


async def score_book(club, scorer, *players, **fields):
    return await club.do(
        scorer, "create", name="Bo", players=list(players), start=True, **SCORE_BOOK, **fields
    )


async def games_in(stack, club):
    """Once every letter so far has arrived."""
    await eventually(lambda: not stack.redis.keys("*:letters"))
    return (await club.view())["games"]


async def hears(player, type, test=lambda message: True):
    return await player.hears(lambda message: message["type"] == type and test(message))


async def test_a_keeper_closes_or_detaches_a_table_that_they_cannot_enter(stack, trio):
    club, ada, bo, cy = trio
    await score_book(club, bo, "Ada", "Bo", locked=True)
    await club.do(cy, "create", name="Cy", locked=True)
    assert await club.refused(cy, "close_table", room=bo.room) == "not_keeper"

    await club.do(ada, "close_table", room=cy.room.lower())
    await eventually(lambda: {"type": "closed"} in cy.events)
    await club.do(ada, "detach_table", room=bo.room)
    await bo.until(lambda state: "club_tag" not in state)
    await keep_score(bo, 1000)
    assert (await games_in(stack, club), club.get().json()["tables"]) == (0, [])
    assert await club.refused(ada, "close_table", room=bo.room) == "no_such_room"


async def test_a_removed_scorer_writes_no_more_games(stack, trio):
    club, ada, bo, _ = trio
    await score_book(club, bo, "Ada", "Cy", id="mine")
    await club.do(ada, "remove_member", member="m2")
    await bo.until(lambda state: "club_tag" not in state)
    await keep_score(bo, 1000)
    assert "club_tag" not in (await score_book(club, bo, "Ada", "Cy", id="mine"))["state"]
    assert await club.refused(bo, "create", name="Bo") == "not_member"
    assert (await games_in(stack, club), club.get().json()["tables"]) == (0, [])


async def test_among_members_they_play_on_as_a_guest_but_host_no_game_that_counts(stack, trio):
    club, ada, bo, cy = trio
    await club.do(bo, "create", name="Bo", **SCORE_BOOK)
    await bo.do("add_seat", member="m1")
    await cy.do("join", name="Cy", room=bo.room)
    await club.do(ada, "remove_member", member="m2")
    state = await cy.until(lambda state: state["host"] == cy.id)
    assert [seat.get("member") for seat in state["players"]] == [None, None, "m3"]
    assert await bo.refused("add_seat", member="m1") == "not_member"

    await cy.do("leave")
    await bo.until(lambda state: state["host"] == bo.id)
    await bo.do("start")
    await keep_score(bo, 1000)
    await bo.until(lambda state: "club_tag" not in state)
    assert await games_in(stack, club) == 0


async def test_a_removed_founder_gains_nothing_by_founding_again(stack, connect):
    ada, bo, friend = [await connect(stack.url) for _ in range(3)]
    club = await Club.found(stack, ada, bo, id="first")
    await club.do(ada, "set_keeper", member="m2", keeper=True)
    await club.do(bo, "set_keeper", member="m1", keeper=False)
    await club.do(bo, "remove_member", member="m1")
    old, club.link = club.link, (await club.do(bo, "replace_link"))["club"]

    await ada.do("create", name="Ada", **SCORE_BOOK)
    await friend.do("join", name="Bo", room=ada.room)
    assert (await Club.found(stack, ada, id="first", from_table=True)).link == old
    assert await games_in(stack, club) == 0
    assert "club_tag" not in await in_step([ada, friend])
    for each in (ada, friend):
        me = stack.get("/api/v1/me", headers={"Authorization": f"Bearer {each.token}"})
        assert club.link not in me.text + str(each.heard)


async def test_a_used_id_lends_a_member_no_keepers_power(trio):
    club, _, bo, cy = trio
    await club.do(cy, "create", name="Cy")
    await club.do(bo, "add_member", name="Di", id="used")
    await club.do(bo, "delete_club", id="used")
    await club.do(bo, "close_table", room=cy.room, id="used")
    assert club.get().json()["tables"] == [cy.room]


async def test_a_table_that_refuses_to_open_is_struck_off(stack, trio):
    club, ada, *_ = trio
    assert (
        await club.refused(ada, "create", name="Ada", rules={"target": -1}, id="1") == "bad_rules"
    )
    key = stack.redis.keys(f"*}}:club:{club.get().json()['tag']}")[0]
    await eventually(lambda: stack.redis.hget(key, "tables") == "")
    assert (await club.do(ada, "create", name="Ada", id="1"))["state"]["club_name"] == "Sundays"


async def test_a_follower_hears_of_tables_scores_and_standings(stack, connect, trio):
    club, _, bo, _ = trio
    screen = await connect(stack.url)
    await club.do(screen, "follow_club")
    news = next(each for each in screen.heard if each["type"] == "club_news")  # before the answer
    assert news == {"type": "club_news", "club": club.link, "view": await club.view()}

    def shows(scores):
        tables = [each.get("view", each).get("at_tables") for each in screen.heard]
        return any(each and sorted(each[0]["scores"]) == scores for each in tables)

    await score_book(club, bo, "Ada", "Bo")
    await eventually(lambda: shows([0, 0]))
    await bo.do("score", points=500, step=bo.state["step"], seat=bo.state["waiting_for"][0])
    await eventually(lambda: shows([0, 500]))
    await keep_score(bo, 1000)
    counted = await club.view(1)
    await hears(screen, "club_news", lambda news: news["view"]["members"] == counted["members"])

    await club.do(screen, "unfollow_club")
    await eventually(lambda: not stack.redis.pubsub_shardchannels(f"*:club:{counted['tag']}"))


async def test_a_removed_member_and_a_replaced_link_stop_hearing(stack, trio):
    club, ada, bo, cy = trio
    for each in (bo, cy):
        await club.do(each, "follow_club")
    await club.do(ada, "remove_member", member="m2")
    assert (await hears(bo, "club_lost"))["reason"] == "removed"
    await club.do(ada, "configure_club", name="After Bo")
    await hears(cy, "club_news", lambda news: news["view"]["name"] == "After Bo")

    link = (await club.do(ada, "replace_link"))["club"]
    assert (await hears(cy, "club_lost"))["reason"] == "no_such_club"
    assert await club.refused(cy, "follow_club") == "no_such_club"
    async with Client(stack.url) as client:
        await client.follow_club(link)
        await ada.do("configure_club", club=link, name="After Cy")
        async for news in client.news():
            if isinstance(news, ClubNews) and news.view.name == "After Cy":
                break
    assert "After Bo" not in str(bo.heard)
    assert "After Cy" not in str(cy.heard)
