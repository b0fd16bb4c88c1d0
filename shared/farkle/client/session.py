"""Reconnecting and resending, with no socket and no clock.

Tell a `Session` what happened; it returns the news, and `outgoing` says what to send.
"""

import secrets
from collections import deque
from dataclasses import dataclass

from farkle.client.errors import TableLost
from farkle.client.questions import OpenQuestions, Question
from farkle.protocol import commands
from farkle.protocol.club_news import (
    ClubLost,
    ClubNews,
    ClubTablesNews,
    FromFollowedClub,
    TournamentNews,
)
from farkle.protocol.clubs import ClubAnswer, FollowClub, UnfollowClub
from farkle.protocol.commands import Entrance, Hello
from farkle.protocol.frames import Command, Frame
from farkle.protocol.messages import (
    Advised,
    Beat,
    Error,
    Lifted,
    ServerMessage,
    Tale,
    Update,
    Welcome,
)
from farkle.protocol.players import Notice
from farkle.protocol.state import State

RETRY_SECONDS = 0.5
RESEND_SECONDS = 7.0
"""The server answers within 5 s, if only with `unavailable`."""
_LOST = ("no_such_room", "not_seated")


@dataclass(frozen=True, slots=True)
class Online:
    """The server has said welcome."""


@dataclass(frozen=True, slots=True)
class Offline:
    """The connection dropped, and is being made again."""


@dataclass(frozen=True, slots=True)
class Answered:
    id: str
    answer: Update | Advised | Tale | ClubAnswer | Error


News = Update | Lifted | Online | Offline | TableLost | FromFollowedClub


def new_id() -> str:
    return secrets.token_urlsafe(12)


def new_entropy() -> str:
    return secrets.token_hex(16)


