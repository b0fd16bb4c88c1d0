"""Answers an engine's questions, one at a time."""

import time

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
    question, began = engine.receive(), time.process_time()
    engine.send(answer(question, _find_table)._replace(cpu_s=time.process_time() - began))
