"""Setting a tournament up, who is in it, and where they are to sit next."""

from collections.abc import Sequence
from dataclasses import replace

from farkle.clubs.club import Club
from farkle.protocol.tournaments import OpenTournament
from farkle.rules.refusals import Refusal, WrongPhase
from farkle.text import TITLE_LENGTH, tidy_within
from farkle.tournaments.draw import Chance, mended
from farkle.tournaments.standings import qualifiers
from farkle.tournaments.tournament import FEWEST_PLAYERS, MOST_PLAYERS, Tournament

MOST_TOURNAMENTS = 1000
MOST_UNFINISHED = 10


def set_up(club: Club, command: OpenTournament, date: int, chance: Chance) -> Tournament:
    name = tidy_within(command.name, TITLE_LENGTH, "A tournament's name", "bad_name")
    if not name:
        raise Refusal("Enter a name for the tournament.", "bad_name")
    if command.final == 1:
        raise Refusal("'final' is 0 for none, or from 2 to 12 players.", "bad_message")
    if len(club.tournaments) >= MOST_TOURNAMENTS:
        raise Refusal(f"A club holds at most {MOST_TOURNAMENTS} tournaments.", "club_full")
    if sum(each.phase != "finished" for each in club.tournaments) >= MOST_UNFINISHED:
        raise Refusal(f"The club has {MOST_UNFINISHED} tournaments open. End one.", "club_full")
    empty = Tournament(
        id=f"t{club.tournaments_opened + 1}",
        name=name,
        opened=date,
        **command.model_dump(exclude={"id", "type", "club", "name", "members"}),
    )
    tournament = enter(club, empty, command.members, chance)
    if not command.sign_up:
        require_enough(tournament)
    return tournament


def enter(club: Club, tournament: Tournament, members: Sequence[str], chance: Chance) -> Tournament:
    _require_another_draw(tournament)
    entrants = list(tournament.entrants)
    for member in members:
        if club.member(member).id not in entrants:
            entrants.insert(int(chance() * (len(entrants) + 1)), member)
    if len(entrants) > MOST_PLAYERS:
        raise Refusal(f"A tournament takes at most {MOST_PLAYERS} players.", "too_many_players")
    return replace(tournament, entrants=tuple(entrants))


def leave(club: Club, tournament: Tournament, members: Sequence[str]) -> Tournament:
    _require_another_draw(tournament)
    going = {club.member(member).id for member in members}
    return replace(tournament, entrants=tuple(m for m in tournament.entrants if m not in going))


def swap(tournament: Tournament, one: str, other: str) -> Tournament:
    if tournament.phase != "waiting":
        raise WrongPhase("People change places between rounds.")
    if one == other or not {one, other} <= set(tournament.entrants):
        raise Refusal("Name two different players of this tournament.", "no_such_member")
    swapped = {one: other, other: one}
    drawn = (tuple(swapped.get(each, each) for each in table) for table in tournament.drawn)
    return replace(tournament, drawn=tuple(drawn))


def with_draw(tournament: Tournament, chance: Chance) -> Tournament:
    """Draws the round that is waited for. A draw that still holds stays as it is."""
    if tournament.phase != "waiting":
        return replace(tournament, drawn=())
    if len(tournament.started) < tournament.rounds:
        played = [tuple(table.members for table in each.tables) for each in tournament.started]
        size = tournament.table_size
        drawn = mended(tournament.drawn, tournament.entrants, size, played, chance)
        return replace(tournament, drawn=drawn)
    best = qualifiers(tournament)
    still_there = tournament.drawn and set(tournament.drawn[0]) <= set(tournament.entrants)
    if still_there and set(best) == set(tournament.qualified):
        return tournament
    return replace(tournament, drawn=(best,) if best else (), qualified=best)


def require_enough(tournament: Tournament) -> None:
    fewest = 2 if tournament.started else FEWEST_PLAYERS
    if len(tournament.entrants) < fewest:
        raise Refusal(f"It takes at least {fewest} players.", "too_few_players")


def _require_another_draw(tournament: Tournament) -> None:
    if len(tournament.started) >= tournament.last_round:
        raise WrongPhase("The tournament's last round has been drawn.")
