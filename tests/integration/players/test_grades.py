"""The server settles what a game means for a profile. Nobody here asks for a review first."""

from tests.support.clubs import SCORE_BOOK, keep_score
from tests.support.player import play_until, seat_all
from tests.support.profiles import Device, remembered, win_a_game
from tests.support.timid import play_timidly


async def test_a_game_is_graded_exactly_and_its_drills_keep_their_answers(stack, connect):
    ada, bo = players = [await connect(stack.url) for _ in range(2)]
    await seat_all(players, preset="rush", rules={"target": 1850}, rules_name="Unsolved")
    await ada.do("start")
    game = await play_timidly(ada, bo)
    device = Device(stack.url, ada.token)
    (listed,) = (await device.graded(1))["games"]
    assert (listed["rules"], listed["rules_name"]) == ({"target": 1850}, "Unsolved")

    review = stack.get(f"/api/v1/games/{game}/review").json()
    (own,) = [each for each in review["players"] if each["seat"] == listed["seat"]]
    grade, frames = listed["grade"], review["frames"]
    assert (grade["exact"], grade["accuracy"]) == (True, own["accuracy"])
    decisions = [frame["decision"] for frame in frames if "decision" in frame]
    costs = sorted((one["cost"] for one in decisions if one["seat"] == own["seat"]), reverse=True)
    assert [each["cost"] for each in grade["mistakes"]] == [c for c in costs[:3] if c >= 0.005]
    worst = grade["mistakes"][0]
    assert frames[worst["move"]]["state"]["turn"]["dice"] == worst["position"]["dice"]
    assert [seat["name"] for seat in worst["seats"]] == ["Ada", "Bo"]

    for solved in (True, False):
        device.do("PUT", f"me/games/{game}/drills/{worst['move']}", {"solved": solved})
        assert device.me()["games"][0]["grade"]["mistakes"][0]["solved"] is solved
    assert device.refused("PUT", f"me/games/{game}/drills/-1", {"solved": True}) == "bad_message"


async def test_ten_turns_has_its_rules_and_score_and_is_no_win(stack, connect):
    ada, rules = await connect(stack.url), {"turns": 10, "opening_die": False}
    await ada.do("create", name="Ada", rules=rules, start=True)
    (seat,) = (await play_until([ada]))["players"]
    me = await Device(stack.url, ada.token).graded(1)
    (game,) = me["games"]
    assert (me["played"], me["wins"], game["won"]) == (1, 0, False)
    assert (game["rules"], game["score"], game["rivals"]) == (rules, seat["score"], [])


async def test_a_scorer_gets_no_game_even_if_an_earlier_page_says_so(stack, connect):
    ada = await connect(stack.url)
    device = Device(stack.url, ada.token)
    await ada.do("create", name="Ada", players=["Bo", "Cy"], entropy="a", start=True, **SCORE_BOOK)
    game = await keep_score(ada, 1000)
    device.do("POST", "me/games", remembered(game, seat=ada.state["winners"][0]))
    me = await device.graded(0)
    assert (me["played"], me["wins"]) == (0, 0)


async def test_a_device_that_signs_in_brings_its_games_along_once(stack, connect):
    ada, before = await connect(stack.url), await connect(stack.url)
    games = [await win_a_game(before), await win_a_game(ada)]
    device = Device(stack.url, ada.token)
    await Device(stack.url, before.token).counted(1)
    for _ in range(2):
        device.do("POST", "me/games/bring", {"token": before.token})
    me = await device.graded(2)
    assert (me["played"], me["wins"]) == (2, 2)
    assert [(each["game"], each["score"]) for each in me["games"]] == [
        (game, 1000) for game in reversed(games)
    ]
    assert device.refused("POST", "me/games/bring", {"token": before.id}) == "bad_message"
