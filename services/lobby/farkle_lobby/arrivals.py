"""The ways into a room: opening it, joining, watching and quick play."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest

from farkle.clubs.club import crest_of
from farkle.daily.diary import already_played
from farkle.games.abilities import most_seats
from farkle.games.registry import DEFAULT_PRESET, QUICK_PRESET, find_preset
from farkle.protocol.commands import Create, Join, QuickPlay, Watch
from farkle.protocol.events import Watching
from farkle.protocol.internal import CODE_TAKEN, NOBODY, LegacyJoin, Request
from farkle.room.change import Change, World, no_such_room, sender_of
from farkle.room.match import Match, Room
from farkle.room.playing import start_game
from farkle.room.roster import Member, PlayerId, Roster
from farkle.rules.refusals import Refusal
from farkle.text import tidy, tidy_name
from farkle_lobby.clubs.club_seats import refuse_second_seat, take_over_from_scorer
from farkle_lobby.clubs.kept_seats import give_kept_seat
from farkle_lobby.clubs.tournament_seats import comes_to_keep_score
from farkle_lobby.latecomers import free_name, make_standing_room
from farkle_lobby.namesakes import (
    ask_about_a_namesake,
    claim_by_name,
    find_someone_to_confirm,
    scorer_named,
)
from farkle_lobby.presence import attach, require_welcome
from farkle_lobby.seats import gives_own_name, require_free_seat, take_seat, unmistakable
from farkle_lobby.table_setup import change_settings, choose_game, set_pace, stir


def create(
    room: Room | None,
    request: Request,
    command: Create,
    now: int,
    world: World,
    club_members: Sequence[str | None] = (),
) -> Change:
    """`club_members` says which of `command.players` are members of the table's club."""
    change = new_room(room, request, now, world)
    if command.regular is not None:  # a repeat for a table that has gone; else it is a `ForAStake`
        raise Refusal("That game is over. Challenge the regular anew.", "stale")
    if command.daily is not None:  # likewise; else it is an `OpenDaily`
        raise already_played()
    if command.club is not None:  # likewise; else it is an `AtClubTable`
        raise no_such_room(request.to.id)
    if command.dice is not None or command.charm:
        raise Refusal("'dice' goes with 'regular'. Otherwise, send 'loadout'.", "bad_message")
    choose_game(change, command.preset, command.rules or {})
    change_settings(change, command)
    set_pace(change, command.pace or "normal")
    if command.players is None:
        _sit_down(change, request, command)
    else:
        _run_seats(change, request, command, command.players, club_members)
    if command.start:
        start_game(change)
    return change


def quick_play(
    room: Room | None, request: Request, command: QuickPlay | LegacyJoin, now: int, world: World
) -> Change:
    if room is None:
        change = new_room(None, request, now, world)
        choose_game(change, QUICK_PRESET, {})
        change.roster = replace(change.roster, quick=True)
    elif room.roster.closed or not room.roster.quick:
        raise no_such_room(request.to.id)
    else:
        change = Change(*room, now, world)
    _sit_down(change, request, command)
    return change


def join(change: Change, request: Request, command: Join, club_member: str | None) -> None:
    give_kept_seat(change, PlayerId(request.player), club_member)
    roster, player = change.roster, PlayerId(request.player)
    require_welcome(roster, player)
    if not roster.seats_of(player) and scorer_named(roster, tidy_name(command.name), player):
        if command.as_member:
            claim = Watch(id=command.id, room=command.room, name=command.name, claim=True)
            watch(change, request, claim)
            return
        if command.ask_if_known:
            raise Refusal(f"{tidy_name(command.name)} keeps the score here.", "name_at_table")
    if roster.fixture and not roster.seats_of(player):
        ask_about_a_namesake(roster, command)
    if comes_to_keep_score(change, player, command.name, club_member):
        attach(change, sender_of(request, change.roster), request.socket)
        return
    if club_member and take_over_from_scorer(change, player, club_member):
        _sit_down(change, request, command)
        return
    if not roster.seats_of(player):
        ask_about_a_namesake(roster, command)
    if club_member:
        refuse_second_seat(roster, player, club_member, tidy_name(command.name))
    _sit_down(change, request, command)


def watch(change: Change, request: Request, command: Watch) -> None:
    roster, player = change.roster, PlayerId(request.player)
    require_welcome(roster, player)
    typed = tidy_name(command.name) if command.name and command.name.strip() else ""
    free_name(change, typed, player)
    name = typed and unmistakable(change.room, typed, player)
    member = roster.member(player)
    if member is None:
        make_standing_room(change)
        member = Member(id=player, name=name)
        change.events.append(Watching(player, name))
    if not roster.seats_of(player):
        claim = claim_by_name(roster, typed, player, change.now) if command.claim else None
        member = replace(member, name=name or member.name, claim=claim if typed else member.claim)
    change.put_member(member)
    attach(change, member, request.socket)
    find_someone_to_confirm(change, sender_of(request, change.roster))


def new_room(room: Room | None, request: Request, now: int, world: World) -> Change:
    if room is not None:
        raise Refusal("Another table has this code.", CODE_TAKEN)
    origin = "" if request.origin == NOBODY else request.origin
    roster = Roster(code=request.to.id, opened=now, origin=origin, host=PlayerId(request.player))
    preset, kind = find_preset(DEFAULT_PRESET)
    match = Match(preset=preset, game=kind.set_out(preset, {}, ()).game, seed=world.new_seed())
    return Change(roster, match, now, world)


def _run_seats(
    change: Change,
    request: Request,
    command: Create,
    names: list[str],
    club_members: Sequence[str | None],
) -> None:
    """The host brings these seats, of which one may be their own."""
    if len(names) > (most := most_seats(change.game)):
        raise Refusal(f"A table seats at most {most}.", "too_many_players")
    host = Member(id=PlayerId(request.player), name=tidy_name(command.name))
    change.put_member(host)
    names = [tidy_name(name) for name in names]
    own_place = _own_place(host, command, names)
    for place, (name, member) in enumerate(zip_longest(names, club_members)):
        own = place == own_place
        crest = command.crest if own else crest_of(member) if member else None
        take_seat(change, host.id, name, crest=crest, for_another=not own)
    stir(change, host.id, command.entropy)
    attach(change, host, request.socket)


def _own_place(host: Member, command: Create, names: list[str]) -> int | None:
    if command.own_seat is None:
        return next((at for at, name in enumerate(names) if gives_own_name(host, name)), None)
    if command.own_seat == "none":
        return None
    if command.own_seat >= len(names):
        raise Refusal("'own_seat' is a place in 'players', counted from 0.", "bad_message")
    return command.own_seat


def _sit_down(
    change: Change, request: Request, command: Create | Join | QuickPlay | LegacyJoin
) -> None:
    """Someone who already has a seat here simply returns to it."""
    player = PlayerId(request.player)
    if isinstance(command, LegacyJoin):
        name, alias, crest, entropy = tidy(command.alias) or "Anonymous", command.alias, None, None
    else:
        name, alias, crest, entropy = tidy_name(command.name), None, command.crest, command.entropy
    if not change.roster.seats_of(player):
        require_free_seat(change.room)
        free_name(change, name, player)
        member = change.roster.member(player) or Member(
            id=player, name="", legacy=alias is not None
        )
        change.put_member(member)
        seat = take_seat(change, player, name, crest=crest, alias=alias)
        change.put_member(replace(member, name=seat.name, claim=None))
    if not change.game.in_play:
        stir(change, player, entropy)
    attach(change, sender_of(request, change.roster), request.socket)
