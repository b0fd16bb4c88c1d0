"""Starting a round and ringing its bell, by letters to its tables."""

from dataclasses import replace

from farkle.clubs.amending import Decision
from farkle.clubs.club import MOST_TABLES, Club
from farkle.games.abilities import takes_real_dice
from farkle.games.registry import find_preset
from farkle.protocol.internal import NOBODY, Request
from farkle.protocol.internal.address import Address
from farkle.protocol.internal.club_tables import RingTable, TableGone
from farkle.protocol.internal.letters import Letter
from farkle.protocol.internal.tables import KeptSeat, OpenTable
from farkle.protocol.internal.tournaments import TableRefused
from farkle.protocol.tournament_views import Fixture
from farkle.rules.refusals import Refusal, WrongPhase
from farkle.tournaments.entrants import require_enough
from farkle.tournaments.tables import CodeFor, Outcome, close_tables, letter_to, next_tables
from farkle.tournaments.tournament import Round, Table, Tournament


def start(club: Club, tournament: Tournament, number: int, now: int, code_for: CodeFor) -> Outcome:
    played = len(tournament.started)
    if tournament.phase == "finished":
        raise WrongPhase("The tournament is over.")
    if tournament.phase == "playing":
        raise WrongPhase(f"Round {played} is still being played.")
    if number != played + 1:
        raise WrongPhase(f"The next round is number {played + 1}.")
    require_enough(tournament)
    require_playable(club, tournament)
    club.require_below_game_limit()
    club, closings = close_tables(club, tournament.tables)
    if len(club.tables) >= MOST_TABLES:
        raise Refusal(f"The club has {MOST_TABLES} tables open. Close some first.", "club_full")
    tables, seconds = next_tables(tournament, code_for), tournament.round_seconds
    begun = Round(tables=tables, bell_at=now + 1000 * seconds if seconds else None)
    tournament = replace(tournament, started=(*tournament.started, begun))
    club = replace(club, tables=(*club.tables, *(table.room for table in tables)))
    openings = (_opening(club, tournament, table, may_try_again=True) for table in tables)
    return Outcome(Decision(club, letters=(*closings, *openings)), tournament)


def open_again(club: Club, tournament: Tournament, code: str, code_for: CodeFor) -> Outcome:
    """Under another code. If that fails too, the table waits for a result from paper."""
    table, codes = tournament.table_in(code), [*club.tables]
    if code in codes:
        codes.remove(code)
    if table is None or table.done:
        return Outcome(Decision(replace(club, tables=tuple(codes))), tournament)
    again = replace(table, room=code_for(f"{tournament.id} {code}"))
    tournament = tournament.with_table(table, again)
    club = replace(club, tables=(*codes, again.room))
    letter = _opening(club, tournament, again, may_try_again=False)
    return Outcome(Decision(club, letters=(letter,)), tournament)


def ring(club: Club, tournament: Tournament, number: int, now: int) -> Outcome:
    """A round's own length needs no letter: each table was told of it when it opened."""
    if tournament.phase != "playing" or number != len(tournament.started):
        raise WrongPhase(f"Round {number} is not being played.")
    *earlier, present = tournament.started
    at = min(now, present.bell_at or now)
    tournament = replace(tournament, started=(*earlier, replace(present, bell_at=at)))
    command = RingTable(tag=club.tag, at=at)
    letters = (letter_to(table, command) for table in present.tables if not table.done)
    return Outcome(Decision(club, letters=tuple(letters)), tournament)


def require_playable(club: Club, tournament: Tournament) -> None:
    preset, kind = find_preset(club.rules.preset)
    if kind.kind != "farkle":
        raise Refusal("A tournament plays Farkle. Change the club's rules first.", "bad_rules")
    game = kind.set_out(preset, club.rules.rules or {}, ()).game
    if tournament.real_dice and not takes_real_dice(game):
        raise Refusal("The club's rules can't be played with real dice.", "no_real_dice")


def _opening(club: Club, tournament: Tournament, table: Table, may_try_again: bool) -> Letter:
    present, number, rules = tournament.started[-1], len(tournament.started), club.rules
    command = OpenTable(
        seats=[KeptSeat(name=club.now_known_as(each).name, member=each) for each in table.members],
        preset=rules.preset,
        rules=(rules.rules or {}) | {"opening_die": False},  # the draw says who is first
        rules_name=rules.rules_name,
        rules_note=rules.rules_note,
        real_dice=tournament.real_dice,
        starts_by_itself=not tournament.real_dice,
        club_tag=club.tag,
        club_name=club.name,
        fixture=Fixture(
            tournament=tournament.id,
            round=number,
            table=present.tables.index(table) + 1,
            final=number > tournament.rounds or None,
            members=table.members,
            bell_at=present.bell_at,
        ),
    )
    refused = TableRefused(tournament=tournament.id, table=table.room)
    undoing = refused if may_try_again else TableGone(table=table.room)
    opening = Request(Address.room(table.room), command, origin=club.origin or NOBODY)
    return Letter(opening, Request(Address.club(club.tag), undoing))
