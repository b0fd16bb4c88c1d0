"""One turn: throw, set aside, then bank or throw again."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from farkle.rules.charms.changes import outcomes, ways_to_pick
from farkle.rules.dice import JOKER, Dice, DiceSource, Loadout, show
from farkle.rules.ending import end_turn, win
from farkle.rules.events import (
    Banked,
    Farkled,
    GameEvent,
    HotDice,
    Kept,
    Missed,
    Piggybacked,
    Rolled,
)
from farkle.rules.game import Game, Offer, Outcome, Player, Turn
from farkle.rules.lines import Reading, needs_confirming
from farkle.rules.places import leftmost, without
from farkle.rules.refusals import (
    BelowMinimum,
    BelowOpening,
    IllegalKeep,
    MustBank,
    MustRoll,
    OverTarget,
    Refusal,
    WrongPhase,
)
from farkle.rules.scoring import keeps_of_throw, reading, score, wins_at_once
from farkle.rules.totals import after_bank, after_farkle


@dataclass(frozen=True, slots=True)
class Option:
    keep: Dice
    points: int
    can_bank: bool
    no_bank: str | None = field(default=None, repr=False, compare=False)
    """The code that banking this keep would be refused with."""
    jokers: Dice = field(default=(), repr=False)
    """The faces that its jokers stand for."""
    bonus: int = field(default=0, repr=False)
    """What the mover's charm would add if this keep were banked with it."""


def options(game: Game) -> list[Option]:
    """Every legal keep from the dice on the table, cheapest first."""
    turn = game.turn
    if turn is None or not turn.dice:
        return []
    found, player = [], game.player(turn.player)
    for keep, points in _offered(game, turn).items():
        refusal = why_not_bank(game, turn, points, keep)
        no_bank = refusal.code if refusal else None
        bonus = 0 if refusal else _bonus(player, turn.points + points)
        found.append(Option(keep, points, not refusal, no_bank, _jokers(game, turn, keep), bonus))
    return found


def roll(
    game: Game,
    turn: Turn,
    keep: Dice,
    piggyback: bool,
    dice: DiceSource,
    faces: Dice | None,
    places: Sequence[int] | None = None,
) -> Outcome:
    events: tuple[GameEvent, ...] = ()
    aside, points, count = turn.aside, turn.points, 1 if turn.misses else game.rules.dice
    kinds, aside_kinds = turn.kinds, turn.aside_kinds
    if piggyback:
        if turn.offer is None or keep:
            raise WrongPhase("There is no banked turn to take over.")
        points, count = turn.offer.points, turn.offer.dice
        events = (Piggybacked(turn.player, points),)
    elif turn.dice and game.must_bank:
        raise MustBank("In the last round everyone has one throw. Bank it.")
    elif turn.dice or keep:
        kept = _set_aside(game, turn, keep, places)
        points += kept.points
        if kept.places:
            by_face = sorted(kept.places, key=lambda place: turn.dice[place])
            aside_kinds += (tuple(kinds[place] for place in by_face),)
            kinds = without(kinds, kept.places)
        if len(keep) == len(turn.dice):
            aside, aside_kinds, events = (), (), (kept, HotDice(turn.player))
        else:
            aside, count, events = (*aside, kept.dice), len(turn.dice) - len(keep), (kept,)

    hand: Loadout = ()
    if game.rules.dice_budget:
        # A turn that is taken over goes on with one's own dice, from the start of the loadout.
        player = game.player(turn.player)
        hand = player.dice_of(kinds) or player.loadout[:count]
        kinds = tuple(die.id for die in hand)
    game, thrown = game.throw(count, dice, faces, hand)
    typed = faces is not None
    landed = Turn(
        turn.player, thrown, aside, points, typed=typed, kinds=kinds, aside_kinds=aside_kinds
    )
    outcome = _after_throw(replace(game, turn=landed, step=game.step + 1), landed, turn.misses)
    return outcome.following(
        *events, Rolled(turn.player, thrown, typed=typed or None, kinds=kinds or None)
    )


def bank(game: Game, turn: Turn, keep: Dice, places: Sequence[int] | None = None) -> Outcome:
    kept, offer = bankable(game, turn, keep, places)
    return credit(game, turn.player, turn.points + kept.points, offer).following(kept)


def bankable(
    game: Game, turn: Turn, keep: Dice, places: Sequence[int] | None
) -> tuple[Kept, Offer | None]:
    """The keep, and what its bank leaves for the next player. Raises if it can't be banked."""
    kept = _set_aside(game, turn, keep, places)
    if refusal := why_not_bank(game, turn, kept.points, kept.dice):
        raise refusal
    points, left = turn.points + kept.points, len(turn.dice) - len(keep)
    return kept, Offer(points, left or game.rules.dice) if game.rules.piggyback else None


def after_charm(game: Game, turn: Turn, is_new_throw: bool = False) -> Outcome:
    """Goes on from a throw that a charm has changed. Only a whole throw can win at once."""
    game = replace(game, turn=turn, step=game.step + 1)
    if is_new_throw and wins_at_once(turn.dice, game.rules):
        return win(game, turn.player, instant=True)
    return Outcome(game) if _offered(game, turn) else _nothing_to_keep(game, turn)


