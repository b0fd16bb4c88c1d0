"""Each table has one result, which is a game in the club's list like any other."""

from dataclasses import replace

from farkle.clubs.amending import Decision, add_game, entered_seats
from farkle.clubs.club import Club
from farkle.clubs.dating import ended_at
from farkle.clubs.games import Game, Listed, counted_seats, played
from farkle.clubs.tables import without
from farkle.protocol.club_frames import EnteredSeat
from farkle.protocol.internal import CountResult
from farkle.protocol.internal.clubs import SeatFigures
from farkle.protocol.tournaments import EnterTableResult
from farkle.rules.refusals import Refusal, WrongPhase
from farkle.tournaments.tables import Outcome, close_tables
from farkle.tournaments.tournament import Score, Table, Tournament


def count(club: Club, tournament: Tournament, counting: CountResult, date: int) -> Outcome | None:
    """None if the table has its result already, as when a keeper was quicker with the paper."""
    table, result = tournament.table_in(counting.table), counting.result
    if table is None or table.done:
        return None
    club = club.having_seen(date if result.late else result.ended)
    return _with_game(club, tournament, table, played(club, result))


def enter(club: Club, tournament: Tournament, command: EnterTableResult, date: int) -> Outcome:
    table = _numbered(tournament, command.round, command.table)
    if table.scores:
        raise WrongPhase("That table's result is in. Correct its game instead.")
    if any(seat.member not in table.members for seat in command.seats):
        raise Refusal("Each seat needs a 'member' who was drawn for that table.", "bad_result")
    club, closings = close_tables(club.having_seen(date), [table])
    if not command.seats:
        after = tournament.with_table(table, replace(table, done=True))
        return Outcome(Decision(club, letters=closings), after)
    club.require_below_game_limit()
    seats = entered_seats(club, [_as_guest_if_removed(club, seat) for seat in command.seats])
    game = Game(id=f"e{club.numbered + 1}", when=ended_at(club, date, date), seats=seats)
    decision, after = _with_game(club, tournament, table, game)
    return Outcome(decision._replace(letters=closings), after)


def table_gone(club: Club, tournament: Tournament, code: str) -> Outcome | None:
    """With real dice its people may be playing on, so the round waits for their paper."""
    table = tournament.table_in(code)
    if table and not (table.done or tournament.real_dice):
        tournament = tournament.with_table(table, replace(table, done=True))
    elif code not in club.tables:
        return None
    return Outcome(Decision(without(club, code)), tournament)


def rescored(club: Club, tournament: Tournament, listed: Listed) -> Tournament:
    table = tournament.table_of(listed.game.id)
    if table is None:
        return tournament
    return tournament.with_table(table, replace(table, scores=_scores(club, table, listed)))


def _as_guest_if_removed(club: Club, seat: EnteredSeat) -> EnteredSeat:
    member = club.now_known_as(seat.member or "")
    return seat.model_copy(update={"member": None, "name": member.name}) if member.removed else seat


def _with_game(club: Club, tournament: Tournament, table: Table, game: Game) -> Outcome:
    game = replace(game, tournament=tournament.id)
    done = replace(table, done=True, game=game.id, scores=_scores(club, table, Listed(game)))
    return Outcome(add_game(club, game), tournament.with_table(table, done))


def _scores(club: Club, table: Table, listed: Listed) -> tuple[Score, ...]:
    turns = {
        seat: figures
        for note in listed.notes
        for seat, figures in note.seats.items()
        if figures.turns is not None
    }
    return tuple(
        Score(
            member=member,
            points=seat.score or 0,
            won=seat.won,
            left=seat.left,
            best_turn=turns.get(seat.seat, SeatFigures()).best_turn or 0,
            farkles=turns.get(seat.seat, SeatFigures()).farkles or 0,
        )
        for member, seat in counted_seats(club, listed.game)
        if member and member in table.members and not listed.void
    )


def _numbered(tournament: Tournament, round_number: int, number: int) -> Table:
    if not 1 <= round_number <= len(tournament.started):
        raise WrongPhase(f"Round {round_number} has not started.")
    tables = tournament.started[round_number - 1].tables
    if not 1 <= number <= len(tables):
        raise Refusal(f"That round has tables 1 to {len(tables)}.", "no_such_room")
    return tables[number - 1]
