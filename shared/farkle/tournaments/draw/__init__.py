"""Who sits with whom.

Above all, people meet as seldom as can be. After that, the turns at a smaller table and at
throwing first go round.
"""

from collections.abc import Sequence

from farkle.tournaments.draw.past import Past
from farkle.tournaments.draw.patterns import pattern_for
from farkle.tournaments.draw.search import Chance, improved
from farkle.tournaments.tournament import Seating

__all__ = ["Chance", "Past", "draw", "mended"]


def draw(players: Sequence[str], size: int, rounds: Sequence[Seating], chance: Chance) -> Seating:
    """The tables that follow these `rounds`, the bigger ones first."""
    if not players:
        return ()
    past, count = Past(rounds), _tables_for(players, size)
    shuffled = sorted(players, key=lambda _: chance())
    tables = [shuffled[number::count] for number in range(count)]
    if rounds:
        pattern = pattern_for(rounds[0], len(rounds))
        tables = improved(pattern if _seats(pattern, players, size) else tables, past, chance)
    return tuple(past.in_order(table) for table in sorted(tables, key=len, reverse=True))


def mended(
    drawn: Seating, players: Sequence[str], size: int, rounds: Sequence[Seating], chance: Chance
) -> Seating:
    """After people have come or gone. The others keep their tables, unless a new draw is better."""
    past, seated = Past(rounds), {each for table in drawn for each in table}
    if _seats([list(table) for table in drawn], players, size):
        return drawn
    tables = [[each for each in table if each in players] for table in drawn]
    for newcomer in (each for each in players if tables and each not in seated):
        min(tables, key=lambda table: (len(table), past.meetings([*table, newcomer]))).append(
            newcomer
        )
    fresh = draw(players, size, rounds, chance)
    if not _seats(tables, players, size) or past.cost(tables) > max(map(past.cost, (fresh, drawn))):
        return fresh
    return tuple(
        old if [*old] == table else past.in_order(table)
        for old, table in zip(drawn, tables, strict=True)
    )


def _tables_for(players: Sequence[str], size: int) -> int:
    return -(-len(players) // size)


def _seats(tables: list[list[str]], players: Sequence[str], size: int) -> bool:
    """Whether these tables have just these players, in sizes that a draw may give."""
    sizes = [len(table) for table in tables]
    everyone = sorted(each for table in tables for each in table) == sorted(players)
    fits = everyone and 0 < len(tables) == _tables_for(players, size)
    return fits and max(sizes) - min(sizes) <= 1
