"""A file's games as results between people, and which of them a club has already."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import date, timedelta
from typing import NamedTuple

from farkle.club_files.books import shown
from farkle.club_files.faults import MOST_PLAYERS, Faults
from farkle.club_files.names import Names, Person
from farkle.club_files.reading.found import FoundGame, FoundSeat
from farkle.club_files.reading.words import folded
from farkle.clubs.club import Club
from farkle.clubs.games import Listed
from farkle.store.rooms.records import is_game_id

Seats = list[tuple[Person, FoundSeat]]
_Outcome = tuple[str, int | None, bool]


class Result(NamedTuple):
    found: FoundGame
    day: date
    seats: Seats
    source: str
    """The game's own id, or else a digest of what the file says of it."""


def results_of(
    club: Club, games: Iterable[FoundGame], names: Names, now: int, faults: Faults
) -> Iterator[Result]:
    """Two rows may be alike and still be two games, but a copy of a sheet adds none."""
    alike: Counter[tuple[str | None, str]] = Counter()
    sources = set()
    for game in games:
        seats = _seats(game, names, faults)
        if game.played is None:
            continue
        day = game.played.date()
        if game.played.tzinfo:
            day = club.day_at(round(game.played.timestamp() * 1000))
        if day > club.day_at(now) + timedelta(days=1):
            faults.add(game.where, "date_to_come", day)
        summary = _summary(day, ((s.who.name, s.score, bool(s.won)) for _, s in seats))
        alike[game.where.sheet, summary] += 1
        digest = hashlib.sha256(f"{alike[game.where.sheet, summary]} {summary}".encode())
        source = game.label if is_game_id(game.label) else digest.hexdigest()[:20]
        if source not in sources:
            sources.add(source)
            yield Result(game, day, seats, source)


def not_yet_in(
    club: Club, listed: list[Listed], results: list[Result], names: Names
) -> list[Result]:
    """A game is known by its id, by the row that it came from, or by its day and its scores."""
    sources = {each.source for each in results}
    known, unmatched = set(), Counter[str]()
    for each in listed:
        if same := sources & {each.game.id, each.game.source}:
            known |= same
        else:
            past = shown(club, each)
            outcomes = ((s.name, s.score, s.won) for s in past.seats if not s.merged)
            unmatched[_summary(past.day, outcomes)] += 1
    new = []
    for result in (each for each in results if each.source not in known):
        outcomes = ((names.name_in_club(who), s.score, bool(s.won)) for who, s in result.seats)
        summary = _summary(result.day, outcomes)
        if unmatched[summary] and not is_game_id(result.source):
            unmatched[summary] -= 1
        else:
            new.append(result)
    return new


def _summary(day: date, outcomes: Iterable[_Outcome]) -> str:
    return "\n".join(
        [str(day), *sorted(f"{folded(n)} {score} {won}" for n, score, won in outcomes)]
    )


def _seats(game: FoundGame, names: Names, faults: Faults) -> Seats:
    people = (
        names.person(seat.who._replace(guest=True) if seat.bot else seat.who, seat.where)
        for seat in game.seats
    )
    seats = [pair for pair in zip(people, game.seats, strict=True) if pair[0].becomes != "skip"]
    seated = set()
    for person, seat in seats:
        if person.becomes != "guest" and (person.member or person.key) in seated:
            faults.add(seat.where, "twice", seat.who.name)
        seated.add(person.member or person.key)
    if not game.exported and not 2 <= len(seats) <= MOST_PLAYERS:
        faults.add(game.where, "alone" if len(seats) < 2 else "too_many")
    if any(seat.won for _, seat in seats) or (game.exported and seats and seats[0][1].won is False):
        return seats
    scores = [seat.score for _, seat in seats if seat.score is not None]
    if not seats or len(scores) < len(seats):
        faults.add(game.where, "no_winner")
        return seats
    return [(person, replace(seat, won=seat.score == max(scores))) for person, seat in seats]
