"""A person at a terminal reads sentences, and a program reads JSON."""

import json
import os
import subprocess
import sys

WARN = """
import logging
from farkle.logs import configure_logs
configure_logs("lobby", "info")
logging.getLogger("farkle.any").warning("Space is short.", extra={"club": "Zoë\\x1b[2J\\n"})
"""


def test_a_terminal_gets_a_sentence_that_cannot_steer_it():
    screen, terminal = os.openpty()
    subprocess.run([sys.executable, "-c", WARN], stderr=terminal, check=True)
    shown = os.read(screen, 1000).decode()
    os.close(screen)
    os.close(terminal)
    assert shown == "lobby: Space is short. (club: Zoë\\x1b[2J\\n)\r\n"


def test_a_pipe_gets_json():
    done = subprocess.run([sys.executable, "-c", WARN], capture_output=True, check=True)
    line = json.loads(done.stderr)
    assert (line["message"], line["club"]) == ("Space is short.", "Zoë\x1b[2J\n")
