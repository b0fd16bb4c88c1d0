"""Does one piece of slow work for a gateway. Both are ours, so question and answer are pickled."""

import os
import pickle
import signal
import sys

from farkle.clock import CLOCK
from farkle.rules.refusals import Refusal

_MOST_MEMORY = 3 * 2**30
_MOST_SECONDS = 300

signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the whole group; the gateway ends us
if sys.platform != "win32":
    import resource

    os.nice(10)
    signal.alarm(_MOST_SECONDS)  # in case the gateway has died
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
if sys.platform == "linux":  # one cell in a sheet's far corner would take all the memory there is
    resource.setrlimit(resource.RLIMIT_DATA, (_MOST_MEMORY, _MOST_MEMORY))

clock, work, arguments = pickle.load(sys.stdin.buffer)
vars(CLOCK).update(clock)  # the gateway's, which knows when the calendar was wrong
try:
    outcome = work(*arguments)
except Refusal as refusal:
    outcome = refusal
pickle.dump(outcome, sys.stdout.buffer)
