"""One socket that follows a club, and what it has been told."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from farkle.clubs.club import Club
from farkle.protocol.club_news import ClubLost, ClubTablesNews
from farkle.protocol.club_views import ClubTable
from farkle.protocol.encoding import encode
from farkle_gateway.clubs.view import view_json, with_you


@dataclass
class Seen:
    """One reading of a club. What its followers are sent is put together once for them all."""

    club: Club
    summary: bytes
    tables: list[ClubTable]
    tournaments: list[bytes]
    """Each is a `TournamentView`."""

    @cached_property
    def tables_news(self) -> bytes:
        return encode(ClubTablesNews(club=self.club.link, at_tables=self.tables))

    @cached_property
    def view(self) -> bytes:
        return view_json(self.summary, self.tables, None)


class Follower:
    def __init__(self, tag: str, link: str, player: str, send: Callable[[bytes], None]) -> None:
        self.tag = tag
        self.link = link
        self.member: str | None = None
        self._player = player
        self._send = send
        self._told: Seen | None = None

    def tell(self, seen: Seen | None) -> bool:
        """Sends what is new to it. False if it may hear no more, as when the club is gone."""
        if seen is None or seen.club.link != self.link:
            return self._lose("no_such_club")
        if self.member and seen.club.now_known_as(self.member).removed:
            return self._lose("removed")
        told, member = self._told, seen.club.devices.get(self._player)
        if told is None or (told.summary, self.member) != (seen.summary, member):
            self._send_view(b"club_news", with_you(seen.view, member))
        elif told.tables_news != seen.tables_news:
            self._send(seen.tables_news)
        for view in seen.tournaments:
            if told is None or view not in told.tournaments:
                self._send_view(b"tournament_news", view)
        self._told, self.member = seen, member
        return True

    def _send_view(self, kind: bytes, view: bytes) -> None:
        self._send(b'{"type":"%s","club":"%s","view":%s}' % (kind, self.link.encode(), view))

    def _lose(self, reason: Literal["no_such_club", "removed"]) -> bool:
        self._send(encode(ClubLost(club=self.link, reason=reason)))
        return False
