"""The solver's processes, and what they keep in Redis."""

import asyncio
import json
import signal
import sys
from subprocess import PIPE, Popen

import httpx
import psutil

from farkle.children.pipe import frame
from farkle.settings import Settings
from farkle.solver.pipe import Question
from farkle.store import Store
from farkle.store.data.keys import Keys
from farkle.store.solver.jobs import HOURLY_ALLOWANCE, Job, Jobs, Result
from farkle_gateway.limits import QUESTIONS
from tests.support.player import insist, play_until, seat_all, to_move
from tests.support.waiting import eventually

KEYS = Keys(0)
DUEL = {"preset": "duel", "rules": {"target": 500}}


def solvers_of(engine):
    return psutil.Process(engine.process.pid).children()


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


async def first_advice(player):
    """On a busy machine, a solver can take longer to start than a command may wait."""
    position = {"preset": "sprint", "scores": [0, 0]}
    return (await insist(player, type="advise", position=position))["advice"]


async def start_and_throw(players):
    """Gives the first of them who has dice to choose from."""
    await players[0].do("start")
    state = await play_until(
        players, lambda now: now["phase"] == "playing" and now["turn"]["options"]
    )
    return to_move(players, state)


async def test_a_table_gets_an_estimate_then_exact_odds_and_one_review(start, connect):
    stack = start(engines=2, rate_limits="on")
    assert not any(map(solvers_of, stack.all("engine")))
    ada, bo = players = await seat_all([await connect(stack.url) for _ in range(2)], **DUEL)
    assert await ada.refused("advise", step=ada.state["step"]) == "wrong_phase"
    await asyncio.gather(*map(first_advice, players))
    await ada.do("start")
    state = await play_until(players, lambda state: state["phase"] == "playing")
    assert await ada.refused("advise", step=state["step"] - 1) == "stale"

    first, same = await asyncio.gather(*(each.do("advise", step=state["step"]) for each in players))
    assert (first["advice"]["exact"], first["advice"]["exact_soon"]) == (False, True)
    assert first["advice"] == same["advice"]
    assert first["seats"][0] == state["waiting_for"][0]
    await eventually(lambda: stack.redis.hlen(KEYS.job_results("tables")), 90)
    async with Store(Settings(redis_url=stack.redis_url)) as store:  # never a plain hash of it
        assert stack.redis.exists(KEYS.job_costs(f"tables {store.origin_of('127.0.0.1')}"))
    for _ in range(4):  # either engine may answer
        advice = (await bo.do("advise", position=first["position"]))["advice"]
        assert advice["exact"]
        assert "exact_soon" not in advice

    game = (await play_until(players))["game"]
    path = f"/api/v1/games/{game}/review"
    reviews = await asyncio.gather(*(asyncio.to_thread(stack.get, path) for _ in range(3)))
    assert all(review.json()["exact"] for review in reviews)
    for engine in stack.all("engine"):
        children = solvers_of(engine)
        for child in children:  # one may be starting still
            await eventually(lambda child=child: child.nice() > psutil.Process().nice())
        engine.kill()
        await eventually(lambda children=children: all(map(has_ended, children)))
    assert stack.get(path).content == reviews[0].content

    entries = stack.redis.lrange(KEYS.log(game), 0, -1)
    stack.redis.rpop(KEYS.log(game))
    stack.redis.rpush(KEYS.log(game), *[entries[1]] * 4000, entries[-1])
    assert json.loads(stack.get(path).content)["code"] == "too_long"


async def test_a_dead_solver_is_replaced_and_a_stuck_one_stops_no_bot(start, connect):
    stack = start(timeouts={"bot_move": 0.2})
    ada = await connect(stack.url)
    before = await first_advice(ada)
    solvers_of(stack.all("engine")[0])[0].kill()
    assert await first_advice(ada) == before

    (stuck,) = solvers_of(stack.all("engine")[0])
    stuck.send_signal(signal.SIGSTOP)
    try:
        await ada.do("create", name="Ada", preset="marathon")
        await ada.do("add_bot", level="master")
        await ada.do("start")
        bot = next(seat for seat in ada.state["players"] if seat.get("bot"))

        def bot_has_kept(state):
            return any(
                event["type"] == "kept" and event["player"] == bot["id"] for event in ada.events
            )

        await play_until([ada], bot_has_kept)
        assert stuck.status() == psutil.STATUS_STOPPED
    finally:
        stuck.kill()


