"""Scores as people type them. The page's twin is kit/i18n/readScore.ts.

tests/fixtures/typed-scores.json holds the two equal.
"""

import re
import unicodedata

from farkle.rules.refusals import BadScore

_MOST_DIGITS = 9
_DIRECTION_MARKS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
_SCORE = re.compile(
    r"(?:\+|(?P<minus>[-\u2010-\u2013\u2212]))? ?"
    # One kind of mark parts the thousands. India also parts the digits before them in twos.
    r"(?P<digits>[0-9]+|[1-9][0-9]{0,2}(?:(?P<mark>[ .,'\u2019\u060c\u066c])"
    r"(?:[0-9]{2,3}(?P=mark))*[0-9]{3}))"
)


def read_score(typed: str) -> int:
    """Reads "1850", "1,850", "1.850" and "1 850", in any script's digits. Raises `BadScore`."""
    text = " ".join(_DIRECTION_MARKS.sub("", unicodedata.normalize("NFKC", typed)).split())
    found = _SCORE.fullmatch(re.sub(r"\d", lambda digit: str(int(digit[0])), text))
    digits = re.sub(r"\D", "", found["digits"]) if found else ""
    if not found or len(digits) > _MOST_DIGITS:
        raise BadScore("Give a number of points" + (f", not {text[:40]!r}." if text else "."))
    return -int(digits) if found["minus"] else int(digits)


def read_scores(typed: str) -> tuple[int, ...]:
    """With commas or spaces between them. Scores go in fifties, so "1,500" can only be one."""
    scores: list[int] = []
    for word in re.findall(r"[^\s,;\u060c]+", unicodedata.normalize("NFKC", typed)):
        if scores and 0 < abs(scores[-1]) < 50 and re.fullmatch(r"\d{3}", word):
            word = f"{scores.pop()},{word}"
        scores.append(read_score(word))
    return tuple(scores)
