"""An import's life in its club: it arrives hidden, counts all at once, and may leave again."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from farkle.clubs import members
from farkle.clubs.club import MOST_GAMES, Club, Import, Member
from farkle.clubs.refounding import opening_tally, refounded
from farkle.protocol.internal.club_imports import FinishImport, StagePart
from farkle.protocol.saved_club import SavedMember
from farkle.rules.refusals import Refusal

_IMPORTS_KEPT = 50
"""The games of earlier ones stay, and can no longer be taken back together."""


def basis_of(club: Club) -> str:
    """What an import's plan rests on. If it changes, the import must be planned again."""
    return f"{club.revision} {len(club.members)} {club.season}"


def find(club: Club, import_id: str | None) -> Import | None:
    return next((each for each in club.imports if each.id == import_id), None)


def hidden(club: Club) -> list[str]:
    return [each.id for each in club.imports if each.stage != "counted"]


def stage(club: Club, command: StagePart, games: int, now: int) -> Club | None:
    """None for a repeat. One import arrives at a time, so a new one ends any that was left."""
    arriving = find(club, command.of)
    if arriving and command.part < arriving.parts:
        return None
    if arriving is None and command.part == 0:
        for other in hidden(club):
            club = abandon(club, other) or club
        arriving = Import(id=command.of, at=now)
    arriving = _still_arriving(club, arriving, command.basis)
    parts, games = arriving.parts + 1, arriving.games + games
    return _with(club, replace(arriving, at=now, parts=parts, games=games))


def finish(club: Club, command: FinishImport, now: int) -> Club | None:
    """None for a repeat."""
    arriving = find(club, command.of)
    if arriving and arriving.stage == "counted":
        return None
    arriving = _still_arriving(club, arriving, command.basis)
    after = with_additions(club, command, arriving.games)
    counted = replace(
        arriving,
        stage="counted",
        at=now,
        file=command.file,
        digest=command.digest,
        members=tuple(each.id for each in after.members[len(club.members) :]),
        whole_club=command.whole_club is not None,
    )
    after = _with(after, counted)
    forgotten = [each for each in after.imports if each.stage == "counted"][:-_IMPORTS_KEPT]
    return replace(after, imports=tuple(each for each in after.imports if each not in forgotten))


def with_additions(club: Club, command: FinishImport, games: int) -> Club:
    """The club once the import counts. A preview asks this too, and so meets the same refusals."""
    if command.whole_club:
        club = refounded(club, command.whole_club, command.known_as)
    club = _with_members(club.having_seen(command.planned), command.members)
    if club.games + games > MOST_GAMES:
        raise Refusal(f"A club holds at most {MOST_GAMES} games.", "club_full")
    return replace(
        club.revised(),
        games=club.games + games,
        numbered=club.numbered + 1,
        latest=max(club.latest, command.latest),
        tallies=(*club.tallies, *(opening_tally(each, command.of) for each in command.tallies)),
    )


def abandon(club: Club, import_id: str) -> Club | None:
    """None unless it is still arriving."""
    found = find(club, import_id)
    if found is None or found.stage != "arriving":
        return None
    return _with(club, replace(found, stage="leaving"))


def can_take_back(found: Import) -> bool:
    return found.stage == "counted" and not found.whole_club


def take_back(club: Club, found: Import, playing: Collection[str], now: int) -> Club:
    """Its games and tallies go, and so do the members it added who have had no other part."""
    tallies = tuple(each for each in club.tallies if each.imported != found.id)
    staying = {*playing, *(each.member for each in tallies)}
    staying |= {each.merged_into for each in club.members if each.merged_into}
    staying |= {season.champion for season in club.seasons if season.champion}
    going = set(found.members) - staying
    place = club.present_place(now)
    after = tuple(
        replace(each, removed=place)
        if each.id in going
        and not (each.players or each.keeper or each.removed or each.merged_into)
        else each
        for each in club.members
    )
    club = replace(club, members=after, tallies=tallies, games=club.games - found.games)
    return _with(club.revised(), replace(found, stage="leaving"))


def swept(club: Club, import_id: str, part: int) -> Club | None:
    """None unless this is the last part of an import that is leaving."""
    found = find(club, import_id)
    if found is None or found.stage != "leaving" or part != found.parts - 1:
        return None
    if part:
        return _with(club, replace(found, parts=part))
    return replace(club, imports=tuple(each for each in club.imports if each is not found))


def without_a_game(club: Club, import_id: str | None) -> Club:
    """One of a hidden import's games has arrived from its table, so the import has one fewer."""
    found = find(club, import_id)
    return _with(club, replace(found, games=found.games - 1)) if found else club


def _still_arriving(club: Club, found: Import | None, basis: str) -> Import:
    if found is None or found.stage != "arriving" or basis != basis_of(club):
        message = "The club changed meanwhile, so nothing was added. Try again."
        raise Refusal(message, "club_changed")
    return found


def _with_members(club: Club, added: Sequence[SavedMember]) -> Club:
    new = (
        Member(id=f"m{number}", name=each.name, removed=each.removed)
        for number, each in enumerate(added, len(club.members) + 1)
    )
    club = replace(club, members=(*club.members, *new))
    members.require_allowed(club)
    return club


def _with(club: Club, changed: Import) -> Club:
    by_id = {each.id: each for each in club.imports} | {changed.id: changed}
    return replace(club, imports=tuple(by_id.values()))
