"""The one place where a club is shown. No link, player's id or code passes through it."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date

from farkle.clubs import rating, tallies, titles
from farkle.clubs.club import ALL_TIME, Club, Member
from farkle.clubs.games import GameSeat, Listed, counted_seats
from farkle.clubs.standings import Row, Rows
from farkle.protocol.club_views import (
    ClubSummary,
    PaperTally,
    PastGame,
    PastSeat,
    SeasonTally,
    SeasonView,
    Standing,
)

ShownDate = Callable[[int], int]
"""Mends a date that the tavern's clock gave while it was wrong."""


def summary(
    club: Club,
    rows: Rows,
    leaders: titles.Leaders,
    shown_date: ShownDate,
    void: int = 0,
    recounting: bool = False,
) -> ClubSummary:
    """`rows` are the present season's."""
    return ClubSummary(
        name=club.name,
        tag=club.tag,
        rules=club.rules,
        members=standings(club, rows),
        seasons=_seasons(club, leaders, shown_date),
        tournaments=[replace(one, opened=shown_date(one.opened)) for one in club.tournaments]
        or None,
        time_zone=club.time_zone,
        games=club.games,
        void=void or None,
        revision=club.revision or None,
        recounting=recounting or None,
    )


def standings(club: Club, rows: Rows) -> list[Standing]:
    brought = tallies.by_member(club)
    ranked = [(member, rows.get(member.id) or Row()) for member in club.present]
    ranked.sort(key=lambda each: (each[1].games > 0, each[1].merit), reverse=True)
    return [_standing(member, row, brought[member.id]) for member, row in ranked]


def past_game(club: Club, listed: Listed, shown_date: ShownDate) -> PastGame:
    game, when = listed.game, listed.game.when
    ended, day = _dated(club, when.ended, when.day, None if when.by_hand else shown_date)
    counted = [seat for _, seat in counted_seats(club, game)]
    return PastGame(
        game=game.id,
        ended=ended,
        day=day,
        season=club.season_at(game.when.place),
        preset=game.preset,
        seats=[
            _past_seat(club, listed, seat, any(seat is one for one in counted))
            for seat in game.seats
        ],
        entered=game.preset is None or None,
        corrected=listed.corrected or None,
        void=listed.void or None,
    )


def _standing(member: Member, row: Row, brought: dict[int, PaperTally]) -> Standing:
    own = [
        SeasonTally(tally=tally, season=None if season == ALL_TIME else season)
        for season, tally in brought.items()
    ]
    return Standing(
        id=member.id,
        name=member.name,
        games=row.games,
        wins=row.wins,
        points=row.points,
        rating=rating.shown(row.skill) if row.skill else None,
        best_turn=row.best_turn or None,
        farkle_rate=round(row.farkles / row.turns, 3) if row.turns else None,
        accuracy=round(row.accuracy_sum / row.reviews, 1) if row.reviews else None,
        keeper=member.keeper or None,
        locked=member.locked or None,
        picked=bool(member.players) or None,
        tally=own[0].tally if own else None,
        tally_season=own[0].season if own else None,
        other_tallies=own[1:] or None,
    )


def _seasons(club: Club, leaders: titles.Leaders, shown_date: ShownDate) -> list[SeasonView]:
    seasons, began = [], shown_date(club.founded)
    for number, season in enumerate(club.seasons, 1):
        by_clock = None if season.by_hand else shown_date
        closed, last_day = _dated(club, season.closed, season.last_day, by_clock)
        champions = titles.champions(club, number, leaders)
        sole = champions[0] if len(champions) == 1 else None
        seasons.append(
            SeasonView(
                number=number,
                name=season.name,
                began=min(began, closed),
                closed=closed,
                last_day=last_day,
                champion=sole.member if sole else None,
                champion_name=sole.name if sole else None,
                shared_by=champions if len(champions) > 1 else None,
                chosen=bool(season.champion) or None,
            )
        )
        began = closed
    return [*seasons, SeasonView(number=club.season, began=began)]


def _dated(club: Club, time: int, day: date, shown_date: ShownDate | None) -> tuple[int, date]:
    shown = shown_date(time) if shown_date else time
    return shown, day if shown == time else club.day_at(shown)


def _past_seat(club: Club, listed: Listed, seat: GameSeat, counts: bool) -> PastSeat:
    member = club.now_known_as(seat.member) if seat.member and counts else None
    figures = [note.seats[seat.seat] for note in listed.notes if seat.seat in note.seats]
    turns = next((each for each in figures if each.turns is not None), None)
    return PastSeat(
        member=member.id if member and not member.removed else None,
        name=(member and member.name) or seat.name,
        guest=not (seat.member or seat.bot) or None,
        merged=not counts or None,
        bot=seat.bot,
        score=seat.score,
        won=seat.won,
        left=seat.left or None,
        best_turn=turns.best_turn if turns else None,
        turns=turns.turns if turns else None,
        farkles=turns.farkles if turns else None,
        accuracy=next((each.accuracy for each in figures if each.accuracy is not None), None),
    )
