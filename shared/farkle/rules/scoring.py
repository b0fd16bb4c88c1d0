"""What dice are worth. A keep is legal when it splits wholly into scoring lines."""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from types import MappingProxyType

from farkle.rules.dice import FACES, JOKER, Dice, DiceLike, as_dice, show
from farkle.rules.lines import Reading, best_splits, parts
from farkle.rules.presets import SPRINT
from farkle.rules.refusals import BadDice, IllegalKeep
from farkle.rules.ruleset import Rules

_NO_KEEP = Reading(0)


def score(keep: DiceLike, rules: Rules = SPRINT) -> int:
    """The worth of a keep's best split. Raises `IllegalKeep` if some die doesn't score."""
    faces = tuple(sorted(as_dice(keep)))
    table = keep_table(rules, JOKER in faces)
    if faces in table:
        return table[faces]
    if not faces:
        raise IllegalKeep("Set aside at least one scoring die.")
    if len(faces) > rules.dice:
        raise IllegalKeep(f"There are only {rules.dice} dice.")
    most = max(keeps(faces, rules), key=len, default=())
    idle = sorted((Counter(faces) - Counter(most)).elements())
    raise IllegalKeep(f"{show(idle)} scores nothing here. Every die you keep must score.")


def keeps(throw: DiceLike, rules: Rules = SPRINT) -> Mapping[Dice, int]:
    """Every legal keep from a throw with its points, cheapest first. A farkle has none."""
    return _keeps(tuple(sorted(as_dice(throw))), rules)


def keeps_of_throw(throw: Dice, rules: Rules, aside: tuple[Dice, ...] = ()) -> Mapping[Dice, int]:
    """`keeps` for dice that need no checking, in a turn that has set these keeps `aside`."""
    return _keeps(tuple(sorted(throw)), rules, _triple_to_extend(aside, rules))


def reading(keep: Dice, rules: Rules, aside: tuple[Dice, ...] = ()) -> Reading:
    """Of a legal keep, its faces in rising order."""
    return _reading(keep, _splits(rules, JOKER in keep), _triple_to_extend(aside, rules))


def _triple_to_extend(aside: tuple[Dice, ...], rules: Rules) -> Dice:
    if not rules.extend_triples:
        return ()
    read: tuple[Dice, ...] = ()
    for keep in aside:
        read += (_reading(keep, _splits(rules, JOKER in keep), open_triple(read)).of(keep),)
    return open_triple(read)


def open_triple(aside: tuple[Dice, ...]) -> Dice:
    """Three or more of a face that were set aside together, with those of it that followed."""
    for at, keep in enumerate(aside):
        for face in set(keep):
            if keep.count(face) >= 3:
                return (face,) * sum(later.count(face) for later in aside[at:])
    return ()


def wins_at_once(throw: Dice, rules: Rules) -> bool:
    if rules.instant_win == "none":
        return False
    alike = max(map(throw.count, (1,) if rules.instant_win == "six_ones" else FACES))
    return alike >= (5 if rules.instant_win == "five_of_a_kind" else 6)


@lru_cache(maxsize=1024)
def keep_table(rules: Rules, jokers: bool = False) -> Mapping[Dice, int]:
    """Every legal keep under these rules, its faces in rising order."""
    best = _splits(rules, jokers)
    in_order = sorted(best, key=lambda keep: (len(keep), keep))
    return MappingProxyType({keep: best[keep].points for keep in in_order})


@lru_cache(maxsize=512)
def _splits(rules: Rules, jokers: bool) -> Mapping[Dice, Reading]:
    return best_splits(rules, jokers)


# Room for all 923 throws of plain dice. Each takes 2 KB with its rules, and outlasts its table.
@lru_cache(maxsize=1024)
def _keeps(throw: Dice, rules: Rules, triple: Dice = ()) -> Mapping[Dice, int]:
    if len(throw) > rules.dice:
        raise BadDice(f"There are only {rules.dice} dice.")
    splits = _splits(rules, JOKER in throw)
    worth = {part: _reading(part, splits, triple).points for part in parts(throw)}
    legal = sorted(filter(worth.get, worth), key=lambda keep: (worth[keep], len(keep), keep))
    return MappingProxyType({keep: worth[keep] for keep in legal})


def _reading(keep: Dice, splits: Mapping[Dice, Reading], triple: Dice) -> Reading:
    """Worth 0 if it is no keep. Dice that extend `triple` score what they add to it."""
    best = splits.get(keep, _NO_KEEP)
    if triple in splits:
        rest, longer = list(keep), triple
        while triple[0] in rest:
            rest.remove(triple[0])
            longer += triple[:1]
            added = splits.get(longer, _NO_KEEP).points - splits[triple].points
            others = splits.get(tuple(rest), _NO_KEEP)
            if added > 0 and (others.points or not rest) and added + others.points > best.points:
                best = Reading(added + others.points, others.jokers)
    return best
