"""A game played on the real services can be checked and reviewed from its link."""

import asyncio
import subprocess
import sys

import httpx

from tests.support.player import play_until


async def test_a_game_against_the_master_verifies_and_is_graded(stack, connect):
    ada = await connect(stack.url)
    await ada.do("create", name="Ada", preset="rush")
    await ada.do("add_bot", level="master")
    shown = ada.state["seed_hash"]
    await ada.do("start", entropy="from my own device")
    game = (await play_until([ada]))["game"]

    command = [sys.executable, "-m", "farkle_cli", "verify", f"{stack.url}/g/{game}"]
    checked = await asyncio.to_thread(subprocess.run, command, capture_output=True, text=True)
    assert checked.returncode == 0, checked.stderr
    assert shown in checked.stdout
    assert "Ada: from my own device" in checked.stdout

    async with httpx.AsyncClient(trust_env=False, timeout=30) as http:
        review = (await http.get(f"{stack.url}/api/v1/games/{game}/review")).json()
    assert review["exact"]
    assert "fault" not in review
    assert [player["play"] for player in review["players"] if player["seat"] != ada.id] == [0]
