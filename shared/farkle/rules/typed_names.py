"""The names of presets, rules, dice and charms, as people type them."""

from unicodedata import normalize


def as_id(typed: str) -> str:
    """Both "Five dice" and "five-dice" are "five_dice"."""
    words = normalize("NFKC", typed).casefold().replace("-", " ").replace("_", " ").split()
    return "_".join(words)
