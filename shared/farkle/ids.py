"""Random names, and the time as the wire gives it."""

import secrets
import string
import time

_LETTERS = string.ascii_letters + string.digits


def random_id(length: int = 8) -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(length))


def now_ms() -> int:
    return time.time_ns() // 1_000_000
