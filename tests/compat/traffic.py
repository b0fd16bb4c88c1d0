"""Traffic with a server: written down from the released one, and replayed against today's.

An exchange has what was `sent` and its `answer`, with `who` for a socket or `path` for HTTP.
"""

import json
from functools import cache
from pathlib import Path

from tests.support.player import in_step
from tests.support.stack import HTTP

SAMPLES = Path(__file__).with_name("samples")
FORMAT_1, FORMAT_2 = SAMPLES / "format-1", SAMPLES / "format-2"
RANDOM = {"player", "id", "token", "room", "game", "seed_hash"}
"""These differ from run to run, but each released value must stand for one value of today's."""
ANY_VALUE = {"now", "since", "until", "ended", "seq", "message", "version", "build"}
"""Times, counters and prose, of which only the type is promised."""


@cache
def sample(name, folder=FORMAT_1):
    return json.loads((folder / name).read_text("utf-8"))


class Talk:
    """Several people's sockets to one server."""

    def __init__(self, url, connect):
        self.url, self.connect = url, connect
        self.people, self.exchanges = {}, []

    async def send(self, who, frame):
        if frame["type"] == "hello":
            person = self.people[who] = await self.connect(self.url, hello=False)
            await person.hello(**{key: value for key, value in frame.items() if key != "type"})
            answer = person.welcome
        else:
            answer = await self.people[who].ask(**frame)
        self.exchanges.append({"who": who, "sent": frame, "answer": answer})
        return answer

    def fetch(self, path, body=None):
        reply = HTTP.request("POST" if body else "GET", self.url + path, json=body)
        answer = {"status": reply.status_code, "body": reply.json()}
        self.exchanges.append({"path": path, "sent": body, "answer": answer})
        return answer

    async def state(self):
        return await in_step(list(self.people.values()))


async def replay(exchanges, url, connect):
    """Fails unless every field of every released answer is in today's, with the same value."""
    talk, today_for = Talk(url, connect), {}
    for number, exchange in enumerate(exchanges):
        sent = _renamed(exchange["sent"], today_for)
        if path := exchange.get("path"):
            answer = talk.fetch("/".join(_renamed(path.split("/"), today_for)), sent)
        else:
            answer = await talk.send(exchange["who"], sent)
        compare(exchange["answer"], answer, today_for, f"exchange {number}, {path or sent}: ")


def compare(released, today, today_for, where, key=None):
    assert type(today) is type(released), f"{where} was {released!r}, and is {today!r}"
    if isinstance(released, dict):
        for name, value in released.items():
            assert name in today, f"{where}.{name} is gone"
            compare(value, today[name], today_for, f"{where}.{name}", name)
    elif isinstance(released, list):
        if key == "events":  # clients skip the types that they don't know
            today = [event for event in today if event["type"] in sample("events.json")]
        assert len(today) == len(released), f"{where} was {released}, and is {today}"
        for place, (old, new) in enumerate(zip(released, today, strict=True)):
            compare(old, new, today_for, f"{where}[{place}]")
    elif key not in ANY_VALUE:
        if key in RANDOM and today not in today_for.values():
            today_for.setdefault(released, today)
        assert today == today_for.get(released, released), f"{where} was {released!r}: {today!r}"


def _renamed(value, today_for):
    if isinstance(value, dict):
        return {key: _renamed(each, today_for) for key, each in value.items()}
    if isinstance(value, list):
        return [_renamed(each, today_for) for each in value]
    return today_for.get(value, value)
