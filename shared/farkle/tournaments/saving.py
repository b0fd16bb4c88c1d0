"""A tournament in a whole club's file. It has no table's code, which would open that table."""

from collections.abc import Mapping

from farkle.protocol.saved_club import SavedScore, SavedTable, SavedTournament
from farkle.tournaments.tournament import Round, Score, Table, Tournament


def saved(tournament: Tournament) -> SavedTournament:
    fields = {name: getattr(tournament, name) for name in SavedTournament.model_fields}
    fields["started"] = [list(map(_saved_table, each.tables)) for each in tournament.started]
    return SavedTournament(**fields)


def with_new_ids(tournament: SavedTournament, games: Mapping[str, str]) -> SavedTournament:
    """Games get other ids as they are brought in."""
    started = [
        [table.model_copy(update={"game": games.get(table.game or "")}) for table in tables]
        for tables in tournament.started
    ]
    return tournament.model_copy(update={"started": started})


def restored(tournament: SavedTournament, number: int) -> Tournament:
    """A table that was still playing waits for its result from paper."""
    started = tuple(Round(tables=tuple(map(_table, tables))) for tables in tournament.started)
    return Tournament(
        id=f"t{number}", started=started, **tournament.model_dump(exclude={"started"})
    )


def _saved_table(table: Table) -> SavedTable:
    scores = tuple(
        SavedScore(**{name: getattr(score, name) for name in SavedScore.model_fields})
        for score in table.scores
    )
    return SavedTable(members=table.members, done=table.done, game=table.game, scores=scores)


def _table(table: SavedTable) -> Table:
    scores = tuple(Score(**dict(each)) for each in table.scores)
    return Table(room="", members=table.members, done=table.done, game=table.game, scores=scores)
