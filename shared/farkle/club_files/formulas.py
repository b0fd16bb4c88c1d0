"""Keeps a name in a CSV from being taken for a formula."""

import re

# Many countries' spreadsheets split a line at semicolons, whatever quotes are around them.
# Some also take the full-width signs for the start of a formula.
_FORMULA = "(?='*[\\s\"]*[-=+@\uff0d\uff1d\uff0b\uff20\ufe63\ufe66\ufe62\ufe6b])"


def disarmed(name: str) -> str:
    """With an apostrophe wherever a cell could begin that starts like a formula."""
    return re.sub(f"(^|;){_FORMULA}", r"\1'", name)


def as_typed(cell: str) -> str:
    return re.sub(f"(^|;)'{_FORMULA}", r"\1", cell)
