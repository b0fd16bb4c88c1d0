"""The lines that score, and the text in which a house writes its own: "111=1100, 35=150"."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import combinations, combinations_with_replacement, permutations
from types import MappingProxyType
from typing import NamedTuple

from farkle.rules.dice import FACES, JOKER, Dice, as_plain_dice, digits
from farkle.rules.reasons import because
from farkle.rules.refusals import BadDice, BadRules, BadScore
from farkle.rules.rule_values import RuleValues
from farkle.rules.typed_scores import read_score

POINT = 50
"""Every score is a multiple of this."""
MOST_WORTH = 30_000
MOST_LINES = 100
# A comma parts two lines unless it is within a worth, as in 111=1,100.
_BETWEEN_LINES = re.compile(r"[;\r\n]|,(?!\d{3}(?!\d|[^,;\r\n]*=))")
_STRAIGHTS_AND_PAIRS = {
    *(FACES, FACES[:5], FACES[1:]),
    *(tuple(sorted(trio * 2)) for trio in combinations(FACES, 3)),
}
_Worths = tuple[tuple[Dice, int], ...]


class Reading(NamedTuple):
    """What some dice are worth, and how they come to be."""

    points: int
    jokers: Dice = ()
    """The faces that the jokers among them stand for."""

    def of(self, keep: Dice) -> Dice:
        """The keep with each joker as the face that it stands for."""
        return tuple(sorted(self.jokers + tuple(face for face in keep if face != JOKER)))


@lru_cache(maxsize=64)
def read_lines(text: str) -> MappingProxyType[Dice, int]:
    lines: dict[Dice, int] = {}
    entries = _BETWEEN_LINES.split(unicodedata.normalize("NFKC", text))
    for entry in filter(None, map(str.strip, entries)):
        faces, worth = _read_line(entry)
        if lines.setdefault(faces, worth) != worth:
            raise BadRules(
                f"'lines' gives {digits(faces)} two different worths.",
                why=because("bad_value", rule="lines"),
            )
    if len(lines) > MOST_LINES:
        raise BadRules(
            f"'lines' holds at most {MOST_LINES} lines.", why=because("too_many_lines", MOST_LINES)
        )
    return MappingProxyType(lines)


def write_lines(lines: Mapping[Dice, int]) -> str:
    return ", ".join(f"{digits(faces)}={worth}" for faces, worth in lines.items())


@lru_cache(maxsize=1024)
def scoring_lines(rules: RuleValues) -> Mapping[Dice, int]:
    """Every line with its worth, its faces in rising order. The house's own replace the usual."""
    own = read_lines(rules.lines)
    usual = {tuple(sorted(faces)): worth for faces, worth in _usual_lines(rules)}
    lines = {
        faces: worth for faces, worth in (usual | own).items() if worth and len(faces) <= rules.dice
    }
    if rules.nothing:
        throws = combinations_with_replacement([face for face in FACES if (face,) not in lines], 6)
        barren = [each for each in throws if each not in own and parts(each).isdisjoint(lines)]
        lines |= dict.fromkeys(barren, rules.nothing)
    return lines


def best_splits(rules: RuleValues, jokers: bool = False) -> Mapping[Dice, Reading]:
    """All the dice that split wholly into lines, each with the split that pays most."""
    return _best_splits(tuple(scoring_lines(rules).items()), rules.dice, jokers)


@lru_cache(maxsize=64)  # by the lines, so that a change to any other rule finds it done
def _best_splits(worths: _Worths, dice: int, jokers: bool) -> Mapping[Dice, Reading]:
    lines = [(_tally(faces), faces, line) for faces, line in _ways_to_make_lines(worths, jokers)]
    best: dict[Dice, Reading] = {(): Reading(0)}
    most: dict[int, int] = {}
    for size in range(dice):
        fitting = [each for each in lines if size + len(each[1]) <= dice]
        for kept, so_far in [each for each in best.items() if len(each[0]) == size]:
            kept_tally = _tally(kept)
            for tally, faces, line in fitting:
                points = so_far.points + line.points
                if points > most.get(kept_tally + tally, 0):
                    most[kept_tally + tally] = points
                    stand_for = tuple(sorted(so_far.jokers + line.jokers))
                    best[tuple(sorted(kept + faces))] = Reading(points, stand_for)
    del best[()]
    return best


def _tally(dice: Dice) -> int:
    """Its digits in base 7 count each face, so that joining two handfuls needs no sorting."""
    return sum(7**face for face in dice)


@lru_cache(maxsize=1024)
def lines_to_confirm(rules: RuleValues) -> tuple[Dice, ...]:
    """Those that can't be banked without another throw."""
    if rules.confirm:
        return tuple(line for line in scoring_lines(rules) if len(line) >= 3)
    asked = _STRAIGHTS_AND_PAIRS if rules.confirm_straights else ()
    return tuple(line for line in scoring_lines(rules) if line in asked)


def _ways_to_make_lines(worths: _Worths, jokers: bool) -> list[tuple[Dice, Reading]]:
    """Jokers may stand for any dice of a line, but not for all of them."""
    ways: dict[Dice, Reading] = {}
    for line, points in worths:
        for ordinary in sorted(parts(line)) if jokers else [line]:
            missing = list(line)
            for face in ordinary:
                missing.remove(face)
            faces = (JOKER,) * len(missing) + ordinary
            if faces not in ways or points > ways[faces].points:
                ways[faces] = Reading(points, tuple(missing))
    return list(ways.items())


def needs_confirming(keep: Dice, rules: RuleValues) -> bool:
    if not (rules.confirm or rules.confirm_straights):
        return False
    return not parts(keep).isdisjoint(lines_to_confirm(rules))


def parts(dice: Dice) -> set[Dice]:
    return {part for size in range(1, len(dice) + 1) for part in combinations(dice, size)}


def _read_line(entry: str) -> tuple[Dice, int]:
    dice, _, typed = map(str.strip, entry.partition("="))
    try:
        faces, worth = tuple(sorted(as_plain_dice(dice))), read_score(typed)
    except (BadDice, BadScore):
        faces, worth = (), 0
    if not 1 <= len(faces) <= 6:
        raise BadRules(
            f"'lines' gives one to six dice and their worth, as 111=1100, not {entry[:40]!r}.",
            why=because("bad_value", rule="lines"),
        )
    if not 0 <= worth <= MOST_WORTH or worth % POINT:
        raise BadRules(
            f"In 'lines', {digits(faces)} is worth 0 or a multiple of {POINT} up to {MOST_WORTH}.",
            why=because("line_worth", MOST_WORTH),
        )
    return faces, worth


def _usual_lines(rules: RuleValues) -> Iterator[tuple[Dice, int]]:
    yield (1,), 100
    yield (5,), 50
    for face in FACES:
        triple = rules.three_ones if face == 1 else face * 100
        yield (face,) * 3, triple
        for extra in (1, 2, 3):
            worth = {"double": triple * 2**extra, "add": triple * (1 + extra), "flat": 1000 * extra}
            yield (face,) * (3 + extra), worth.get(rules.multiples, 0)
    yield FACES[:5], rules.low_straight
    yield FACES[1:], rules.high_straight
    yield FACES, rules.full_straight
    for trio in combinations(FACES, 3):
        yield trio * 2, rules.three_pairs
    for most, rest in permutations(FACES, 2):
        yield (most,) * 4 + (rest,) * 2, rules.four_and_pair
        yield (most,) * 3 + (rest,) * 3, rules.two_triplets
        yield (most,) * 3 + (rest,) * 2, rules.full_house
