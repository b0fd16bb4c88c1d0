"""Who stands where. It all follows from the tables' scores, so a correction flows through."""

from dataclasses import dataclass

from farkle.tournaments.tournament import Round, Score, Tournament


@dataclass(slots=True)
class Row:
    member: str
    place: int = 0
    wins: int = 0
    points: int = 0
    games: int = 0
    final: Score | None = None


def before_the_final(tournament: Tournament) -> list[Row]:
    """Best first. Those who share a place are in the order of the lot."""
    rows = {member: Row(member) for member in tournament.entrants}
    for each in tournament.heats:
        for score in _scores_in(each):
            row = rows.setdefault(score.member, Row(score.member))
            row.wins += score.won
            row.points += score.points
            row.games += 1
    return _placed([(_merit(tournament, row), row) for row in rows.values()])


def standings(tournament: Tournament) -> list[Row]:
    """The finalists come first: in the order of the final once it has been played."""
    rows, table = before_the_final(tournament), tournament.final_table
    if table is None:
        return rows
    scores = {score.member: score for score in _scores_in(tournament.started[-1])}
    merits: list[tuple[tuple[int, ...], Row]] = []
    for row in rows:
        row.final = scores.get(row.member)
        if row.final:
            merits.append(((2, *row.final.finish), row))
        else:
            merits.append(((row.member in table.members, *_merit(tournament, row)), row))
    return _placed(merits)


def qualifiers(tournament: Tournament) -> tuple[str, ...]:
    """The best of those who are still there."""
    staying = set(tournament.entrants)
    ranked = [row.member for row in before_the_final(tournament) if row.member in staying]
    return tuple(ranked[: tournament.final])


def _merit(tournament: Tournament, row: Row) -> tuple[int, int]:
    return (row.points, row.wins) if tournament.rank_by == "points" else (row.wins, row.points)


def _scores_in(played: Round) -> list[Score]:
    """One for each member. Someone who was merged from two names keeps the better."""
    scores = [score for table in played.tables for score in table.scores]
    return list({each.member: each for each in sorted(scores, key=lambda s: s.finish)}.values())


def _placed(merits: list[tuple[tuple[int, ...], Row]]) -> list[Row]:
    places: dict[tuple[int, ...], int] = {}
    ranked = sorted(merits, key=lambda pair: pair[0], reverse=True)
    for place, (merit, row) in enumerate(ranked, 1):
        row.place = places.setdefault(merit, place)
    return [row for _, row in ranked]
