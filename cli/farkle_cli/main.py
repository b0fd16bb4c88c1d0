"""The `farkle` command's entry point. It sets up Ctrl-C before any slow import."""

import signal
import sys


def main() -> None:
    arguments = sys.argv[1:] or ["--help"]
    # Python's handler would print a traceback from inside an import. The system's just exits.
    usual = signal.signal(signal.SIGINT, signal.SIG_DFL)
    from farkle_cli.commands import app_for, run

    app = app_for(arguments)
    try:
        signal.signal(signal.SIGINT, usual)
        run(app, arguments)
    except KeyboardInterrupt:
        sys.exit(130)
