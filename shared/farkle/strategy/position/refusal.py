"""How a position that no game could have is refused."""

from farkle.rules import Refusal
from farkle.rules.reasons import Why


def impossible(message: str, why: Why | None = None) -> Refusal:
    return Refusal(message, "bad_position", why)
