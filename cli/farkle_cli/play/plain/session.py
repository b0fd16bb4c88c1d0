"""Tells the news and obeys orders, side by side."""

import asyncio
import io
import sys
from collections.abc import Awaitable
from contextlib import suppress
from dataclasses import replace
from getpass import getpass

from farkle.client import ClientError, News, Offline, Online, Refused, TableLost
from farkle.protocol.messages import Update
from farkle.rules import Refusal
from farkle.text import tidy
from farkle_cli.play.games import view_of
from farkle_cli.play.orders import Orders, split_order
from farkle_cli.play.orders.base import WouldEnd
from farkle_cli.play.plain.questions import is_up_to_me, question
from farkle_cli.play.plain.reading import typed_lines
from farkle_cli.play.view import View
from farkle_cli.play.visit import Visit, may_only_watch
from farkle_cli.play.words.narration import arrangements, narrate, scores, seat_questions
from farkle_cli.play.words.wagers import called_off

MOVES = ("roll", "bank", "take", "charm", "forgo")
ENTRIES = ("score", "farkle", "threw", "keep")
OWN_HELP = [
    "look: say again what the table is waiting for.",
    "wait: read no more orders until the table waits for you or the game is over.",
    "leave: give up your seat.",
    "quit: stop for now, and keep your seat.",
]


async def run(visit: Visit) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    async with visit:
        if visit.client.room is None:
            await enter(visit)
        await Plain(visit).play()


async def enter(visit: Visit) -> None:
    plan, name, may_ask = visit.plan, visit.name, sys.stdin.isatty()
    if not name and not plan.watch:
        if not may_ask:
            raise Refusal("Give your name with --name.")
        name = await anext(typed_lines(prompt="Your name: "), "")
    try:
        await visit.enter(plan, name)
    except Refused as refusal:
        if refusal.code == "wrong_passphrase" and may_ask:
            visit.passphrase = getpass("This server's passphrase: ")
        elif plan.room and may_only_watch(refusal):
            say(str(refusal), "You are watching.")
            plan = replace(plan, watch=True)
        else:
            raise
        await visit.enter(plan, name)


def say(*lines: str) -> None:
    for line in filter(None, map(tidy, lines)):
        print(line, flush=True)


class Plain:
    def __init__(self, visit: Visit) -> None:
        self.visit, self.client = visit, visit.client
        self.scripted = not sys.stdin.isatty()
        self.asked: object = None
        self.asked_of_seats: list[str] = []
        self.offline = False
        self.arranged = arrangements(self.orders.view)
        self.wager = self.client.state.wager
        self.unconfirmed: WouldEnd | None = None
        self.hints: set[asyncio.Task[None]] = set()

    @property
    def orders(self) -> Orders:
        return Orders(self.visit)

    async def play(self) -> None:
        view = self.orders.view
        say(self.visit.warning, f"Table {self.client.room}: {view.title}.")
        say(*self.arranged, *await self.orders.link(""))
        if view.is_slow:
            await self.attempt(self.obey("missed", "missed"))
        say(*scores(view), "Type help for the orders.")

        tasks = [asyncio.create_task(self.listen()), asyncio.create_task(self.obey_all())]
        try:
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            for error in [task.exception() for task in done]:
                if error:
                    raise error
        finally:
            for task in (*tasks, *self.hints):
                task.cancel()

    async def listen(self) -> None:
        async for news in self.client.news():
            self.tell(news)

    def tell(self, news: News) -> None:
        match news:
            case Update():
                view = view_of(news.state, self.client.player)
                say(*(narrate(event, view) for event in news.events))
                say(called_off(self.wager, news.state.wager))
                self.wager = news.state.wager
                if self.client.room and news.state is self.client.state:
                    self.ask(view)
            case Offline():
                self.offline = True
                say("The connection is lost. Reconnecting.")
            case Online() if self.offline:
                self.offline, self.asked = False, None
                say("Connected again.")
            case TableLost():
                raise news

    def ask(self, view: View) -> None:
        """Says each question once, so that chat and comings and goings don't repeat it."""
        say(*(line for line in arrangements(view) if line not in self.arranged))
        self.arranged = arrangements(view)
        lines, countdown = question(view), view.countdown
        if countdown and (countdown.reason == "away" or view.mover):
            seconds = round((countdown.until - countdown.since) / 1000)
            lines.append(
                f"The house will play for {view.name(countdown.seat)} in {seconds} seconds."
            )
        finished = view.state.phase == "finished"
        asked = (
            (view.state.step, view.is_host)
            if finished
            else ((view.mover or view.scoring_for) and view.state.step, lines)
        )
        if asked != self.asked:
            self.asked = asked
            say(*lines)
        say(*(line for line in seat_questions(view) if line not in self.asked_of_seats))
        self.asked_of_seats = seat_questions(view)

    async def obey_all(self) -> None:
        async for line in typed_lines():
            word, _ = split_order(line)
            if word == "quit":
                return
            if word == "leave":
                await self.client.leave()
                say("You have left the table.")
                return
            if word == "hint":
                await self.ask_for_hint()
            elif line.strip():
                await self.attempt(self.obey(word, line))
        await asyncio.gather(*self.hints)
        if not (self.orders.view.my_seats or self.orders.view.is_host):
            await self.client.until(lambda state: state.phase == "finished")
        await asyncio.sleep(0)  # lets `listen` tell the last news

    async def ask_for_hint(self) -> None:
        """It is told when it comes, so that the next move need not wait for it."""

        async def tell() -> None:
            with suppress(TableLost):  # `listen` hears of that too
                await self.attempt(self.obey("hint", "hint"))

        self.hints.add(task := asyncio.create_task(tell()))
        task.add_done_callback(self.hints.discard)
        await asyncio.sleep(0)  # the question goes out before the next order does

    async def attempt(self, work: Awaitable[None]) -> None:
        try:
            await work
        except TableLost:
            raise
        except WouldEnd as question:
            self.unconfirmed = question
            say(f"{question} Type yes or no.")
        except (Refusal, ClientError) as refusal:
            say(f"Refused: {refusal}")

    async def obey(self, word: str, line: str) -> None:
        if word in ("yes", "y", "no", "n"):
            await self.answer(word.startswith("y"))
            return
        # A script can't know when its turn has come, so its moves wait for it.
        if word == "wait" or (self.scripted and word in (*MOVES, *ENTRIES)):
            await self.client.until(lambda _: self.may_go_on(word))
        if word == "look":
            say(*question(self.orders.view), *seat_questions(self.orders.view))
        elif word != "wait":
            say(*await self.orders.obey(line), *(OWN_HELP if word == "help" else ()))

    def may_go_on(self, word: str) -> bool:
        view = self.orders.view
        return is_up_to_me(view) or bool(view.scoring_for and word != "roll")

    async def answer(self, agreed: bool) -> None:
        asked, self.unconfirmed = self.unconfirmed, None
        if not asked:
            raise Refusal("Nothing is waiting for a yes or no.")
        if agreed:
            await asked.go_on()
        else:
            say("It is not entered.")
