"""What earlier rounds have dealt each player."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import combinations, permutations

from farkle.tournaments.tournament import Seating


class Past:
    def __init__(self, rounds: Sequence[Seating]) -> None:
        self.met: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self.firsts: Counter[str] = Counter()
        self.at_smaller: Counter[str] = Counter()
        self._lateness: Counter[str] = Counter()
        for tables in rounds:
            biggest = max(map(len, tables))
            for table in tables:
                self.firsts[table[0]] += 1
                self.at_smaller.update(table if len(table) < biggest else ())
                self._lateness.update({each: place for place, each in enumerate(table)})
                for one, other in permutations(table, 2):
                    self.met[one][other] += 1

    def meetings(self, table: Sequence[str]) -> int:
        return sum(self.met[one][other] for one, other in combinations(table, 2))

    def cost(self, tables: Sequence[Sequence[str]]) -> tuple[int, int]:
        """Less is fairer."""
        biggest = max(map(len, tables), default=0)
        smaller = [each for table in tables if len(table) < biggest for each in table]
        again = max((self.at_smaller[each] for each in smaller), default=0)
        return sum(map(self.meetings, tables)), again

    def in_order(self, table: Sequence[str]) -> tuple[str, ...]:
        """First whoever has been first least often, and then those who have sat latest."""
        first = min(table, key=lambda each: self.firsts[each])
        others = (each for each in table if each != first)
        return (first, *sorted(others, key=lambda each: -self._lateness[each]))
