"""Reads a game's record however an editor has saved it, and says why anything else is not one."""

import json
from collections import Counter

from charset_normalizer import from_bytes
from pydantic import TypeAdapter, ValidationError

from farkle.protocol.record import RECORD_FORMAT, Record
from farkle.rules.ruleset import RULE_NAMES
from farkle.text import tidy
from farkle_cli.failure import Failure

_ENCODINGS = [
    "utf_8",
    "utf_16_le",
    "utf_16_be",
    "utf_32_le",
    "utf_32_be",
    "utf_16",
    "utf_32",
    "cp1252",
]
_WHAT_A_RECORD_IS = "A record is the JSON file that a review's download button saves."


def parse_record(data: bytes) -> Record:
    # A threshold of 1 accepts any text, since players' names can look like noise.
    text = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1, preemptive_behaviour=False).best()
    if text is None:
        raise Failure(f"This is not text. {_WHAT_A_RECORD_IS}")
    document = _parse_json(str(text).rstrip())
    if not isinstance(document, dict) or not {"format", "seed", "moves"} & document.keys():
        raise Failure("This is JSON, but not a game's record: it has no format, seed or moves.")
    version = document.get("format")
    if isinstance(version, int) and version != RECORD_FORMAT:
        raise Failure(
            f"The record is in format {_brief(version)}, and this farkle reads {RECORD_FORMAT}."
        )
    rules = document.get("rules")
    if isinstance(rules, dict) and (unknown := sorted(rules.keys() - set(RULE_NAMES))):
        raise Failure(f"The record has a rule that this farkle doesn't know: {_brief(unknown[0])}.")
    try:
        return TypeAdapter(Record).validate_json(json.dumps(document), strict=True)
    except ValidationError as error:
        fault = error.errors()[0]
        path = "".join(f"[{at}]" if isinstance(at, int) else f".{at}" for at in fault["loc"])
        cause = fault["msg"].removeprefix("Value error, ").rstrip(".")
        where = f" at {path[1:100]}" if path else ""
        raise Failure(tidy(f"The record is malformed{where}: {cause[:300]}.")) from None


def _parse_json(text: str) -> object:
    if not text:
        raise Failure("This is empty, so it is not a game's record.")
    try:
        return json.loads(text, object_pairs_hook=_without_repeats, parse_float=_number)
    except json.JSONDecodeError as error:
        cut = error.pos >= len(text) or error.msg.startswith("Unterminated")
        cause = "it is cut short" if cut else error.msg.removesuffix(" at").lower()
        raise Failure(
            f"This is not valid JSON: {cause}, at line {error.lineno}, column {error.colno}. "
            f"{_WHAT_A_RECORD_IS}"
        ) from None
    except (RecursionError, ValueError):
        raise Failure("This JSON is nested too deeply, or has an endless number.") from None


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    """With a key given twice, a person could read one value while the other is checked."""
    found = dict(pairs)
    if len(found) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise Failure(f"The record gives {_brief(key)} twice in one object.")
    return found


def _number(text: str) -> float:
    """Some tools write 700 as 700.0."""
    number = float(text)
    return int(number) if number.is_integer() else number


def _brief(value: object) -> str:
    return tidy(repr(value)[:60])
