"""The process in which a gateway reads or writes one club's file."""

import sys

from farkle.children.calls import serve_calls
from farkle.club_files.books import could_not_finish

_MOST_MEMORY = 3 * 2**30

if sys.platform == "linux":  # one cell in a sheet's far corner would take all the memory there is
    import resource

    resource.setrlimit(resource.RLIMIT_DATA, (_MOST_MEMORY, _MOST_MEMORY))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))

serve_calls("gateway", on_failure=could_not_finish())