def credit(
    game: Game, seat: str, points: int, offer: Offer | None = None, whole: bool = False
) -> Outcome:
    """Ends the turn with its points banked."""
    player = after_bank(game.player(seat), points)
    banked = Banked(seat, points, player.score, whole=whole or None)
    return end_turn(game.with_score(player, player.score), seat, offer).following(banked)


def farkle(game: Game, turn: Turn, whole: bool = False) -> Outcome:
    before = game.player(turn.player)
    player = after_farkle(before, game.rules)
    penalty = before.score - player.score
    if player is not before:
        game = game.with_score(player, player.score)
    farkled = Farkled(turn.player, turn.points, penalty or None, whole=whole or None)
    return end_turn(game, turn.player).following(farkled)


def why_not_bank(game: Game, turn: Turn, worth: int, keep: Dice = ()) -> Refusal | None:
    """`worth` is that of `keep` or, with no keep, of a turn that is entered whole."""
    rules, points = game.rules, turn.points + worth
    if rules.exact and game.player(turn.player).score + points == rules.ceiling:
        return None
    if keep and not game.must_bank:
        if rules.hot_dice == "must" and len(keep) == len(turn.dice):
            return MustRoll("Hot dice must be thrown again at this table.")
        if (rules.confirm or rules.confirm_straights) and needs_confirming(
            Reading(worth, _jokers(game, turn, keep)).of(keep), game.scoring(turn.player)
        ):
            return MustRoll("That line must be confirmed by another throw.")
    if points < rules.opening and not game.player(turn.player).opened:
        return BelowOpening(f"Your first bank must be {rules.opening} or more; you have {points}.")
    if points < rules.min_bank:
        return BelowMinimum(f"The smallest bank is {rules.min_bank}; you have {points}.")
    return None


def _after_throw(game: Game, turn: Turn, misses: int) -> Outcome:
    rules = game.scoring(turn.player)
    if wins_at_once(turn.dice, rules):
        return win(game, turn.player, instant=True)
    if _offered(game, turn):
        return Outcome(game)
    tries_left = 0 if game.must_bank else rules.last_die_tries - misses - 1
    if tries_left and len(turn.dice) == 1 and not keeps_of_throw(turn.dice, rules, turn.aside):
        again = replace(turn, dice=(), misses=misses + 1)
        return Outcome(replace(game, turn=again), (Missed(turn.player, tries_left),))
    return _nothing_to_keep(game, turn)


def _nothing_to_keep(game: Game, turn: Turn) -> Outcome:
    """It is no farkle yet while a charm could save it."""
    return Outcome(game) if _could_be_saved(game, turn) else farkle(game, turn)


def _could_be_saved(game: Game, turn: Turn) -> bool:
    player = game.player(turn.player)
    if not (player.uses and (charm := player.charm)):
        return False
    if charm.effect == "double":
        return bool(_offered(game, replace(turn, doubled=True)))
    return charm.effect == "second_chance" or any(
        _offered(game, replace(turn, dice=dice))
        for places in ways_to_pick(charm, len(turn.dice))
        for dice, _ in outcomes(charm, turn.dice, game.hand, places)
    )


def _bonus(player: Player, points: int) -> int:
    charm = player.charm
    return charm.share_of(points) if player.uses and charm and charm.effect == "bonus" else 0


def _offered(game: Game, turn: Turn) -> Mapping[Dice, int]:
    keeps = keeps_of_throw(turn.dice, game.scoring(turn.player), turn.aside)
    if turn.doubled:
        keeps = {keep: 2 * worth for keep, worth in keeps.items()}
    if game.must_bank:
        keeps = {
            keep: worth for keep, worth in keeps.items() if not why_not_bank(game, turn, worth)
        }
    if not (ceiling := game.rules.ceiling):
        return keeps
    room = ceiling - game.player(turn.player).score - turn.points
    return {keep: points for keep, points in keeps.items() if points <= room}


def _jokers(game: Game, turn: Turn, keep: Dice) -> Dice:
    return reading(keep, game.scoring(turn.player), turn.aside).jokers if JOKER in keep else ()


def _set_aside(game: Game, turn: Turn, keep: Dice, places: Sequence[int] | None) -> Kept:
    if not turn.dice:
        raise IllegalKeep("Throw the dice first: there is nothing to keep yet.")
    faces, offered = tuple(sorted(keep)), _offered(game, turn)
    if not offered:
        raise IllegalKeep("There is nothing to keep. Use your charm, or give the turn up.")
    if points := offered.get(faces):
        where = tuple(sorted(places or leftmost(turn.dice, faces))) if turn.kinds else None
        jokers = _jokers(game, turn, faces) or None
        return Kept(turn.player, faces, points, places=where, jokers=jokers)
    if Counter(faces) - Counter(turn.dice):
        raise IllegalKeep(f"{show(faces)} is not among the dice on the table, {show(turn.dice)}.")
    scoring = game.scoring(turn.player)
    worth = keeps_of_throw(turn.dice, scoring, turn.aside).get(faces)
    worth = worth or score(faces, scoring)  # raises, and names the dice that don't score
    if game.must_bank and (too_little := why_not_bank(game, turn, worth)):
        raise too_little
    raise OverTarget(f"{show(faces)} would carry you past {game.rules.target}.")
