"""Whole games over the wire, and what a wrong move gets."""

import pytest

from farkle.rules import FARKLE_PRESETS, seed_hash
from tests.support.player import in_step, insist, next_move, play_until, seat_all, to_move


@pytest.fixture
async def table(stack, connect):
    return await seat_all([await connect(stack.url) for _ in range(3)], preset="rush")


@pytest.fixture
async def mid_turn(table):
    """The players, whoever is to move first, with dice on the table."""
    await table[0].do("start")
    state = await play_until(table, lambda state: state["turn"]["dice"])
    mover = to_move(table, state)
    return [mover, *(player for player in table if player is not mover)]


async def test_three_play_a_whole_game_and_a_rematch(stack, table):
    ada = table[0]
    promised = ada.state["seed_hash"]
    await ada.do("start", entropy="from Ada")
    first = await play_until(table)

    (winner,) = first["winners"]
    assert ada.seat(winner)["score"] >= 2000
    assert [player.state for player in table] == [first] * 3
    seqs = [message["seq"] for message in ada.heard if message["type"] == "update"]
    assert seqs == list(range(1, len(seqs) + 1))

    record = stack.get(f"/api/v1/games/{first['game']}").json()
    assert seed_hash(record["seed"]) == promised != first["seed_hash"]
    assert record["entropy"] == [{"player": ada.id, "entropy": "from Ada"}]
    assert record["scores"] == {seat["id"]: seat["score"] for seat in first["players"]}
    overheard = str([message for player in table for message in player.heard[1:]])
    assert not any(secret in overheard for secret in [record["seed"], *(p.token for p in table)])

    await ada.do("start")
    assert ada.state["step"] > first["step"]
    assert {seat["score"] for seat in ada.state["players"]} == {0}
    second = await play_until(table)
    assert second["game"] != first["game"]
    assert sum(seat["wins"] for seat in second["players"]) == 2


@pytest.mark.parametrize("preset", FARKLE_PRESETS)
async def test_a_person_and_a_bot_finish_every_preset(stack, connect, preset):
    ada = await connect(stack.url)
    await ada.do("create", name="Ada", preset=preset, rules={"target": 1000})
    await ada.do("add_bot", level="master")
    await ada.do("start")
    state = await play_until([ada])
    assert state["rules"] == {"target": 1000}
    review = stack.get(f"/api/v1/games/{state['game']}/review").json()
    assert "fault" not in review
    assert review["frames"][-1]["state"]["winners"] == state["winners"]


async def test_one_device_plays_several_seats_beside_a_remote_player(stack, connect):
    ada, bo = await seat_all([await connect(stack.url) for _ in range(2)], preset="rush")
    await ada.do("add_seat", name="Cy")
    await ada.do("add_seat")
    seats = ada.state["players"]
    assert [(seat["name"], seat["owner"]) for seat in seats[2:]] == [
        ("Cy", ada.id),
        ("Player 4", ada.id),
    ]
    await ada.do("start")
    step = ada.state["step"]
    assert await bo.refused("roll", step=step, seat=seats[2]["id"]) == "not_your_turn"
    thrown = await ada.do("roll", step=step, seat=seats[3]["id"])
    assert thrown["events"][0]["player"] == seats[3]["id"]
    assert (await play_until([ada, bo]))["winners"]


async def test_the_opening_die_is_thrown_at_once_and_only_once(table):
    ada, bo, _ = table
    await ada.do("start")
    step = ada.state["step"]
    await bo.do("roll", step=step)
    assert bo.state["step"] == step
    assert await bo.refused("roll", step=step) == "not_your_turn"
    assert await ada.refused("bank", step=step, keep=[1]) == "wrong_phase"


