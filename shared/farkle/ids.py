"""Random ids and codes, which nobody can guess."""

import secrets
import string

_LETTERS = string.ascii_letters + string.digits


def random_id(length: int = 8, letters: str = _LETTERS) -> str:
    return "".join(secrets.choice(letters) for _ in range(length))
