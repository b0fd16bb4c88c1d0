"""The one place where a tournament is shown."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping

from farkle.clubs.club import Club
from farkle.protocol import tournament_views as v
from farkle.tournaments.standings import before_the_final, qualifiers, standings
from farkle.tournaments.tables import CodeFor, next_tables
from farkle.tournaments.tournament import Table, Tournament


def line_of(tournament: Tournament) -> v.TournamentLine:
    rows, over = standings(tournament), tournament.phase == "finished"
    return v.TournamentLine(
        id=tournament.id,
        name=tournament.name,
        opened=tournament.opened,
        phase=tournament.phase,
        players=len(rows),
        winners=tuple(row.member for row in rows if over and row.place == 1 and row.games),
    )


def view_of(
    club: Club, tournament: Tournament, code_for: CodeFor, date_of: Callable[[int], int]
) -> v.TournamentView:
    """`tournament` is as it is known today."""
    started, phase = tournament.started, tournament.phase
    *earlier, present = [_shown(each.tables) for each in started] or [[]]
    bell_at = started[-1].bell_at if phase == "playing" else None
    scores = [score for table in tournament.tables for score in table.scores]
    farkles: Counter[str] = Counter()
    for score in scores:
        farkles[score.member] += score.farkles
    best_turns = {s.member: s.best_turn for s in sorted(scores, key=lambda s: s.best_turn)}
    return v.TournamentView(
        id=tournament.id,
        name=tournament.name,
        opened=tournament.opened,
        phase=phase,
        round=len(started),
        rounds=tournament.rounds,
        table_size=tournament.table_size,
        final=tournament.final,
        rank_by=tournament.rank_by,
        real_dice=tournament.real_dice,
        sign_up=tournament.sign_up,
        round_seconds=tournament.round_seconds,
        bell_at=None if bell_at is None else date_of(bell_at),
        tables=present,
        next_tables=_shown(next_tables(tournament, code_for)) if phase == "waiting" else None,
        final_by_lot=_final_is_by_lot(tournament) or None,
        earlier=earlier,
        standings=standings_of(club, tournament),
        best_turn=_feat(best_turns),
        most_farkles=_feat(farkles),
        changed_final=changed_final(club, tournament),
    )


def standings_of(club: Club, tournament: Tournament) -> list[v.TournamentStanding]:
    """Those who share a place are listed by name."""
    staying = set(tournament.entrants)
    rows = [
        v.TournamentStanding(
            member=row.member,
            name=club.now_known_as(row.member).name,
            place=row.place,
            wins=row.wins,
            points=row.points,
            games=row.games,
            final_points=row.final.points if row.final else None,
            left=row.member not in staying or None,
        )
        for row in standings(tournament)
    ]
    return sorted(rows, key=lambda row: (row.place, row.name.casefold()))


def changed_final(club: Club, tournament: Tournament) -> v.ChangedFinal | None:
    """Until the final starts, it is simply drawn again."""
    table = tournament.final_table
    if table is None:
        return None
    best = qualifiers(tournament)
    missed = [each for each in best if each not in (*tournament.qualified, *table.members)]
    lucky = [each for each in tournament.qualified if each not in best]
    if not missed or not set(lucky) & set(tournament.entrants):
        return None
    return v.ChangedFinal(
        tournament=tournament.name,
        missed=[club.now_known_as(each).name for each in missed],
        in_place_of=[club.now_known_as(each).name for each in lucky],
    )


def _shown(tables: Iterable[Table]) -> list[v.TournamentTable]:
    return [
        v.TournamentTable(
            number=number,
            room=table.room,
            members=list(table.members),
            scores=_scores(table) if table.done else None,
            game=table.game,
        )
        for number, table in enumerate(tables, 1)
    ]


def _scores(table: Table) -> list[v.TableScore]:
    return [v.TableScore(member=s.member, points=s.points, won=s.won) for s in table.scores]


def _feat(values: Mapping[str, int]) -> v.Feat | None:
    most = max(values.values(), default=0)
    holders = [member for member, value in values.items() if value == most]
    return v.Feat(members=holders, value=most) if most else None


def _final_is_by_lot(tournament: Tournament) -> bool:
    if tournament.phase != "waiting" or len(tournament.started) < tournament.rounds:
        return False
    rows = [row for row in before_the_final(tournament) if row.member in tournament.entrants]
    cut = tournament.final
    return len(rows) > cut and rows[cut - 1].place == rows[cut].place
