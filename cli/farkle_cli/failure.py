"""The one error that a command shows without a traceback."""

HOPELESS = 78
"""The exit status by which a child of `farkle up` says that starting it again would not help."""


class Failure(Exception):
    """Its message is a sentence for the person at the terminal, naming the cause and the cure."""
