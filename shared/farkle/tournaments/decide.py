"""Every command about a tournament, as a pure function of it and its club."""

from dataclasses import replace
from typing import NamedTuple

from farkle.clubs.amending import Decision
from farkle.clubs.club import Club
from farkle.clubs.games import Listed
from farkle.protocol import tournaments as c
from farkle.protocol.internal import CountResult, Request
from farkle.protocol.internal.club_tables import TableGone
from farkle.protocol.internal.tournaments import Redraw, Rescore, TableRefused
from farkle.rules.refusals import WrongPhase
from farkle.tournaments import entrants, results, rounds
from farkle.tournaments.draw import Chance
from farkle.tournaments.tables import CodeFor, Outcome
from farkle.tournaments.tournament import Tournament, as_known_today, no_such_tournament
from farkle.tournaments.view import line_of


class World(NamedTuple):
    now: int
    """In open time."""
    date: int
    chance: Chance
    code_for: CodeFor


def decide(
    club: Club,
    stored: Tournament | None,
    request: Request,
    world: World,
    listed: Listed | None = None,
) -> Outcome | None:
    """None if nothing changes. Raises `Refusal`. `listed` is the game that the command names."""
    command = request.command
    if isinstance(command, c.OpenTournament):
        club.require_keeper(request.player)
        new = entrants.set_up(club, command, world.date, world.chance)
        rounds.require_playable(club, new)
        club = replace(club, tournaments_opened=club.tournaments_opened + 1)
        outcome: Outcome | None = Outcome(Decision(club), new)
    elif stored is None or all(line.id != stored.id for line in club.tournaments):
        raise no_such_tournament()
    else:
        outcome = _change(club, as_known_today(club, stored), request, world, listed)
    if outcome is None:
        return None
    decision, tournament = outcome.decision, entrants.with_draw(outcome.tournament, world.chance)
    return Outcome(decision._replace(club=_listing(decision.club, tournament)), tournament)


def _change(
    club: Club, tournament: Tournament, request: Request, world: World, listed: Listed | None
) -> Outcome | None:
    match command := request.command:
        case CountResult():
            return results.count(club, tournament, command, world.date)
        case TableGone():
            return results.table_gone(club, tournament, command.table)
        case TableRefused():
            return rounds.open_again(club, tournament, command.table, world.code_for)
        case Rescore():
            after = results.rescored(club, tournament, listed) if listed else tournament
        case Redraw():
            after = tournament  # every change ends with a look at the draw
        case c.EnterTournament():
            members = _meant(club, request.player, command.members, tournament.sign_up)
            after = entrants.enter(club, tournament, members, world.chance)
        case c.LeaveTournament():
            members = _meant(club, request.player, command.members, by_oneself=True)
            after = entrants.leave(club, tournament, members)
        case _:
            club.require_keeper(request.player)
            return _as_keeper(club, tournament, request, world)
    return Outcome(Decision(club), after)


def _as_keeper(club: Club, tournament: Tournament, request: Request, world: World) -> Outcome:
    match command := request.command:
        case c.StartRound():
            tournament = entrants.with_draw(tournament, world.chance)  # a member may have gone
            return rounds.start(club, tournament, command.round, world.now, world.code_for)
        case c.RingBell():
            return rounds.ring(club, tournament, command.round, world.now)
        case c.EnterTableResult():
            return results.enter(club, tournament, command, world.date)
        case c.SwapPlayers():
            return Outcome(Decision(club), entrants.swap(tournament, command.member, command.other))
        case c.EndTournament():
            return Outcome(Decision(club), _ended(tournament))
        case _:
            raise ValueError(f"a tournament has no command {command.type}")


def _meant(club: Club, player: str, members: list[str] | None, by_oneself: bool) -> list[str]:
    own = [club.require_member(player).id]
    if not (by_oneself and members in (None, own)):
        club.require_keeper(player)
    return own if members is None else members


def _ended(tournament: Tournament) -> Tournament:
    if tournament.phase == "playing":
        raise WrongPhase("A round is being played. Ring the bell, or enter its results, first.")
    if tournament.phase == "finished":
        return tournament
    return replace(tournament, rounds=len(tournament.started), final=0, qualified=())


def _listing(club: Club, tournament: Tournament) -> Club:
    """One that was ended before its first round leaves the list."""
    lines = {line.id: line for line in club.tournaments} | {tournament.id: line_of(tournament)}
    if not tournament.rounds:
        del lines[tournament.id]
    return replace(club, tournaments=tuple(lines.values()))
