"""Joins a table and plays one game of Farkle: python bot.py LINK"""

import asyncio
import sys

from farkle.client import Client


async def play(link: str) -> None:
    async with Client(link) as client:
        await client.join("Tin Tom")
        async for turn in client.turns():
            best = max(turn.options, key=lambda option: option.points, default=None)
            if best is None:
                await client.roll()
            elif turn.points + best.points >= 300 and best.can_bank is not False:
                await client.bank(best.keep)
            else:
                await client.roll(best.keep)
        print("I won!" if client.player in client.state.winners else "Well played.")


asyncio.run(play(sys.argv[1]))
