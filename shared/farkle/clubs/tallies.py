"""Opening tallies: what members had in the old paper book."""

from collections import defaultdict
from dataclasses import replace

from farkle.clubs.club import ALL_TIME, Club, OpeningTally
from farkle.protocol.club_views import PaperTally
from farkle.protocol.clubs import SetTally
from farkle.rules.refusals import Refusal


def by_member(club: Club) -> dict[str, dict[int, PaperTally]]:
    """Each member's, by the season that it counts in, or under ALL_TIME if it counts in none.

    Only someone into whom another was merged can have more than one.
    """
    found: dict[str, dict[int, PaperTally]] = defaultdict(dict)
    for opening in club.tallies:
        own, season = found[club.now_known_as(opening.member).id], _season_of(opening)
        own[season] = _sum(own[season], opening.tally) if season in own else opening.tally
    return found


def set_tally(club: Club, command: SetTally) -> Club:
    member = club.member(command.member)
    if command.wins > command.games:
        raise Refusal("A tally can't have more wins than games.", "bad_result")
    own = by_member(club)[member.id]
    # Putting a tally right must not carry it from a closed season into the present one.
    season = command.season or next((each for each in own if each != ALL_TIME), club.season)
    club.require_season(season)
    replaced = own if len(own) < 2 else [ALL_TIME if command.all_time_only else season]
    tallies = [
        each
        for each in club.tallies
        if club.now_known_as(each.member).id != member.id or _season_of(each) not in replaced
    ]
    if command.games or command.best_turn:
        tally = PaperTally(
            games=command.games,
            wins=command.wins,
            best_turn=command.best_turn or None,
            all_time_only=command.all_time_only or None,
        )
        tallies.append(OpeningTally(member=member.id, season=season, tally=tally))
    return replace(club, tallies=tuple(tallies)).revised()


def _season_of(opening: OpeningTally) -> int:
    return ALL_TIME if opening.tally.all_time_only else opening.season


def _sum(one: PaperTally, other: PaperTally) -> PaperTally:
    return replace(
        one,
        games=one.games + other.games,
        wins=one.wins + other.wins,
        best_turn=max(one.best_turn or 0, other.best_turn or 0) or None,
    )
