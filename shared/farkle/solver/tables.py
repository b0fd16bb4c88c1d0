"""Solved tables, which the solver asks its engine for."""

from collections.abc import Callable

from pydantic_core import to_json

from farkle import strategy
from farkle.rules import Game, Rules
from farkle.solver.pipe import TableFound, TableWanted
from farkle.strategy.chances.tables import size_of

FindTable = Callable[[TableWanted], TableFound]


def fetch_table(game: Game, find: FindTable) -> bool:
    """Loads the table that would make this game exact. True if it is still being solved."""
    rules = game.rules
    if len(game.still_in) != 2 or strategy.is_solved(rules) or strategy.why_unsolvable(rules):
        return False
    recipe = to_json(rules.changes_from(Rules()))
    found = find(TableWanted(strategy.table_name(rules), recipe, size_of(rules) ** 2))
    if found.table:
        strategy.use_table(rules, found.table)
    return found.coming
