import tracemalloc
from itertools import combinations_with_replacement

from farkle.rules import SPRINT, keep_table
from farkle.rules.dice import FACES
from farkle.rules.scoring import _keeps


def test_tables_that_have_come_and_gone_leave_no_more_and_more_throws_behind():
    """A lobby sees a throw or so of each table, so a large cache would fill for days."""
    tables = [SPRINT.but(target=target) for target in range(7000, 7012)]
    assert all(map(keep_table, tables))

    def bytes_after(some):
        for rules in some:
            for throw in combinations_with_replacement(FACES, 6):
                _keeps(throw, rules)
        return tracemalloc.get_traced_memory()[0]

    tracemalloc.start()
    try:
        full, later = bytes_after(tables[:6]), bytes_after(tables[6:])
    finally:
        tracemalloc.stop()
    assert later < 1.1 * full