async def test_a_tables_hints_are_ready_hold_up_no_move_and_cost_no_questions(start, connect):
    stack = start(rate_limits="on", timeouts={"answer": 60})
    players = await seat_all([await connect(stack.url) for _ in range(2)], hints=True)
    mover = await start_and_throw(players)
    (solver,) = await eventually(lambda: solvers_of(stack.all("engine")[0]))

    solver.send_signal(signal.SIGSTOP)
    try:
        await mover.send(id="slow", type="advise", step=mover.state["step"])
        await mover.do(
            "roll", step=mover.state["step"], keep=mover.state["turn"]["options"][0]["keep"]
        )
    finally:
        solver.send_signal(signal.SIGCONT)
    assert (await mover.hears(lambda message: message.get("cause") == "slow"))["type"] == "advice"

    step, watchers = mover.state["step"], [await connect(stack.url) for _ in range(5)]
    for watcher in watchers:
        await watcher.do("watch", room=mover.room)
    asked = [each.do("advise", step=step) for each in watchers for _ in range(QUESTIONS.burst // 2)]
    assert len({json.dumps(each["advice"]) for each in await asyncio.gather(*asked)}) == 1


async def test_no_hint_waits_for_a_loadouts_worth(start, connect):
    stack = start()
    async with httpx.AsyncClient(trust_env=False, timeout=30) as client:

        async def worth():
            url = f"{stack.url}/api/v1/dice/worth"
            return (await client.post(url, json={"dice": ["plain"] * 6})).json()["turn"]

        assert await worth() == 564.44
        # The rest of the bench's questions start no other process.
        best = await client.post(f"{stack.url}/api/v1/dice/best", json={"owned": {"candle": 1}})
        position = {"preset": "loaded", "scores": [0, 0], "loadouts": [best.json()["dice"]] * 2}
        assert (await client.post(f"{stack.url}/api/v1/odds", json=position)).json()["win"] > 0.5
        (solver,) = solvers_of(stack.all("engine")[0])
        solver.send_signal(signal.SIGSTOP)
        try:
            slow = asyncio.create_task(worth())
            assert (await first_advice(await connect(stack.url)))["exact"]
            assert not slow.done()
        finally:
            solver.send_signal(signal.SIGCONT)
        assert await slow == 564.44


async def test_no_hint_waits_for_a_costly_tables(start, connect):
    stack = start(timeouts={"answer": 60})
    players = await seat_all(
        [await connect(stack.url) for _ in range(2)], preset="loaded", hints=True
    )
    mover = await start_and_throw(players)
    (costly,) = await eventually(lambda: solvers_of(stack.all("engine")[0]))

    costly.send_signal(signal.SIGSTOP)
    try:
        slow = asyncio.create_task(mover.do("advise", step=mover.state["step"]))
        assert (await first_advice(await connect(stack.url)))["exact"]
        assert not slow.done()
    finally:
        costly.send_signal(signal.SIGCONT)
    assert (await slow)["advice"]["moves"]


async def test_jobs_are_queued_once_capped_and_charged(server):
    store = Store(Settings(redis_url=server.url))
    await store.open()
    try:
        jobs, half = Jobs(store.home, "tables", most_bytes=250), HOURLY_ALLOWANCE // 2
        large, small, third = (Job(name, "solve", "ada", b"{}") for name in ("a", "b", "c"))
        assert await jobs.add(large, 9, half)
        assert await jobs.add(large, 9, half)
        assert await jobs.add(small, 1, half)
        assert not await jobs.add(third, 5, half)
        assert await jobs.add(third._replace(asker="bo"), 5, half)
        claimed = [await jobs.claim() for _ in range(4)]
        assert [job and job.name for job in claimed] == ["c", "a", "b", None]

        reviews, review = Jobs(store.home, "reviews"), Job("g", "review", "", b"")
        await reviews.finish(review, Result(b"estimate", awaits="a"))
        assert (await reviews.result("g")).body == b"estimate"
        for job in (large, small, third):
            await jobs.finish(job, Result(b"x" * 100))
        assert await reviews.result("g") is None
        assert [bool(await jobs.result(name)) for name in "abc"] == [False, True, True]
    finally:
        store.close()


def test_a_solver_whose_engine_dies_in_mid_answer_ends_without_a_word():
    command = [sys.executable, "-m", "farkle.solver", "0"]
    with Popen(command, stdin=PIPE, stdout=PIPE, stderr=PIPE) as solver:
        solver.stdout.close()  # an engine's pipes close one after the other
        solver.stdin.write(frame(Question("chart", b'{"preset": "duel"}')))
        solver.stdin.flush()
        assert (solver.stderr.read(), solver.wait()) == (b"", 0)
