"""Every command for a club, as a pure function of that club."""

from collections.abc import Callable
from dataclasses import replace

from farkle.clubs import members, tables
from farkle.clubs.amending import Decision, add_game, amend
from farkle.clubs.club import Club, no_such_club
from farkle.clubs.days import is_time_zone
from farkle.clubs.founding import adopt_table
from farkle.clubs.games import Listed, Note, played
from farkle.games.registry import DEFAULT_PRESET, find_preset
from farkle.protocol import clubs as c
from farkle.protocol.club_views import ClubRules
from farkle.protocol.internal import CountResult, Request
from farkle.protocol.internal.club_tables import OpenClubTable, TableGone, TableOpened
from farkle.protocol.internal.clubs import (
    ForgetPlayer,
    Founding,
    KeepingAKeeper,
    NoteGame,
    RestoreKeeper,
)
from farkle.rules.refusals import Refusal
from farkle.text import (
    TITLE_LENGTH,
    distinct_name,
    tidy_name,
    tidy_rules_name,
    tidy_rules_note,
    tidy_within,
)


def decide(
    club: Club | None,
    request: Request,
    now: int,
    new_link: Callable[[], str],
    listed: Listed | None = None,
) -> Decision | None:
    """None if nothing changes. Raises `Refusal`. `listed` is the game that the command names."""
    command, player = request.command, request.player
    if isinstance(command, Founding):
        if club:
            return None
        return adopt_table(_found(request, command, now, new_link()), request, command)
    if club is None or club.deleted:
        raise no_such_club()
    match command:
        case CountResult(result=result):
            club = club.having_seen(now if result.late else result.ended)
            return add_game(club, played(club, result))
        case NoteGame():
            return Decision(replace(club, notes=club.notes + 1), Note(club.notes, command.seats))
        case OpenClubTable():
            return tables.open_for_member(club, request, command)
        case TableOpened(table=code):
            return tables.note_opened(club, code)
        case TableGone(table=code):
            return Decision(tables.without(club, code)) if code in club.tables else None
        case c.CloseTable() | c.DetachTable():
            club.require_keeper(player)
            return tables.let_go(club, command)
        case c.RemoveMember():
            club.require_keeper(player)
            after = amend(club, command, now, listed).club
            return Decision(after, letters=tables.tell_of_removal(after, command.member))
        case c.DeleteClub():
            club.require_keeper(player)
            return _delete(club)
        case _ if isinstance(command, c.TitleCommand):
            club.require_keeper(player)
            return amend(club, command, now, listed)
        case KeepingAKeeper():
            decision = decide(club, request._replace(command=command.command), now, new_link)
            if decision:
                members.require_keeper_in_reach(club, decision.club, command.locked_out)
            return decision
        case ForgetPlayer():
            after = members.forget(club, player)
        case RestoreKeeper():
            member = club.member(command.member)
            after = members.offer_keeper_code(club, member, command.digest, now)
        case c.JoinClub():
            after = members.join(club, player, command, now)
        case c.LeaveClub():
            club.require_member(player)
            after = members.leave(club, player)
        case c.AddMember():
            club.require_member(player)
            after = members.add(club, command.name)
        case c.AddMembers():
            club.require_member(player)
            after = members.add_all(club, command.names)
        case c.LockName():
            after = members.lock(club, player, command.locked)
        case _:
            club.require_keeper(player)
            after = _as_keeper(club, request, now, new_link)
    return Decision(after)


def _as_keeper(club: Club, request: Request, now: int, new_link: Callable[[], str]) -> Club:
    match command := request.command:
        case c.ConfigureClub():
            name = club.name if command.name is None else _club_name(command.name)
            zone = club.time_zone if command.time_zone is None else _time_zone(command.time_zone)
            return replace(club, name=name, time_zone=zone, rules=_rules(club.rules, command))
        case c.RenameMember():
            return members.rename(club, club.member(command.member), command.name)
        case c.UnlockMember():
            return members.unlock(club, club.member(command.member))
        case c.SetKeeper():
            return members.set_keeper(club, club.member(command.member), command.keeper)
        case c.ReplaceLink():
            return replace(club, link=new_link())
        case _:
            raise ValueError(f"a club has no command {command.type}")


def _delete(club: Club) -> Decision:
    rules = ClubRules(preset=club.rules.preset)
    emptied = replace(club, name="", rules=rules, members=(), seasons=(), tallies=(), tables=())
    releases = tuple(tables.release(club.tag, code) for code in club.tables)
    return Decision(replace(emptied, tournaments=(), deleted=True), letters=releases)


def _found(request: Request, command: Founding, now: int, link: str) -> Club:
    club = Club(
        tag=request.to.id,
        link=link,
        name=_club_name(command.name),
        founded=now,
        origin=request.origin,
        rules=command.rules or ClubRules(preset=DEFAULT_PRESET),
        time_zone=command.time_zone if is_time_zone(command.time_zone) else None,
    ).having_seen(now)
    club = members.add(club, command.member_name, request.player)
    club = members.set_keeper(club, club.members[0], True)
    for person in command.people:
        if not (club.picked_by(person.player) if person.player else club.named(person.name)):
            name = distinct_name(tidy_name(person.name), [one.name for one in club.members])
            club = members.add(club, name, person.player)
    return club


def _time_zone(name: str) -> str:
    if is_time_zone(name):
        return name
    raise Refusal("Name a time zone as in Europe/Berlin.", "bad_message")


def _rules(old: ClubRules, command: c.ConfigureClub) -> ClubRules:
    preset, kind = find_preset(command.preset or old.preset)
    changes = ({} if command.preset else old.rules or {}) | (command.rules or {})
    kind.set_out(preset, changes, ())  # refuses rules that no table would take
    name = old.rules_name if command.rules_name is None else command.rules_name
    note = old.rules_note if command.rules_note is None else command.rules_note
    return ClubRules(
        preset=preset,
        rules=changes or None,
        rules_name=tidy_rules_name(name or "") or None,
        rules_note=tidy_rules_note(note or "") or None,
    )


def _club_name(typed: str) -> str:
    if name := tidy_within(typed, TITLE_LENGTH, "A club's name", "bad_name"):
        return name
    raise Refusal("Enter a name for the club.", "bad_name")
