"""A club's list of games. A game is stored once; what is said of it later is stored beside it."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from farkle.clubs.club import Club
from farkle.clubs.dating import Dating, arrived_late, just_ended
from farkle.protocol.clubs import CorrectGame, VoidGame
from farkle.protocol.commands import BotLevel
from farkle.protocol.internal.clubs import SeatFigures
from farkle.protocol.internal.results import GameResult
from farkle.rules.refusals import Refusal
from farkle.unknown_fields import Unknown


@dataclass(frozen=True, slots=True, kw_only=True)
class GameSeat:
    seat: str = ""
    """Its id in the game's record."""
    member: str | None = None
    name: str = ""
    bot: BotLevel | None = None
    score: int | None = None
    won: bool = False
    left: bool = False
    unknown: Unknown = None

    @property
    def finish(self) -> tuple[bool, bool, int]:
        """Greater is better. The winner need not have the highest score, as after an overtime."""
        return self.won, not self.left, 0 if self.won else self.score or 0


@dataclass(frozen=True, slots=True, kw_only=True)
class Game:
    id: str
    when: Dating
    tournament: str | None = None
    preset: str | None = None
    """None for one that a keeper entered, which has no record."""
    seats: tuple[GameSeat, ...]
    imported: str | None = None
    """The import that brought it."""
    source: str | None = None
    """A digest of its row in that file, so that a second import knows it even if corrected."""
    unknown: Unknown = None


@dataclass(frozen=True, slots=True)
class Correction:
    seats: tuple[GameSeat, ...]
    when: Dating | None = None


@dataclass(frozen=True, slots=True)
class Note:
    """Figures that were worked out after the game was listed."""

    number: int
    """Its place among all of the club's notes, from 0. It is -1 if it came with its game."""
    seats: dict[str, SeatFigures]


class Listed(NamedTuple):
    """A game as it stands today."""

    game: Game
    corrected: bool = False
    void: bool = False
    notes: tuple[Note, ...] = ()


def played(club: Club, result: GameResult) -> Game:
    """Someone who joined the club after they sat down is still known by their device."""
    named = {club.now_known_as(seat.member).id for seat in result.seats if seat.member}
    seats = []
    for seat in result.seats:
        picked = club.picked_by(seat.player)
        by_device = picked.id if picked and picked.id not in named else None
        seats.append(
            GameSeat(
                seat=seat.seat,
                member=seat.member if club.has_had(seat.member) else by_device,
                name=seat.name,
                bot=seat.bot,
                score=seat.score,
                won=seat.won,
                left=seat.left,
            )
        )
    when = (arrived_late if result.late else just_ended)(club, result.ended)
    return Game(id=result.game, when=when, preset=result.preset, seats=tuple(seats))


def counted_seats(club: Club, game: Game) -> list[tuple[str | None, GameSeat]]:
    """Best first, with today's member. If two of them were merged, only the better counts."""
    seats: list[tuple[str | None, GameSeat]] = []
    for seat in sorted(game.seats, key=lambda each: each.finish, reverse=True):
        member = seat.member and club.now_known_as(seat.member).id
        if not member or all(member != other for other, _ in seats):
            seats.append((member, seat))
    return seats


def corrected(game: Game, correction: Correction) -> Game:
    seats = [
        replace(
            old,
            member=None if old.bot else new.member,
            name=new.name or old.name,
            score=new.score,
            won=new.won,
            left=old.left and not new.won,
        )
        for old, new in zip(game.seats, correction.seats, strict=True)
    ]
    return replace(game, when=correction.when or game.when, seats=tuple(seats))


def check_amendment(listed: Listed | None, command: CorrectGame | VoidGame) -> Listed:
    if listed is None:
        raise Refusal("The club has no such game.", "no_such_game")
    if command.type == "correct_game" and len(command.seats) != len(listed.game.seats):
        raise Refusal(f"Give all {len(listed.game.seats)} seats of that game.", "bad_result")
    return listed
