"""The pipe to a child, and the child's end of it. Both sides are ours, so messages are pickled."""

import os
import pickle
import signal
import sys
import threading
from queue import SimpleQueue
from typing import Any

HEADER_BYTES = 4


def frame(message: object) -> bytes:
    content = pickle.dumps(message)
    return len(content).to_bytes(HEADER_BYTES) + content


class Parent:
    """The service, as its child sees it. The child's one argument is how nice to be."""

    def __init__(self) -> None:
        # Ctrl-C reaches the whole group, but it is for the service to end its child.
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        if sys.platform != "win32":
            os.nice(int(sys.argv[1]))
        self._inbox: SimpleQueue[bytes] = SimpleQueue()
        threading.Thread(target=self._listen, daemon=True).start()

    def receive(self) -> Any:
        return pickle.loads(self._inbox.get())

    def send(self, message: object) -> None:
        try:
            sys.stdout.buffer.write(frame(message))
            sys.stdout.buffer.flush()
        except BrokenPipeError:  # the service has died, and `_listen` has yet to notice
            os._exit(0)

    def _listen(self) -> None:
        """The pipe closes however the service ends, and long work must not outlive it."""
        while header := sys.stdin.buffer.read(HEADER_BYTES):
            size = int.from_bytes(header)
            if len(content := sys.stdin.buffer.read(size)) == size:
                self._inbox.put(content)
        os._exit(0)
