"""Quick questions for the solver; `jobs` has the slow. A lost one is asked again."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Literal

from farkle.clock import entry_age_ms
from farkle.store.data.entries import ANSWER, Reply
from farkle.store.redis.connection import Command
from farkle.store.redis.errors import NoGroup, Unavailable
from farkle.store.redis.groups import create_group, entries_in, read_new
from farkle.store.redis.link import RETRY_S
from farkle.store.shard import Shard
from farkle.timeouts import TIMEOUTS, in_ms

Topic = Literal["advice", "table_advice", "puzzle", "best_play", "worth"]
Answerer = Callable[[str, bytes, str], Awaitable[tuple[bytes, str | None]]]
"""Given a topic, a question and its asker, gives an answer, or a refusal's sentence and code."""

_MOST_WAITING = 200


def add_question(home: Shard, ticket: str, topic: Topic, question: bytes, asker: str) -> Command:
    fields = ("ticket", ticket, "topic", topic, "question", question, "asker", asker)
    stream = home.keys.worth_questions if topic == "worth" else home.keys.questions
    return ("XADD", stream, "MAXLEN", _MOST_WAITING, "*", *fields)


async def answer_questions(home: Shard, stream: str, consumer: str, answer: Answerer) -> None:
    link = home.new_link()
    try:
        while True:
            try:
                for entry, fields in entries_in(
                    await link.call(*read_new(stream, consumer, 1, "NOACK"))
                ):
                    await link.call("XDEL", stream, entry)
                    if entry_age_ms(entry) < in_ms(TIMEOUTS.question):
                        reply = await _reply(answer, *fields[1::2])
                        await link.call("SPUBLISH", home.keys.replies(reply.ticket), reply.encode())
            except Unavailable as error:
                if isinstance(error, NoGroup):
                    await create_group(link, stream)
                await asyncio.sleep(RETRY_S)
    finally:
        link.close()


async def _reply(
    answer: Answerer, ticket: bytes, topic: bytes, question: bytes, asker: bytes = b""
) -> Reply:
    text, refusal = await answer(topic.decode(), question, asker.decode())
    return Reply(ticket.decode(), refusal or ANSWER, text.decode())
