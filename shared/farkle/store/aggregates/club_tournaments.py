"""The part of a club's commit that is about one of its tournaments."""

import random
from collections.abc import Sequence
from dataclasses import replace

from farkle.clock import date_of
from farkle.clubs.amending import Decision
from farkle.clubs.club import Club
from farkle.clubs.games import Listed
from farkle.protocol.internal import CountResult, Request, WorkerCommand
from farkle.protocol.internal.club_tables import TableGone
from farkle.protocol.internal.letters import Letter
from farkle.protocol.internal.tournaments import Redraw, Rescore, TournamentLetter
from farkle.protocol.saved_club import SavedTournament
from farkle.protocol.tournaments import ForTournament, OpenTournament
from farkle.store.redis.connection import Command
from farkle.store.store import Store
from farkle.store.tournaments.stored import (
    codes_of,
    decode_tournament,
    encode_tournament,
    field_of,
    opening_field,
)
from farkle.store.worker.aggregate import Stored
from farkle.tournaments.decide import World, decide
from farkle.tournaments.entrants import with_draw
from farkle.tournaments.saving import restored
from farkle.tournaments.view import line_of

Fields = dict[str, bytes | str]
_CHANGE_A_GAME = ("correct_game", "void_game", "note_game")
_CHANGE_WHO_PLAYS = ("remove_member", "merge_members", "keeping_a_keeper")


def is_about_one(command: WorkerCommand) -> bool:
    return isinstance(command, OpenTournament) or _named_by(command) is not None


def look_up(key: str, command: WorkerCommand) -> list[Command]:
    """Its reply is the last in `Stored.looked_up`."""
    named = _named_by(command)
    return [("HGET", key, field_of(named))] if named else []


def decision_on(
    store: Store,
    club: Club,
    before: Stored[Club],
    request: Request,
    now: int,
    listed: Sequence[Listed],
) -> tuple[Decision | None, Fields]:
    """Also gives the fields to write beside the club's."""
    opening = isinstance(request.command, OpenTournament)
    stored = None if opening else before.looked_up[-1]
    world = World(now, date_of(now), random.random, codes_of(store, club.tag))
    outcome = decide(club, decode_tournament(stored) if stored else None, request, world, *listed)
    if outcome is None:
        return None, {}
    decision, tournament = outcome
    fields: Fields = {field_of(tournament.id): encode_tournament(tournament)}
    if opening:
        fields[opening_field(request.player, request.id or "")] = tournament.id
    return decision, fields


def rescore_letters(request: Request, listed: Sequence[Listed]) -> list[Letter]:
    """Only its game says which tournament a correction is about, so that takes a second commit."""
    return [
        Letter(Request(request.to, Rescore(tournament=each.game.tournament, game=each.game.id)))
        for each in listed
        if each.game.tournament and request.command.type in _CHANGE_A_GAME
    ]


def redraw_letters(club: Club, request: Request) -> list[Letter]:
    """Draws again as soon as a member goes, so that the draw on show is the one played."""
    if request.command.type not in _CHANGE_WHO_PLAYS:
        return []
    waiting = (line for line in club.tournaments if line.phase == "waiting")
    return [Letter(Request(request.to, Redraw(tournament=line.id))) for line in waiting]


def brought_in(club: Club, saved: Sequence[SavedTournament]) -> tuple[Club, Fields]:
    """Gives the club the tournaments of a whole club's file, and the fields that store them."""
    whole = [with_draw(restored(each, n), random.random) for n, each in enumerate(saved, 1)]
    club = replace(club, tournaments=tuple(map(line_of, whole)), tournaments_opened=len(whole))
    return club, {field_of(each.id): encode_tournament(each) for each in whole}


def _named_by(command: WorkerCommand) -> str | None:
    if isinstance(command, ForTournament | TournamentLetter | CountResult | TableGone):
        return command.tournament
    return None
