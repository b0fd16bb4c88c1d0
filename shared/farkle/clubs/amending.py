"""A keeper's commands that change past games or seasons, and so may change a champion."""

from dataclasses import replace
from typing import NamedTuple

from farkle.clubs import dating, members, seasons, tallies
from farkle.clubs.club import Club
from farkle.clubs.games import (
    Correction,
    Game,
    GameSeat,
    Listed,
    Note,
    check_amendment,
    counted_seats,
)
from farkle.protocol import clubs as c
from farkle.protocol.club_frames import EnteredSeat
from farkle.protocol.club_seasons import AddSeason, CloseSeason, EditSeason, RemoveSeason
from farkle.protocol.internal.letters import Letter
from farkle.rules.refusals import Refusal
from farkle.text import tidy_name


class Decision(NamedTuple):
    club: Club
    addition: Game | Correction | Note | None = None
    """To the list of games."""
    letters: tuple[Letter, ...] = ()


def amend(club: Club, command: c.TitleCommand, now: int, listed: Listed | None) -> Decision:
    """`listed` is the game that the command names."""
    club = club.having_seen(now)
    match command:
        case c.EnterResult():
            return _enter(club, command, now)
        case c.CorrectGame():
            return _correct(club, command, now, check_amendment(listed, command))
        case c.VoidGame():
            check_amendment(listed, command)
            after = club.revised()
        case c.MergeMembers():
            after = members.merge(club, club.member(command.member), club.member(command.into))
        case c.RemoveMember():
            after = members.remove(club, club.member(command.member), now)
        case c.SetTally():
            after = tallies.set_tally(club, command)
        case CloseSeason():
            after = seasons.close(club, command, now)
        case AddSeason():
            after = seasons.add(club, command, now)
        case EditSeason():
            after = seasons.edit(club, command, now)
        case RemoveSeason():
            after = seasons.remove(club, command.season)
    return Decision(after)


def add_game(club: Club, game: Game) -> Decision:
    """Ratings depend on the order of games, so one that isn't the latest changes the past."""
    after = replace(club, games=club.games + 1, numbered=club.numbered + 1)
    if game.when.place > club.latest:
        return Decision(replace(after, latest=game.when.place), game)
    return Decision(after.revised(), game)


def _enter(club: Club, command: c.EnterResult, now: int) -> Decision:
    seats = entered_seats(club, command.seats)
    club.require_below_game_limit()
    if not all(seat.name for seat in seats):
        raise Refusal("Give each seat a member or a name.", "bad_result")
    if command.day:
        when = dating.played_on(club, command.day, now)
    else:
        when = dating.ended_at(club, now if command.ended is None else command.ended, now)
    if command.season is not None:
        when = dating.in_season(club, when, command.season)
    return add_game(club, Game(id=f"e{club.numbered + 1}", when=when, seats=seats))


def _correct(club: Club, command: c.CorrectGame, now: int, listed: Listed) -> Decision:
    seats = entered_seats(club, command.seats)
    game, when = listed.game, listed.game.when
    if command.day:
        when = dating.played_on(club, command.day, now)
    if command.season is not None:
        when = dating.in_season(club, when, command.season)
    seats = tuple(_kept(club, game, *pair) for pair in zip(game.seats, seats, strict=True))
    after = replace(club, latest=max(club.latest, when.place)).revised()
    return Decision(after, Correction(seats, when))


def _kept(club: Club, game: Game, old: GameSeat, new: GameSeat) -> GameSeat:
    """A name that was removed or merged away can't be given by its id, and keeps its seat."""
    if new.member or not old.member:
        return new
    member = club.now_known_as(old.member)
    merged = all(seat is not old for _, seat in counted_seats(club, game))
    if (member.removed or merged) and new.name in ("", old.name, member.name):
        return replace(new, member=old.member, name=old.name)
    return new


def entered_seats(club: Club, typed: list[EnteredSeat]) -> tuple[GameSeat, ...]:
    seated = [seat.member for seat in typed if seat.member]
    if len(set(seated)) < len(seated):
        raise Refusal("A member can have only one seat in a game.", "bad_result")
    winners = [bool(seat.won) for seat in typed]
    if not any(winners):
        scores = [seat.score for seat in typed if seat.score is not None]
        if len(scores) < len(typed):
            raise Refusal("Say who won, or give every score.", "bad_result")
        winners = [score == max(scores) for score in scores]
    return tuple(
        GameSeat(member=seat.member, name=_name_of(club, seat), score=seat.score, won=won)
        for seat, won in zip(typed, winners, strict=True)
    )


def _name_of(club: Club, seat: EnteredSeat) -> str:
    if seat.member:
        return club.member(seat.member).name
    return "" if seat.name is None else tidy_name(seat.name)
