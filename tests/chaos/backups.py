"""Backups that are made while an evening goes on, and what each holds once it is restored."""

import asyncio
import contextlib
import json
from collections import Counter

from farkle.rules import Refusal
from farkle.store import Unavailable
from farkle.store.backup.checking import checked
from farkle.store.backup.dumping import dump
from farkle.store.backup.loading import put_in_place
from farkle.store.clubs.links import tag_behind
from farkle.store.clubs.stored import StoredClub
from farkle.store.data.keys import noun_of
from farkle.store.players.stored import load_profile
from farkle.store.rooms.records import read_record
from tests.support.waiting import eventually


async def slow_backup(store, evening):
    """It dawdles, so that games end between reading the clubs, the records and the profiles."""
    items, stops = [], {"club", "log", "player"}
    async with contextlib.aclosing(dump(store)) as saved:
        async for item in saved:
            items.append(item)
            if noun_of(item.key) in stops:
                stops.remove(noun_of(item.key))
                await games_end(evening, 2)
    return items


async def games_end(evening, count):
    enough = evening.tally["games"] + count
    await eventually(lambda: evening.tally["games"] >= enough, 90)


async def backup_despite_faults(store, evening):
    while True:
        with contextlib.suppress(Unavailable):
            return await slow_backup(store, evening)


async def disagreements(spare, items, evening):
    """Restores into `spare`, where only a lobby runs. Each of the evening's games must then be
    counted by its players and its club if it had ended, and by nobody if it had not."""
    await put_in_place(spare, checked(items), present=None)
    for shard in spare.shards:
        while await shard.link.call("EXISTS", shard.keys.outbox) or await shard.backlog("lobby"):
            await asyncio.sleep(0.1)
    games, ended, found = Counter(), set(), []
    for game, text in evening._records.items():
        with contextlib.suppress(Refusal):
            await read_record(spare, game)
            ended.add(game)
        for seat in json.loads(text)["players"]:
            if "bot" not in seat:
                games[seat["id"]] += game in ended
    assert ended
    assert len(ended) < len(evening._records)
    for player, due in games.items():
        stored = await load_profile(spare, player)
        if (counted := stored.profile.games if stored else 0) != due:
            found.append(f"{player}'s profile counts {counted}, not {due}")
    for club in evening.clubs:
        if not club.at_table and (tag := await tag_behind(spare, club.link)):
            due = sum(record["game"] in ended for record in club.records)
            if (counted := (await StoredClub(spare, tag).read()).games) != due:
                found.append(f"a club counts {counted}, not {due}")
    return found
