"""The one error that a command shows without a traceback."""


class Failure(Exception):
    """Its message is a sentence for the person at the terminal, naming the cause and the cure."""
