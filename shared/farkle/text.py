"""Text that people type: names, chat and room codes."""

import unicodedata
from collections.abc import Iterable
from urllib.parse import unquote

import regex

from farkle.rules.refusals import Refusal

NAME_LENGTH = 24
CHAT_LENGTH = 400
TITLE_LENGTH = 40
"""For the name of a club, a season or a set of rules."""
CODE_LENGTH = 6
CODE_ALPHABET = "ACDEFHJKMPQRTUWXY3479"
"""No two look alike, and few sound alike."""

# Joiners, variation selectors and tags stay: emoji, Persian, Indic and Han need them.
_UNSAFE = regex.compile(
    r"(?V1)[[\p{Cc}\p{Cs}\p{Co}\p{Bidi_Control}\p{Default_Ignorable_Code_Point}"
    r"\p{Noncharacter_Code_Point}\ufff9-\ufffc"  # U+FFFC is what a pasted picture leaves behind
    r"\u2800\u303f\U00013441\U00013442\U0001d159]"  # letters and signs that are drawn as blanks
    r"--[\u200c\u200d\ufe0e\ufe0f\U000e0020-\U000e007f\U000e0100-\U000e01ef]]"
)
_PILED_MARKS = regex.compile(r"([\p{M}\p{Cf}]{8})[\p{M}\p{Cf}]+")
_UNSEEN = regex.compile(r"[\s\p{Default_Ignorable_Code_Point}]")
_VISIBLE = regex.compile(r"[^\s\p{M}\p{Cf}\ufffd]")  # U+FFFD stands for text that was lost
_CHARACTER = regex.compile(r"\X")
_MOST_CODE_POINTS = 4  # a character, on average; one emoji may take ten
_LINK = regex.compile(r"(?i)/(?:r|tv)/(?=((?:[^\W_][ -]?){5}[^\W_])(?![^\W_]))")
_LOOKALIKES = str.maketrans(
    "авеһіјкмнорԛѕтсухԁԝӏαβεζηικμνορτυχɑɡ0i1|ı’‘`",  # noqa: RUF001
    "abehljkmhopqstcyxdwlabezhlkmnoptyxagollll'''",
)
# These small letters pass for other Latin ones than their capitals do.
_SMALL_LOOKALIKES = str.maketrans("γηνυω", "ynvuw")
_ACCENTS = regex.compile("[\u0300-\u036f]")
_STROKES = str.maketrans("øłđı", "oldi")
_CYRILLIC_KEYS = str.maketrans("АСЕНКМРТХУ", "ACEHKMPTXY")  # noqa: RUF001


def tidy(text: str) -> str:
    """One line, with nothing in it that could steer a page, a log or a terminal."""
    safe = _UNSAFE.sub("", " ".join(text.split()))
    line = " ".join(_PILED_MARKS.sub(r"\1", unicodedata.normalize("NFC", safe)).split())
    return line if _VISIBLE.search(line) else ""


def tidy_name(typed: str) -> str:
    name = tidy(typed)
    if not name:
        raise Refusal("Enter a name.", "bad_name")
    if not _fits(name, NAME_LENGTH):
        raise Refusal(f"A name has at most {NAME_LENGTH} characters.", "bad_name")
    return name


def cut_name(typed: str) -> str:
    """For a name that nobody is there to correct, such as one in an old game."""
    return "".join(_CHARACTER.findall(tidy(typed))[:NAME_LENGTH])[: NAME_LENGTH * _MOST_CODE_POINTS]


def tidy_chat(typed: str) -> str:
    text = tidy(typed)
    if not text or not _fits(text, CHAT_LENGTH):
        raise Refusal(f"A message has 1 to {CHAT_LENGTH} characters.", "bad_message")
    return text


def tidy_within(typed: str, length: int, what: str, code: str) -> str:
    """For text that may be empty. `what` begins the refusal's sentence."""
    text = tidy(typed)
    if len(text) > length:
        raise Refusal(f"{what} has at most {length} characters.", code)
    return text


def tidy_rules_name(typed: str) -> str:
    return tidy_within(typed, TITLE_LENGTH, "The name of a set of rules", "bad_rules")


def tidy_rules_note(typed: str) -> str:
    return tidy_within(typed, CHAT_LENGTH, "The note of a set of rules", "bad_rules")


def spelling_of(name: str) -> str:
    """The same on any keyboard: a phone curls its apostrophes, and some type full-width letters."""
    return unicodedata.normalize("NFKC", name).casefold().replace("\u2019", "'")


def same_name(one: str, other: str) -> bool:
    return spelling_of(tidy(one)) == spelling_of(tidy(other))


def without_accents(text: str) -> str:
    """For text in small letters, as `spelling_of` gives it."""
    return _ACCENTS.sub("", unicodedata.normalize("NFD", text)).translate(_STROKES)


def distinct_name(name: str, taken: Iterable[str]) -> str:
    """The name, numbered if it could be mistaken for one already at the table."""
    looks = {look for other in taken for look in _looks(other)}
    candidate, number = name, 1
    while _looks(candidate) & looks:
        number += 1
        stem = "".join(_CHARACTER.findall(name)[: NAME_LENGTH - len(f" {number}")])
        candidate = f"{stem.rstrip()} {number}"
    return candidate


def room_code(typed: str) -> str | None:
    """The code in "kxq 7md", "KXQ-7MD" or a pasted link; None if there is none."""
    text = unicodedata.normalize("NFKC", unquote(typed))
    if "/" in text.strip().strip("/"):
        # The last in the path, as a sub-path may hold an /r/ too. A redirect has it in its query.
        codes = _LINK.findall(text.partition("?")[0]) or _LINK.findall(text)
        text = codes[-1] if codes else ""
    code = code_letters(text)
    return code if len(code) == CODE_LENGTH and code.isascii() else None


def code_letters(typed: str) -> str:
    """A code without its spaces and dashes, in capitals, on whatever keyboard it was typed."""
    text = unicodedata.normalize("NFKC", typed)
    return "".join(filter(str.isalnum, text)).upper().translate(_CYRILLIC_KEYS)


def _fits(text: str, length: int) -> bool:
    return len(text) <= length * _MOST_CODE_POINTS and len(_CHARACTER.findall(text)) <= length


def _looks(name: str) -> set[str]:
    plain = unicodedata.normalize("NFD", _UNSEEN.sub("", unicodedata.normalize("NFKC", name)))
    return {
        spelling.casefold().translate(_LOOKALIKES).replace("rn", "m")
        for spelling in (plain, plain.translate(_SMALL_LOOKALIKES))
    }