async def test_a_wrong_move_is_refused_and_changes_nothing(mid_turn):
    mover, other, _ = mid_turn
    before = mover.update
    step, keep = mover.state["step"], mover.state["turn"]["options"][0]["keep"]

    out_of_turn = await other.ask("roll", step=step, keep=keep)
    assert out_of_turn["code"] == "not_your_turn"
    assert out_of_turn["message"] == f"It is {mover.seat()['name']}'s turn."
    assert await mover.refused("roll", step=step) == "illegal_keep"
    assert await mover.refused("bank", step=step, keep=[2]) == "illegal_keep"
    assert await mover.refused("bank", step=step, keep=[1] * 7) == "illegal_keep"
    assert await mover.refused("bank", step=step - 1, keep=keep) == "stale"

    now = await mover.do("sync")
    assert (now["seq"], now["state"]) == (before["seq"], before["state"])
    assert not any(message["type"] == "error" for message in mid_turn[2].heard)


async def test_a_double_click_throws_once(mid_turn):
    mover = mid_turn[0]
    move = next_move(mover.state, bank_at=10**6)
    await mover.send(id="first", **move)
    assert await mover.refused(**move) == "stale"
    assert (await mover.hears(lambda message: message.get("cause") == "first"))["events"]


async def test_a_resent_command_acts_once_even_long_after(stack, connect, mid_turn):
    mover, other, _ = mid_turn
    move = {"id": "once", **next_move(mover.state)}
    await mover.do(**move)
    for number in range(100):
        await other.do("chat", text=f"line {number}")
    again = await connect(stack.url, token=mover.token)
    await in_step([*mid_turn, again])
    heard = len(other.heard)

    answer = await again.do(**move)
    assert (answer["events"], answer["seq"]) == ([], other.update["seq"])
    await other.do("sync")
    assert [each["type"] for each in other.heard[heard:] if each["type"] != "beat"] == ["update"]


async def test_two_players_may_use_the_same_id(table):
    for player in table:
        await player.send(id="a1", type="chat", text=player.id)
    for player in table:
        await table[0].hears(
            lambda m, p=player: p.id in [e.get("text") for e in m.get("events", ())]
        )


async def test_a_refresh_returns_to_the_same_seat_and_dice(stack, connect, mid_turn):
    mover, other, _ = mid_turn
    before = mover.state
    await mover.close()
    await other.until(lambda _: not other.seat(mover.id)["connected"])
    assert other.state["countdown"]["until"] - other.state["countdown"]["since"] == 60_000

    back = await connect(stack.url, token=mover.token)
    assert (back.id, back.welcome["room"]) == (mover.id, mover.room)
    assert await back.until(lambda _: back.seat()["connected"]) == before
    await back.move()


async def test_only_the_movers_present_lift_reaches_the_table(mid_turn):
    mover, other, _ = mid_turn
    seq, step = mover.update["seq"], mover.state["step"]
    await other.send(type="lift", dice=[1], step=step)
    await other.do("sync")
    await mover.send(type="lift", dice=[3], step=step - 1)
    await mover.send(type="lift", dice=[0, 2], step=step)
    lifted = await other.hears(lambda message: message["type"] == "lifted")
    assert lifted == {"type": "lifted", "player": mover.id, "dice": [0, 2], "step": step}
    assert (await other.do("sync"))["seq"] == seq


async def test_a_first_bank_below_the_opening_is_refused(stack, connect):
    rules = {"opening": 5000}
    table = await seat_all(
        [await connect(stack.url) for _ in "ab"], preset="five_dice", rules=rules
    )
    await table[0].do("start")
    state = await play_until(table, lambda state: state["turn"]["dice"])
    option = state["turn"]["options"][0]
    assert option["can_bank"] is False
    assert {seat["must_open"] for seat in state["players"]} == {5000}
    mover = to_move(table, state)
    assert await mover.refused("bank", step=state["step"], keep=option["keep"]) == "below_opening"


async def test_a_game_in_play_has_no_record(stack, mid_turn):
    assert stack.get(f"/api/v1/games/{mid_turn[0].state['game']}").status_code == 404


async def test_the_solver_answers_over_the_socket(stack, connect):
    ada = await connect(stack.url)
    position = {"preset": "basic", "scores": [0, 0]}
    advice = (await insist(ada, type="advise", position=position))["advice"]
    assert advice["win"] == pytest.approx(0.536953, abs=1e-5)
    assert await ada.refused("advise", position=position | {"dice": [9]}) == "bad_dice"
