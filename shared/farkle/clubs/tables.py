"""A club's open tables, and the letters that it sends them."""

from collections.abc import Sequence
from dataclasses import replace

from farkle.clubs import vouching
from farkle.clubs.amending import Decision
from farkle.clubs.club import MOST_TABLES, Club, Member
from farkle.protocol.clubs import CloseTable, DetachTable
from farkle.protocol.internal import CODE_TAKEN, CountResult, Request, WorkerCommand
from farkle.protocol.internal import club_tables as t
from farkle.protocol.internal.address import Address
from farkle.protocol.internal.letters import Letter
from farkle.rules.refusals import Refusal
from farkle.text import room_code


def open_table(club: Club, code: str, opening: Request) -> Decision:
    """Lists a table, and sends it the request that opens it. If that fails, it is struck off."""
    club.require_below_game_limit()
    if code in club.tables:
        raise Refusal("Another table has this code.", CODE_TAKEN)
    if len(club.tables) >= MOST_TABLES:
        raise Refusal(f"The club has {MOST_TABLES} tables open. Close some first.", "club_full")
    gone = t.TableGone(table=code, refused=opening.id)
    never_opened = Request(Address.club(club.tag), gone, opening.player)
    letter = Letter(opening._replace(to=Address.room(code)), never_opened)
    return Decision(replace(club, tables=(*club.tables, code)), letters=(letter,))


def open_for_member(club: Club, request: Request, wrapped: t.OpenClubTable) -> Decision:
    create = vouching.vouch_for_create(club, club.require_member(request.player), wrapped.command)
    return open_table(club, wrapped.table, request._replace(command=create))


def pass_on(club: Club | None, request: Request, wrapped: t.Vouch) -> list[Letter]:
    command = vouching.vouch(club, request.player, wrapped)
    letter = Letter(request._replace(to=Address.room(wrapped.table), command=command))
    return [letter] if club else [release(request.to.id, wrapped.table), letter]


def note_opened(club: Club, code: str) -> Decision:
    removed = [member for member in club.members if member.removed]
    letters = (_letter(code, _put_out(club, removed)),) if removed else ()
    return Decision(replace(club, tables=(*without(club, code).tables, code)), letters=letters)


def without(club: Club, code: str) -> Club:
    return replace(club, tables=tuple(each for each in club.tables if each != code))


def let_go(club: Club, command: CloseTable | DetachTable) -> Decision:
    code = room_code(command.room)
    if code is None or code not in club.tables:
        raise Refusal("The club has no such table open.", "no_such_room")
    kind = t.CloseClubTable if isinstance(command, CloseTable) else t.ReleaseTable
    return Decision(without(club, code), letters=(_letter(code, kind(tag=club.tag)),))


def release(tag: str, code: str) -> Letter:
    return _letter(code, t.ReleaseTable(tag=tag))


def tell_of_removal(club: Club, member: str) -> tuple[Letter, ...]:
    command = _put_out(club, [club.now_known_as(member)])
    return tuple(_letter(code, command) for code in club.tables)


def accepts_result(club: Club, command: CountResult) -> bool:
    """False for a game hosted by a removed member, who may still come to a table as a guest."""
    if command.tournament and not command.result.typed:
        return True  # the club chose the seats and the server threw the dice
    if command.host is None or club.picked_by(command.host):
        return True
    return not any(command.host in member.put_out for member in club.members)


def _put_out(club: Club, removed: Sequence[Member]) -> t.PutOut:
    ids = {member.id for member in removed}
    return t.PutOut(
        tag=club.tag,
        members=[each.id for each in club.members if club.now_known_as(each.id).id in ids],
        players=[player for member in removed for player in member.put_out],
    )


def _letter(code: str, command: WorkerCommand) -> Letter:
    return Letter(Request(Address.room(code), command))