class Session:
    def __init__(self, token: str | None = None, room: str | None = None) -> None:
        """With a token, `room` is the table to return to: None for the latest, "" for none."""
        self.token = token
        self.player = ""
        self.online = False
        self.room: str | None = None
        self.seq = 0
        self.state: State | None = None
        self._first_room = room
        self._unanswered: deque[Command] = deque()
        self._questions = OpenQuestions()
        self._retry_at: float | None = None
        self._sent = False
        self._seq_when_sent = 0
        self._take_next = False
        self._stirred = ""
        self._followed: str | None = None

    def hello(self) -> Hello:
        room = (self.room or "") if self.player else self._first_room
        return Hello(token=self.token, room=room if self.token else None)

    def submit(self, command: Command) -> None:
        self._unanswered.append(command)

    def withdraw(self, command: Command) -> None:
        """Never sends this command again. If it went out, it may still take effect."""
        self._questions.close(command.id)
        if self._sent and self._unanswered[0] is command:
            self._next()
        elif command in self._unanswered:
            self._unanswered.remove(command)

    @property
    def in_flight(self) -> list[Command]:
        return [*self._questions.all, *([self._unanswered[0]] if self._sent else [])]

    @property
    def retry_at(self) -> float | None:
        """When `outgoing` will have something more to send."""
        times = [at for at in (self._retry_at, self._questions.next_at) if at is not None]
        return min(times) if times and self.online else None

    def outgoing(self, now: float) -> Frame | None:
        """One command is out at a time, so that a resend can't change their order."""
        if not self.online:
            return None
        if self._unanswered and (self._retry_at is None or now >= self._retry_at):
            command = self._unanswered[0]
            if isinstance(command, Question):
                self._questions.send_again(self._unanswered.popleft(), now + RESEND_SECONDS)
            else:
                self._sent, self._seq_when_sent = True, self.seq
                self._retry_at = now + RESEND_SECONDS
            return command
        if question := self._questions.due(now):
            self._questions.send_again(question, now + RESEND_SECONDS)
        return question

    def dropped(self) -> list[News]:
        was_online, self.online, self._sent, self._retry_at = self.online, False, False, None
        for question in self._questions.all:
            self._questions.send_again(question, at=0)
        return [Offline()] if was_online else []

    def received(self, message: ServerMessage, now: float) -> list[News | Answered]:
        match message:
            case Welcome():
                return self._welcomed(message)
            case Beat():
                # If the server is ahead, an update was lost. If behind, a backup was restored.
                if message.seq not in (None, self.seq):
                    self._sync()
                return []
            case Notice():
                return []
            case ClubNews() | ClubTablesNews() | TournamentNews() | ClubLost():
                self._followed = None if isinstance(message, ClubLost) else message.club
                return [message]
            case Lifted():
                return [message] if self._shows(message) else []
            case Error(cause=None):
                return self._lose(message.code, message.message) if message.code in _LOST else []

        if question := self._questions.close(message.cause):
            if isinstance(message, Error) and message.code == "unavailable":
                self._questions.send_again(question, now + RETRY_SECONDS)
                return []
            news = self._refused(message, question) if isinstance(message, Error) else []
            return [*news, Answered(question.id, message)]

        asked = self._unanswered[0] if self._unanswered else None
        if asked is None or asked.id != message.cause:
            return self._take(message, None) if isinstance(message, Update) else []
        if isinstance(message, Error) and message.code == "unavailable":
            self._sent, self._retry_at = False, now + RETRY_SECONDS
            return []
        self._next()
        if isinstance(message, ClubAnswer) and isinstance(asked, UnfollowClub):
            self._followed = None if message.club == self._followed else self._followed
        news = self._take(message, asked) if isinstance(message, Update) else []
        if isinstance(message, Error):
            news = self._refused(message, asked)
        return [*news, Answered(asked.id, message)]

    def _welcomed(self, welcome: Welcome) -> list[News | Answered]:
        self.player, self.token, self.online = welcome.player, welcome.token, True
        if self._followed:  # first, since a command that waits may be to follow another
            self._unanswered.appendleft(FollowClub(id=new_id(), club=self._followed))
        if welcome.room is None:
            return [
                Online(),
                *self._lose("no_such_room", "The table is gone, or your place at it."),
            ]
        self.room, self._take_next = welcome.room, True
        return [Online()]

    def _take(self, update: Update, asked: Command | None) -> list[News | Answered]:
        if isinstance(asked, commands.Leave):
            self.room = self.state = None
            return []
        if update.room != self.room:
            if not isinstance(asked, Entrance):
                return []
        elif not (update.seq > self.seq or self._take_next or self._went_back(update, asked)):
            return []
        self.room, self.seq, self.state = update.room, update.seq, update.state
        self._take_next = False
        self._stir()
        return [update]

    def _went_back(self, update: Update, asked: Command | None) -> bool:
        """A `sync` reads the present, so it can't be older than what we held when we asked."""
        return isinstance(asked, commands.Sync) and update.seq < self._seq_when_sent == self.seq

    def _refused(self, error: Error, asked: Command) -> list[News | Answered]:
        if error.code == "stale":
            self._sync()
        if error.code in _LOST and isinstance(asked, commands.Leave):
            self.room = self.state = None
        if error.code in _LOST and isinstance(asked, commands.Sync):
            return self._lose(error.code, error.message)
        return []

    def _lose(self, code: str, message: str) -> list[News | Answered]:
        leaving = any(isinstance(command, commands.Leave) for command in self._unanswered)
        room, self.room, self.state = self.room, None, None
        return [TableLost(code, message)] if room and not leaving else []

    def _shows(self, lifted: Lifted) -> bool:
        state = self.state
        return (
            state is not None
            and state.step == lifted.step
            and any(s.owner == lifted.player and s.id in state.waiting_for for s in state.players)
        )

    def _sync(self) -> None:
        if self.room and not any(isinstance(each, commands.Sync) for each in self._unanswered):
            self.submit(commands.Sync(id=new_id()))

    def _stir(self) -> None:
        """Randomness given after the seed's hash is known keeps the server from choosing dice."""
        state = self.state
        if (
            state
            and state.phase in ("lobby", "finished")
            and state.seed_hash != self._stirred
            and any(seat.owner == self.player and not seat.left for seat in state.players)
        ):
            self._stirred = state.seed_hash
            self.submit(commands.Stir(id=new_id(), entropy=new_entropy()))

    def _next(self) -> None:
        self._unanswered.popleft()
        self._sent, self._retry_at = False, None
