"""Work that a request can make slow is done beside the gateway, and holds up no move."""

import asyncio
import signal

import httpx
import psutil

from farkle_gateway.limits import OWN_LINES
from tests.support.player import play_until, seat_all

LINES = {"preset": "sprint", "rules": {"lines": "35=150"}}


async def test_a_game_is_played_while_slow_work_stands_still(start, connect):
    stack = start(rate_limits="on", timeouts={"answer": 60, "question": 60})
    gateway = psutil.Process(stack.all("gateway")[0].process.pid)
    async with httpx.AsyncClient(base_url=stack.url, trust_env=False, timeout=60) as client:

        async def rules(question):
            return (await client.post("/api/v1/rules", json=question)).json()

        assert "35" not in (await rules({"preset": "sprint"}))["keeps"]
        assert not gateway.children()
        bad = await rules({"preset": "sprint", "rules": {"lines": "35=7"}})
        assert (bad["code"], bad["why"]["reason"]) == ("bad_rules", "line_worth")

        (errands,) = gateway.children()
        errands.send_signal(signal.SIGSTOP)
        try:
            slow = asyncio.create_task(rules(LINES))
            players = [await connect(stack.url) for _ in range(2)]
            await seat_all(players, rules={"target": 20_000})  # no lucky throw ends it early
            bearer = {"Authorization": f"Bearer {players[0].token}"}
            saving = asyncio.create_task(
                client.patch("/api/v1/me", json={"rules": LINES}, headers=bearer)
            )
            await players[0].do("start")
            await play_until(players, lambda state: state["step"] > 10)
            assert not slow.done()
            assert not saving.done()
        finally:
            errands.kill()
        assert (await slow)["keeps"]["35"] == 150
        assert (await saving).status_code == 200

    # Over several sockets, since each has a rate of its own.
    hosts = [await connect(stack.url) for _ in range(4)]
    for host in hosts:
        await host.do("create", name="Ada")
    answers = [
        await host.ask("configure", **LINES) for host in hosts for _ in range(OWN_LINES.burst // 2)
    ]
    assert answers[0]["type"] == "update"
    assert any("scoring lines" in answer.get("message", "") for answer in answers)
