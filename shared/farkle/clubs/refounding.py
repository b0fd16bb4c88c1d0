"""A new club becomes one that was saved as a file. Whoever is in it already keeps their powers."""

from collections.abc import Mapping
from dataclasses import replace

from farkle.clubs.club import MOST_SEASONS, ClosedSeason, Club, Member, OpeningTally
from farkle.clubs.days import is_time_zone
from farkle.clubs.places import Stretch
from farkle.protocol.club_views import PaperTally
from farkle.protocol.saved_club import SavedClub, SavedTally
from farkle.rules.refusals import Refusal


def refounded(club: Club, saved: SavedClub, known_as: Mapping[str, str]) -> Club:
    """Members get other ids by this, so nothing may yet refer to them."""
    if club.games or club.tables or club.seasons or club.tallies or club.tournaments:
        message = "This file is a whole club. Found a new club, and bring it into that."
        raise Refusal(message, "club_not_empty")
    if len(saved.seasons) >= MOST_SEASONS:
        raise Refusal(f"A club has at most {MOST_SEASONS} seasons.", "club_full")
    members = {
        f"m{number}": Member(id=f"m{number}", **dict(each))
        for number, each in enumerate(saved.members, 1)
    }
    for here in club.present:
        same = members.get(known_as.get(here.id, ""))
        new_id = same.id if same else f"m{len(members) + 1}"
        members[new_id] = replace(here, id=new_id, name=(same or here).name)
    return replace(
        club,
        name=saved.name or club.name,
        founded=saved.founded,
        rules=saved.rules,
        time_zone=saved.time_zone if is_time_zone(saved.time_zone) else club.time_zone,
        stretches=tuple(Stretch(*each) for each in saved.stretches),
        members=tuple(members.values()),
        seasons=tuple(ClosedSeason(by_hand=True, **dict(each)) for each in saved.seasons),
        tallies=tuple(map(opening_tally, saved.tallies)),
        latest=0,
        keeper_code=None,
        imports=tuple(each for each in club.imports if each.stage != "counted"),
    )


def opening_tally(saved: SavedTally, imported: str | None = None) -> OpeningTally:
    tally = PaperTally(**saved.model_dump(exclude={"member", "season"}))
    return OpeningTally(member=saved.member, season=saved.season, tally=tally, imported=imported)
