"""Ways to move people on from the first round's tables.

A search sees one round at a time, and in a small field it can spoil the later ones. These patterns
don't: sixteen players meet each other exactly once in five rounds.
"""

from farkle.tournaments.tournament import Seating

# Multiplication in the field of four elements, since 2 * 2 is 0 modulo 4.
_TIMES = ((0, 0, 0, 0), (0, 1, 2, 3), (0, 2, 3, 1), (0, 3, 1, 2))


def pattern_for(first: Seating, played: int) -> list[list[str]]:
    """It may have people meet again, or tables of the wrong sizes."""
    count, size = len(first), max(map(len, first))
    if size <= 2:
        return _round_robin(first, played)
    if played == count == size:
        return [[table[seat] for table in first if seat < len(table)] for seat in range(size)]
    tables: list[list[str]] = [[] for _ in first]
    for offset in range(size):
        seat = (played + offset) % size  # each seat has its turn at throwing first
        for number, table in enumerate(first):
            if seat < len(table):
                tables[_moved(number, seat, played, count)].append(table[seat])
    return tables


def _moved(table: int, seat: int, rounds: int, tables: int) -> int:
    """Each seat moves on at a speed of its own."""
    if tables == len(_TIMES):
        return table ^ _TIMES[seat % tables][rounds % tables]
    return (table + seat * rounds) % tables


def _round_robin(first: Seating, played: int) -> list[list[str]]:
    """One player stays put, and the others go round them."""
    pairs = [(*table, "")[:2] for table in first]
    fixed, *ring = [pair[0] for pair in pairs] + [pair[1] for pair in reversed(pairs)]
    turn = played % len(ring)
    row = [fixed, *ring[turn:], *ring[:turn]]
    return [[each for each in (row[at], row[-1 - at]) if each] for at in range(len(pairs))]
