"""Answers an engine's questions, one at a time."""

from farkle.children.pipe import Parent
from farkle.logs import configure_logs
from farkle.solver.pipe import TableFound, TableWanted
from farkle.solver.topics import answer


def _find_table(wanted: TableWanted) -> TableFound:
    engine.send(wanted)
    found: TableFound = engine.receive()
    return found


configure_logs("solver", "WARNING")
engine = Parent()
while True:
    engine.send(answer(engine.receive(), _find_table))
