"""Puts one question to one of the solver's processes."""

from collections.abc import Awaitable, Callable

from farkle.children.child import Child, Send
from farkle.children.fair_queue import NoAnswer, Waiter
from farkle.solver.pipe import Answer, Question, TableFound, TableWanted

FindTable = Callable[[TableWanted], Awaitable[TableFound]]
FAILED = Answer(b"The solver could not answer that. Try again in a moment.", "unavailable")


def solver_process(niceness: int, patience_s: float, idle_s: float) -> Child:
    return Child("farkle.solver", niceness, patience_s, idle_s)


async def ask_child(child: Child, question: Question, waiter: Waiter, find: FindTable) -> Answer:
    async def talk(send: Send) -> Answer:
        message: Answer | TableWanted = await send(question)
        while isinstance(message, TableWanted):
            message = await send(await find(message))
        return message

    try:
        return await child.ask(waiter, talk)
    except NoAnswer:
        return FAILED
