"""What can go wrong. Each error's text is one sentence that is safe to print."""

from farkle.text import tidy


class ClientError(Exception):
    def __init__(self, message: str) -> None:
        super().__init__(tidy(message))


class BadLink(ClientError, ValueError):
    """The text is neither a server's address, nor an invitation, nor a table's code."""


class Unreachable(ClientError):
    """The first connection failed, or the client was closed."""


class Refused(ClientError):
    """A command was refused, and changed nothing."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


class TableLost(ClientError):
    """The table is gone (`no_such_room`), or has no place for this player (`not_seated`)."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code
