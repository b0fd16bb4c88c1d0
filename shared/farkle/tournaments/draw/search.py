"""A tabu search: swap someone who is badly seated with whoever helps most, and don't swap back."""

from collections.abc import Callable

from farkle.tournaments.draw.past import Past

Chance = Callable[[], float]
"""Gives a random number from 0 to 1."""

_MEETING = 8
"""A second meeting outweighs all that one swap can do for the rest."""
_SWAPS_WEIGHED = 120_000
"""The search gives up by work done, since a lobby has other commands waiting."""
_MOST_STEPS = 4000


def improved(tables: list[list[str]], past: Past, chance: Chance) -> list[list[str]]:
    hall = _Hall(tables, past)
    everyone = range(len(hall.names))
    cost = least = 0
    best, rests_until = hall.table_of[:], [0 for _ in everyone]
    for step in range(1, min(_MOST_STEPS, _SWAPS_WEIGHED // len(everyone))):
        if len(tables) == 1 or not (troubled := hall.troubled()):
            if len(tables) == 1 or cost <= least:
                best = hall.table_of
            break
        one = troubled[int(chance() * len(troubled))]
        swaps = [
            (change + chance(), change, other)
            for other, change in hall.swaps_for(one)
            if rests_until[other] < step or cost + change < least
        ]
        if not swaps:
            continue
        _, change, other = min(swaps)
        # A swap for the worse is a way out of a dead end, but most lead nowhere.
        if change > 0 and chance() > 1 / (2 + change):
            continue
        hall.swap(one, other)
        rests_until[one] = rests_until[other] = step + 1 + int(chance() * 3)
        cost += change
        if cost < least:
            least, best = cost, hall.table_of[:]
    seated: list[list[str]] = [[] for _ in tables]
    for name, table in zip(hall.names, best, strict=True):
        seated[table].append(name)
    return seated


class _Hall:
    """Players and tables by number, with running sums, so that weighing a swap takes no loop."""

    def __init__(self, tables: list[list[str]], past: Past) -> None:
        names = self.names = [name for table in tables for name in table]
        self.table_of = [number for number, table in enumerate(tables) for _ in table]
        self._met = [[_MEETING * past.met[one].get(other, 0) for other in names] for one in names]
        self._clash = [[0] * len(tables) for _ in names]
        """What it costs each player to sit with those at each table."""

        biggest = max(map(len, tables))
        self._is_small = [len(table) < biggest for table in tables]
        small_seats = sum(len(table) for table in tables if len(table) < biggest)
        self._small = _above_the_cut([past.at_smaller[name] for name in names], small_seats)
        # Throwing first goes round. Each table needs a player who is *due* to, and should have at
        # most one who is *owed* it, having thrown first less often than those who are merely due.
        firsts = _above_the_cut([past.firsts[name] for name in names], len(tables))
        self._due = [int(each <= 0) for each in firsts]
        self._owed = [int(each < 0) for each in firsts]
        self._due_at, self._owed_at = [0] * len(tables), [0] * len(tables)
        for player, table in enumerate(self.table_of):
            self._count(player, table, 1)

    def troubled(self) -> list[int]:
        return [
            player
            for player, table in enumerate(self.table_of)
            if self._clash[player][table]
            or (self._small[player] > 0 if self._is_small[table] else self._small[player] < 0)
            or _first_cost(self._due_at[table], self._owed_at[table])
        ]

    def swaps_for(self, one: int) -> list[tuple[int, int]]:
        """Each player at another table, and what swapping with them would add to the cost."""
        here, clash, met = self.table_of[one], self._clash, self._met[one]
        due_at, owed_at, is_small = self._due_at, self._owed_at, self._is_small
        swaps = []
        for other, there in enumerate(self.table_of):
            if there == here:
                continue
            change = clash[one][there] + clash[other][here] - 2 * met[other]
            change -= clash[one][here] + clash[other][there]
            change += (self._small[one] - self._small[other]) * (is_small[there] - is_small[here])
            due, owed = self._due[other] - self._due[one], self._owed[other] - self._owed[one]
            if due or owed:
                change += _first_cost(due_at[here] + due, owed_at[here] + owed)
                change += _first_cost(due_at[there] - due, owed_at[there] - owed)
                change -= _first_cost(due_at[here], owed_at[here])
                change -= _first_cost(due_at[there], owed_at[there])
            swaps.append((other, change))
        return swaps

    def swap(self, one: int, other: int) -> None:
        for player, table in (one, self.table_of[other]), (other, self.table_of[one]):
            self._count(player, self.table_of[player], -1)
            self._count(player, table, 1)
            self.table_of[player] = table

    def _count(self, player: int, table: int, sign: int) -> None:
        self._due_at[table] += sign * self._due[player]
        self._owed_at[table] += sign * self._owed[player]
        for clash, met in zip(self._clash, self._met[player], strict=True):
            clash[table] += sign * met


def _above_the_cut(counts: list[int], places: int) -> list[int]:
    """How far each is above the highest count that would get one of the places, in fairness."""
    cut = sorted(counts)[places - 1] if places else 0
    return [count - cut if places else 0 for count in counts]


def _first_cost(due: int, owed: int) -> int:
    return (due == 0) + (owed - 1 if owed else 0)
