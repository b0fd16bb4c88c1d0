"""A profile through its routes: what it holds, how long it lasts, and who can read it."""

from tests.support.clubs import Club
from tests.support.player import seat_all, to_move
from tests.support.profiles import Device, days_left, remembered, win_a_game
from tests.support.waiting import eventually

GRADE = {"accuracy": 91.5, "exact": True, "mistakes": []}


async def test_a_finished_game_makes_a_profile_whose_tokens_last_two_years(stack, connect):
    ada = await connect(stack.url)
    device = Device(stack.url, ada.token)
    assert (device.me()["has_profile"], device.me()["games"]) == (False, [])
    idle = device.add()
    assert days_left(stack.redis, "token", idle.token) == 180

    games = [await win_a_game(ada), await win_a_game(ada)]
    await eventually(lambda: days_left(stack.redis, "token", idle.token) == 731)
    me = await device.counted(2)
    assert (me["name"], me["played"], me["wins"]) == ("Ada", 2, 2)
    assert [(each["game"], each["rivals"]) for each in me["games"]] == [
        (game, ["Bo"]) for game in reversed(games)
    ]
    assert len(device.me("?games=1")["games"]) == 1

    for key in stack.redis.scan_iter(f"*:{ada.id}", count=1000):
        stack.redis.zincrby("farkle:{0}:lifetimes", -100 * 24 * 3600 * 1000, key)
    await connect(stack.url, token=idle.token)
    assert [days_left(stack.redis, noun, ada.id) for noun in ("player", "devices")] == [731, 731]


async def test_a_keeper_who_has_never_played_lasts_as_long(stack, connect):
    ada = await connect(stack.url)
    club = await Club.found(stack, ada)
    assert days_left(stack.redis, "token", ada.token) == 731
    me = Device(stack.url, ada.token).me()
    assert (me["name"], [each["club"] for each in me["clubs"]]) == ("Ada", [club.link])


async def test_what_a_browser_kept_is_carried_over_once(stack, connect):
    ada = await connect(stack.url)
    device, played = Device(stack.url, ada.token), await win_a_game(ada)
    await device.counted(1)
    rules = {"preset": "basic", "rules": {"target": 3000}, "rules_name": "Omas Regeln"}
    for _ in range(2):
        device.do("POST", "me/games", remembered("g0-old"))
        device.do("POST", "me/games", remembered(played, won=False, grade=GRADE))
        device.do("PATCH", "me", {"name": "  Ада ", "crest": 7, "rules": rules})
    me = await device.graded(2)
    assert (me["name"], me["crest"], me["rules"]) == ("Ада", 7, rules)
    assert (me["played"], me["wins"]) == (2, 2)
    assert [(each["game"], each["won"], each.get("grade")) for each in me["games"]] == [
        (played, True, GRADE),
        ("g0-old", True, None),
    ]

    unplayable = {"rules": {"preset": "basic", "rules": {"target": 7}}}
    assert device.refused("PATCH", "me", unplayable) == "bad_rules"
    assert device.refused("PATCH", "me", {"name": " "}) == "bad_name"
    assert device.refused("PATCH", "me", {"crest": 12}) == "bad_message"
    assert device.refused("POST", "me/games", remembered("no id")) == "bad_message"
    assert device.refused("GET", "me?games=-1") == "bad_message"
    assert device.me() == me


async def test_rules_are_saved_and_forgotten_by_name(stack, connect):
    device = Device(stack.url, (await connect(stack.url)).token)
    nans = {"preset": "classic", "rules": {"target": 5000}, "rules_name": "Nan's"}
    one_off = {"preset": "rush", "rules": {"target": 1000}}
    for rules in (nans, one_off):
        device.do("PATCH", "me", {"rules": rules})
    assert (device.me()["rules"], device.me()["saved_rules"]) == (one_off, [one_off, nans])

    newer = {"preset": "zilch", "rules_name": "NAN'S"}
    device.do("PATCH", "me", {"rules": newer})
    assert device.me()["saved_rules"] == [newer, one_off]
    device.do("PATCH", "me", {"forget_rules": " nan's "})
    assert device.me()["saved_rules"] == [one_off]


async def test_tables_that_wait_for_the_player_come_first(stack, connect):
    ada, bo = players = [await connect(stack.url), await connect(stack.url)]
    await seat_all(players, preset="basic", patient=True)
    await ada.do("start")
    mover, waiting = to_move(players, ada.state), ada.room
    rooms = [(await mover.do("create", name="Me"))["room"] for _ in range(4)]
    await mover.do("leave")
    tables = Device(stack.url, mover.token).me()["tables"]
    assert [each["room"] for each in tables] == [waiting, *reversed(rooms[:3])]
    assert [each["your_turn"] for each in tables] == [True, False, False, False]
    (theirs,) = Device(stack.url, (bo if mover is ada else ada).token).me()["tables"]
    assert (theirs["playing"], theirs["your_turn"]) == (True, False)


async def test_nothing_public_opens_a_profile(stack, connect):
    ada, eve = await connect(stack.url), await connect(stack.url)
    device, game = Device(stack.url, ada.token), await win_a_game(ada)
    club = await Club.found(stack, ada)
    await club.do(eve, "join_club", member_name="Eve")
    await eve.do("watch", room=ada.room)
    code, (own,) = device.code(), device.do("GET", "me/devices")["devices"]
    routes = (f"games/{game}", "tables", f"tables/{ada.room}", f"clubs/{club.link}")
    public = [stack.get(f"/api/v1/{route}").text for route in routes]
    logs = [each.log.read_text() for kind in ("gateway", "lobby") for each in stack.all(kind)]
    seen = str([public, eve.heard, logs, list(stack.redis.scan_iter(count=1000))])
    assert ada.id in seen
    assert [secret for secret in (ada.token, code) if secret in seen] == []

    for guess in (None, ada.id, own["id"], code):
        assert Device(stack.url, guess).ask("GET", "me").status_code == 401
    stranger = Device(stack.url, eve.token)
    assert stranger.me()["games"] == []
    stranger.do("DELETE", f"me/devices/{own['id']}")
    assert device.me()["player"] == ada.id
