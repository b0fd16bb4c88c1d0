"""Quick questions for the solver; `jobs` has the slow. A lost one is asked again."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from typing import Literal

from farkle.children.fair_queue import Waiter
from farkle.clock import entry_age_ms
from farkle.solver.pipe import Answer
from farkle.store.data.entries import ANSWER, Reply
from farkle.store.redis.connection import Command
from farkle.store.redis.errors import NoGroup, Unavailable
from farkle.store.redis.groups import create_group, entries_in, read_new
from farkle.store.redis.link import RETRY_S
from farkle.store.shard import Shard
from farkle.timeouts import in_ms

Topic = Literal[
    "advice", "table_advice", "puzzle", "best_play", "worth", "best_dice", "dice_advice"
]
ABOUT_DICE: tuple[Topic, ...] = ("worth", "best_dice", "dice_advice")
"""The bench and the picker ask these in a row, and one process does their groundwork once."""
Answerer = Callable[[str, bytes, Waiter, str], Awaitable[Answer]]
"""Given a topic, a question, its waiter and asker, gives the answer."""

_MOST_WAITING = 200


def add_question(
    home: Shard, ticket: str, topic: Topic, question: bytes, waiter: Waiter, asker: str
) -> Command:
    patience_ms = in_ms(waiter.deadline - time.monotonic())
    fields = ("ticket", ticket, "topic", topic, "question", question, "asker", asker)
    waiting = ("origin", waiter.origin, "table", waiter.table, "patience", patience_ms)
    stream = home.keys.worth_questions if topic in ABOUT_DICE else home.keys.questions
    return ("XADD", stream, "MAXLEN", _MOST_WAITING, "*", *fields, *waiting)


async def answer_questions(home: Shard, stream: str, consumer: str, answer: Answerer) -> None:
    """Takes each question as it comes, so that `answer` can choose whose to work on first."""
    link = home.new_link()
    try:
        async with asyncio.TaskGroup() as answering:
            while True:
                try:
                    read = await link.call(*read_new(stream, consumer, 1, "NOACK"))
                    for entry, fields in entries_in(read):
                        await link.call("XDEL", stream, entry)
                        answering.create_task(_reply(home, answer, entry, fields))
                except Unavailable as error:
                    if isinstance(error, NoGroup):
                        await create_group(link, stream)
                    await asyncio.sleep(RETRY_S)
    finally:
        link.close()


async def _reply(home: Shard, answer: Answerer, entry: bytes, fields: list[bytes]) -> None:
    asked = {
        name.decode(): value.decode() for name, value in zip(fields[::2], fields[1::2], strict=True)
    }
    left_ms = int(asked.get("patience", 0)) - entry_age_ms(entry)
    if left_ms <= 0:
        return
    waiter = Waiter(asked["origin"], asked["table"], time.monotonic() + left_ms / 1000)
    said = await answer(asked["topic"], asked["question"].encode(), waiter, asked["asker"])
    reply = Reply(asked["ticket"], said.refusal or ANSWER, said.body.decode())
    home.link.try_to("SPUBLISH", home.keys.replies(reply.ticket), reply.encode())
