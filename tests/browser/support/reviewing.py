"""Real games for the coach and the review to look at, played at the speed of the wire."""

import httpx
from playwright.async_api import Page, expect

from farkle.players.grades import FEWEST_DECISIONS
from tests.browser.support.steps import button, open_table, room_of, start
from tests.support.player import Player, in_step, play_until, to_move

A_REAL_MISTAKE = 0.006


async def odds(stack, **position):
    async with httpx.AsyncClient(trust_env=False, timeout=30) as client:
        answer = await client.post(f"{stack.url}/api/v1/odds", json=position)
    return answer.raise_for_status().json()


async def odds_at(stack, state):
    """For a table where nobody is out."""
    ids = [seat["id"] for seat in state["players"]]
    mover = ids.index(state["waiting_for"][0])
    seats = state["players"][mover:] + state["players"][:mover]
    turn = {name: state["turn"][name] for name in ("points", "dice") if state["turn"][name]}
    return await odds(stack, preset=state["preset"], scores=[s["score"] for s in seats], **turn)


async def second_socket(stack, page: Page) -> Player:
    """The page's own player, as in another tab. The caller closes it."""
    token = await page.evaluate("JSON.parse(localStorage['farkle.token'])")
    return await Player.connect(stack.url, token=token, room=room_of(page))


async def play_safe(player: Player):
    """Banks the least that it can, so that the game is in no hurry to end."""
    state = player.state
    if not state["turn"]["options"]:
        return await player.move()
    least = min(state["turn"]["options"], key=lambda option: option["points"])
    return await player.do("bank", keep=least["keep"], step=state["step"])


async def blunder_twice(stack, ada: Player, company: list[Player]):
    """She goes on choosing the worst move until she has decided enough to be graded."""
    made = decided = 0
    while made < 2 or decided < FEWEST_DECISIONS:
        state = await in_step([ada, *company])
        player = to_move([ada, *company], state)
        if player is not ada or not state["turn"]["options"]:
            await play_safe(player)
            continue
        best, *_, worst = (await odds_at(stack, state))["moves"]
        decided += 1
        made += best["win"] - worst["win"] > A_REAL_MISTAKE
        await ada.do(worst["then"], keep=worst["keep"], step=state["step"])


async def finished_game(stack, visit, raw, rivals=("Bo",), **options) -> tuple[Page, str]:
    """Ada's page at the end of a game of Rush in which she made mistakes, and the game's id."""
    page = await open_table(visit, path="/?preset=rush", **options)
    company = [await raw("join", room=room_of(page), name=name) for name in rivals]
    await start(page)
    ada = await second_socket(stack, page)
    await blunder_twice(stack, ada, company)
    state = await play_until([ada, *company])
    await ada.close()
    await expect(button(page, "Play Again")).to_be_visible()
    return page, state["game"]


def as_shown(chance: float, digits=1) -> str:
    """The page never rounds a mere chance to a certainty."""
    least = 10 ** -(digits + 2)
    return f"{min(max(chance, least), 1 - least) if 0 < chance < 1 else chance:.{digits}%}"
