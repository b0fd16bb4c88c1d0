"""Reads one socket's frames and hands each on.

One command is in flight, which keeps the order. Questions change nothing and may be slow, so they
are answered beside the commands: a coach who is thinking never holds up a move.
"""

import asyncio
import logging
import time
from collections.abc import Mapping

from farkle.clock import calendar_ms
from farkle.protocol import commands as c
from farkle.protocol.clubs import ClubCommand
from farkle.protocol.encoding import encode
from farkle.protocol.internal import AddedMove
from farkle.protocol.messages import Beat
from farkle.rules import Refusal
from farkle.timeouts import TIMEOUTS
from farkle_gateway import limits, metrics, solver
from farkle_gateway.clubs.commands import run_club_command
from farkle_gateway.clubs.tables import route_new_seat
from farkle_gateway.guards import check_hosting
from farkle_gateway.hub import Hub
from farkle_gateway.parsing import parse, readable_id
from farkle_gateway.road.wagers import send_wager
from farkle_gateway.sockets.v1.entrances import enter_table
from farkle_gateway.sockets.v1.hello import return_to, welcome
from farkle_gateway.sockets.v1.output import SocketOutput
from farkle_gateway.sockets.v1.player import Player
from farkle_gateway.sockets.wire import REFUSED, TRY_LATER, Wire
from farkle_gateway.storage_quota import allow_club_game

log = logging.getLogger(__name__)

_FLOOD = 1000
"""A socket that is refused for its rate this many times in a row is closed."""
_MOST_QUESTIONS = 4
"""A socket with this many unanswered is not read until one of them is answered."""
_ANSWERED = metrics.COMMANDS.labels("ok")


def _count_answer(arrived: float) -> None:
    _ANSWERED.inc()
    metrics.LATENCY.observe(time.monotonic() - arrived)


class Session:
    def __init__(self, hub: Hub, wire: Wire, address: str, cookies: Mapping[str, str]) -> None:
        self._hub = hub
        self._wire = wire
        self._address = address
        self._cookies = cookies
        self._output = SocketOutput(wire)
        self._player: Player | None = None
        self._frames = limits.Bucket(limits.FRAMES)
        self._too_fast = 0
        self._questions: set[asyncio.Task[None]] = set()

    async def run(self) -> None:
        hello_timer = asyncio.get_running_loop().call_later(TIMEOUTS.hello, self._no_hello)
        heartbeat_group = self._hub.heartbeats.add(self)
        try:
            while received := await self._wire.next():
                data, arrived = received
                try:
                    self._check_rate()
                    await self._handle(parse(data), arrived)
                except Refusal as refusal:
                    self._refuse(readable_id(data), refusal)
        finally:
            hello_timer.cancel()
            heartbeat_group.discard(self)
            if self._player:
                self._hub.sockets.remove(self._player.identity.digest, self._wire)
                self._player.attachment.detach()
                self._player.stop_following()
            await asyncio.gather(*self._questions)

    def beat(self) -> None:
        if self._player:
            feed = self._player.attachment.feed
            self._output.send(encode(Beat(now=calendar_ms(), seq=feed.seq if feed else None)))

    async def _handle(self, frame: c.ClientFrame | AddedMove, arrived: float) -> None:
        # By `type`: isinstance on pydantic's classes costs as much as parsing the frame.
        player, deadline = self._player, arrived + TIMEOUTS.answer
        if frame.type == "hello":
            await self._hello(frame, deadline)
        elif player is None:
            raise Refusal('Say {"type":"hello"} first.', "bad_message")
        elif frame.type == "lift":
            player.lift(frame)
        elif frame.type == "ping":
            self.beat()
        elif frame.type == "advise" or frame.type == "recall":
            self._questions.add(asyncio.create_task(self._answer(player, frame, arrived)))
            await self._forget_answered()
        else:
            if frame.type == "roll" or frame.type == "bank" or frame.type == "added_move":
                await player.send(frame, deadline)  # the commonest frames take a short cut
            else:
                await self._command(player, frame, deadline)
            _count_answer(arrived)

    async def _answer(self, player: Player, question: c.Advise | c.Recall, arrived: float) -> None:
        hub, address, deadline = self._hub, self._address, arrived + TIMEOUTS.answer
        try:
            if question.type == "recall" and question.chat:
                await player.recall_chat(question, deadline)
            elif question.type == "recall":
                await player.recall(question, deadline)
            else:
                self._output.send(
                    await solver.advised(hub, address, player.feed, question, deadline)
                )
            _count_answer(arrived)
        except Refusal as refusal:
            self._refuse(question.id, refusal)

    async def _forget_answered(self) -> None:
        """Also lets the newest question begin, so that it is about the table as it is now."""
        patience = None if len(self._questions) >= _MOST_QUESTIONS else 0
        answered, self._questions = await asyncio.wait(
            self._questions, timeout=patience, return_when=asyncio.FIRST_COMPLETED
        )
        for task in answered:
            task.result()  # a fault ends the socket, as it does in a command

    async def _hello(self, hello: c.Hello, deadline: float) -> None:
        if self._player:
            raise Refusal("This socket has already said hello.", "bad_message")
        try:
            self._player, home = await welcome(
                self._hub, self._output, self._address, self._cookies, hello, deadline
            )
            self._hub.sockets.add(self._player.identity.digest, self._wire)
            if home:
                await return_to(self._player, home, deadline)
        except Refusal as refusal:
            self._refuse(None, refusal)
            self._wire.hang_up(TRY_LATER)

    async def _command(
        self,
        player: Player,
        command: c.Entrance | c.TableCommand | c.Sync | ClubCommand,
        deadline: float,
    ) -> None:
        match command:
            case c.Create() | c.Join() | c.Watch() | c.QuickPlay():
                await enter_table(player, command, deadline)
            case c.Leave():
                await player.leave(command, deadline)
            case c.Sync():
                await player.show_present(player.feed().code, command.id, deadline)
            case c.Chat() | c.Toast():
                self._hub.limits.spend(limits.CHAT, player.id)
                await player.send(command, deadline)
            case c.Start() if (state := player.feed().state()) and state.club_tag:
                await allow_club_game(self._hub, self._address, deadline)
                await player.send(command, deadline)
            case c.SetWager():
                await send_wager(player, command, deadline)
            case c.AddSeat():
                check_hosting(self._hub, player.feed(), command)
                await player.send_routed(route_new_seat(player, command), command.id, deadline)
            case _ if isinstance(command, ClubCommand):
                await run_club_command(player, command, deadline)
            case _:
                check_hosting(self._hub, player.feed(), command)
                await player.send(command, deadline)

    def _check_rate(self) -> None:
        if self._hub.limits.on:
            self._too_fast += 1
            if self._too_fast > _FLOOD:
                self._wire.hang_up(REFUSED, "Too many messages.")
            self._frames.spend()
            self._too_fast = 0

    def _refuse(self, cause: str | None, refusal: Refusal) -> None:
        metrics.COMMANDS.labels(refusal.code).inc()
        player = self._player.id if self._player else ""
        log.debug("refused", extra={"player": player, "id": cause, "outcome": refusal.code})
        self._output.refuse(cause, refusal)

    def _no_hello(self) -> None:
        if self._player is None:
            late = Refusal(f"No hello came within {TIMEOUTS.hello:g} s.", "bad_message")
            self._output.refuse(None, late)
            self._wire.hang_up(REFUSED)
