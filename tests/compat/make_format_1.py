"""Makes the samples by running the released version, commit 6721d72. They are never made anew.

Copy this folder, less its samples, to tests/ in a checkout of that commit, and there run
`python -m tests.compat.make_format_1`.
"""

import asyncio
import itertools
import json
import shutil
import signal
import tempfile
from pathlib import Path
from typing import get_args

from farkle.protocol.events import TableEvent
from farkle.protocol.messages import SERVER_MESSAGE
from farkle.rules.events import GameEvent
from tests.compat.library import describe, public_modules
from tests.compat.traffic import FORMAT_1, Talk
from tests.support.hosting import Up, farkle
from tests.support.player import Player, next_move, play_until

CENTURY = 100 * 365 * 24 * 3600
FOR_EVER = {f"FARKLE_{name}_TTL": CENTURY for name in ("GAME", "LOBBY", "RECORD")}
_ids = (f"c{number}" for number in itertools.count())


async def open_socket(url, hello):
    return await Player.open(url)


async def say(talk, who, type, **fields):
    own_id = {} if type == "hello" else {"id": next(_ids)}
    return await talk.send(who, {**own_id, "type": type, **fields})


async def lobby(talk):
    """Every command that throws no dice, the commonest refusals, and the HTTP routes."""
    ids = {who: (await say(talk, who, "hello"))["player"] for who in ("ada", "bo", "cy", "di")}
    options = {"preset": "rush", "rules": {"target": 3000, "seats": 4}, "listed": True}
    await say(talk, "ada", "create", name=" ")
    room = (await say(talk, "ada", "create", name="Ada", hints=True, **options))["room"]
    await say(talk, "ada", "start")
    await say(talk, "bo", "join", room="AAAAAA", name="Bo")
    await say(talk, "bo", "join", room=room, name="Bo", entropy="bo")
    await say(talk, "cy", "watch", room=room, name="Cy")
    await say(talk, "bo", "start")
    await say(talk, "bo", "add_seat", name="Bo")
    bot = (await say(talk, "ada", "add_bot", level="novice"))["events"][0]["player"]
    await say(talk, "di", "join", room=room, name="Di")
    talk.fetch("/api/v1/tables")
    await say(talk, "ada", "remove", seat=bot)
    await say(talk, "di", "watch", room=room, name="Di")
    await say(talk, "ada", "remove", seat=ids["di"])
    await say(talk, "ada", "draw_chair", player=ids["cy"], when="now")
    await say(talk, "ada", "configure", rules={"target": 1})
    await say(talk, "ada", "configure", preset="sprint", hints=False, listed=False)
    await say(talk, "cy", "stir", entropy="cy")
    await say(talk, "cy", "chat", text="  Good   luck ")
    await say(talk, "bo", "toast", cheer="cheers")
    await say(talk, "ada", "start")
    await say(talk, "ada", "roll", step=99)
    await say(talk, "ada", "skip")
    await say(talk, "ada", "pause", paused=True)
    await say(talk, "bo", "sync")
    await say(talk, "ada", "leave")
    await say(talk, "di", "hello")
    await say(talk, "di", "quick_play", name="Di")
    await say(talk, "di", "configure", rules={"dice": 3})
    position = {"preset": "sprint", "scores": [0, 500], "dice": [1, 1, 5, 2, 3, 3]}
    await say(talk, "di", "advise", position=position)
    talk.fetch("/api/v1/odds", position)
    for path in ("info", "presets/classic", "presets/high_roll", "presets/poker", "games/none"):
        talk.fetch(f"/api/v1/{path}")
    for path in ("/api/player-count", "/healthz", "/readyz"):
        talk.fetch(path)


async def start_game(url, **create):
    ada, bo = [await Player.connect(url) for _ in range(2)]
    await ada.do("create", name="Ada", **create)
    await bo.do("join", room=ada.room, name="Bo", entropy="bo")
    await ada.do("start")
    return ada, bo


async def finish_saved_game(talk, tokens, finished):
    """The seed is in the saved data, so every later version must throw these very dice."""
    for who, token in tokens.items():
        await say(talk, who, "hello", token=token)
    people = {person.id: who for who, person in talk.people.items()}
    while (state := await talk.state())["phase"] != "finished":
        await say(talk, people[state["waiting_for"][0]], **next_move(state))
    for game in (state["game"], finished):
        talk.fetch(f"/api/v1/games/{game}")
    talk.fetch(f"/api/v1/games/{finished}/review")


def write(name, value):
    lines = value.items() if isinstance(value, dict) else None
    if lines is None:  # an entry to a line, so that a failure's exchange is easy to find
        text = "[\n" + ",\n".join(map(json.dumps, value)) + "\n]"
    else:
        text = "{\n" + ",\n".join(f"{json.dumps(k)}: {json.dumps(v)}" for k, v in lines) + "\n}"
    (FORMAT_1 / name).write_text(text + "\n")


async def main(folder):
    FORMAT_1.mkdir()
    names = {module: describe(module) for module in public_modules()}
    write("library.json", {f"{m}:{n}": p for m, each in names.items() for n, p in each.items()})
    events = (*get_args(GameEvent), *get_args(TableEvent))
    write("events.json", [event.__dataclass_fields__["type"].default for event in events])
    write("messages.json", SERVER_MESSAGE.json_schema()["$defs"])

    with Up(folder / "lobby") as up:
        await lobby(talk := Talk(up.url, open_socket))
        write("lobby.json", talk.exchanges)
        records = []
        for preset in ("sprint", "five_dice", "classic", "zilch"):
            players = await start_game(up.url, preset=preset, rules={"target": 2000})
            game = (await play_until(players))["game"]
            records.append(up.get(f"/api/v1/games/{game}").json())
        write("records.json", records)
        up.stop(signal.SIGTERM)

    data = folder / "data"
    with Up(data, FARKLE_DAILY_BACKUPS="off", **FOR_EVER) as up:
        ada, bo = players = await start_game(up.url, preset="rush")
        finished = (await play_until(players))["game"]
        await ada.do("start")
        await play_until(
            players, lambda now: now["turn"]["options"] and all(p["score"] for p in now["players"])
        )
        up.stop(signal.SIGTERM)
    shutil.copytree(data, FORMAT_1 / "data", ignore=shutil.ignore_patterns("*.log", "*.lock"))
    assert farkle("backup", FORMAT_1 / "game.backup", "--data", data).returncode == 0

    with Up(data, FARKLE_AWAY_SECONDS=CENTURY) as up:
        talk = Talk(up.url, open_socket)
        await finish_saved_game(talk, {"ada": ada.token, "bo": bo.token}, finished)
        write("saved-game.json", talk.exchanges)
        up.stop(signal.SIGTERM)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        asyncio.run(main(Path(temporary)))
