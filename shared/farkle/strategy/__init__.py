"""Chances of winning, the bots' moves and the grading of games. See docs/developing/strategy.md.

>>> from farkle.protocol.analysis import Position
>>> advice = advise(Position(preset="basic", scores=(0, 0)))
>>> round(advice.win, 6), advice.exact
(0.536953, True)

Each function imports its module when called, so that an idle service never loads numpy.
All may be called from any thread.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from farkle.strategy.chances.cache import MODELS

if TYPE_CHECKING:
    from collections.abc import Callable, Mapping, Sequence

    from farkle.protocol.analysis import Advice, Position
    from farkle.protocol.commands import BotLevel
    from farkle.protocol.dice import LoadoutWorth
    from farkle.protocol.record import Record
    from farkle.protocol.review import Review
    from farkle.rules import Game, Rules, TurnMove

__all__ = [
    "advise",
    "best_loadout",
    "choose",
    "is_prepared",
    "is_solved",
    "prepare",
    "review",
    "solve",
    "table_name",
    "use_table",
    "why_unsolvable",
    "worth",
]


def prepare(rules: Rules) -> None:
    """Loads or builds what these rules need. The other functions do so themselves if they must."""
    from farkle.strategy.chances.model import model_for

    model_for(rules)


def is_prepared(rules: Rules) -> bool:
    return MODELS.get(rules) is not None


def choose(game: Game, seat: str, level: BotLevel) -> TurnMove:
    """A bot's move, for a seat that the game is waiting for. The same game gets the same move."""
    from farkle.strategy import bots

    return bots.choose(game, seat, level)


def advise(position: Position) -> Advice:
    """Everyone's chance of winning, and every move rated. Raises a `Refusal` if impossible."""
    from farkle.strategy import advice
    from farkle.strategy.position import games

    game = games.game_at(position)
    return games.as_asked(position, game, advice.advise(game))


def review(record: Record) -> Review:
    """Replays and grades a game, as far as its record holds."""
    from farkle.strategy import grading

    return grading.review(record)


def worth(kinds: Sequence[str], rules: Rules) -> LoadoutWorth:
    """A loadout's risk and mean turn. Each kind is an id, or six weights, as "10:1:1:1:1:1"."""
    from farkle.strategy.loadouts import worth

    return worth.worth_of(kinds, rules)


def best_loadout(
    rules: Rules, owned: Mapping[str, int] | None = None, budget: int | None = None
) -> LoadoutWorth:
    """The dice with the highest mean turn that a search finds, within the rules' budget or this.

    `owned` says how many there are of each die. Plain dice never run out, and a die that is given
    by its weights costs nothing.
    """
    from farkle.strategy.loadouts import best

    return best.best_loadout(rules, owned, budget)


def is_solved(rules: Rules) -> bool:
    """Whether advice for two players is exact: the table ships, or was given to `use_table`."""
    from farkle.strategy.chances.model import model_for

    return model_for(rules).table is not None


def why_unsolvable(rules: Rules) -> str | None:
    """A sentence, or None if `solve` takes these rules."""
    from farkle.strategy import solver
    from farkle.strategy.chances import model

    return solver.why_unsolvable(rules, model.model_for(rules).plain.reach)


def solve(rules: Rules, progress: Callable[[int, int], object] = lambda done, total: None) -> bytes:
    """The two-player table, to save and to give to `use_table`. Raises `BadRules` with the reason.

    `progress` is told how many entries are done, and of how many.
    """
    from farkle.strategy import solver
    from farkle.strategy.chances import tables

    done, total = 0, tables.size_of(rules) ** 2

    def advance(more: int) -> None:
        nonlocal done
        done += more
        progress(done, total)

    return tables.pack(rules, solver.solve(rules, advance))


def table_name(rules: Rules) -> str:
    """A name to save a table under, the same for all rules that differ only outside the turns."""
    from farkle.strategy.chances import tables

    return tables.name_of(rules)


def use_table(rules: Rules, data: bytes) -> None:
    """Makes two-player advice exact. Raises `ValueError` if `data` is not these rules' table."""
    from farkle.strategy.chances import model, tables

    model.use_table(rules, tables.unpack(rules, data))
