"""A use of a charm. Whatever it throws is the game's next throw, like any other."""

from collections.abc import Sequence
from dataclasses import replace

from farkle.rules import turn as turns
from farkle.rules.charms.changes import with_faces
from farkle.rules.charms.charm import Charm
from farkle.rules.dice import Dice, DiceSource
from farkle.rules.events import Charmed, Rolled
from farkle.rules.game import Game, Outcome, Turn
from farkle.rules.places import Places, picked
from farkle.rules.refusals import CannotCharm, WrongPhase


def why_no_use(game: Game, turn: Turn) -> str | None:
    player = game.player(turn.player)
    if not (charm := player.working_charm):
        return "A ward foils your charm." if player.charm else "You wear no charm."
    if not player.uses:
        return "Your charm is used up." if charm.uses else "Your charm works by itself."
    if not turn.dice:
        return "Throw the dice first."
    offered = turns.options(game)
    if charm.effect == "second_chance" and offered:
        return "Your charm is for a throw with nothing to keep."
    if charm.effect == "double" and turn.doubled:
        return "This keep already counts double."
    if charm.effect == "bonus" and not any(option.bonus for option in offered):
        return "There is no bank that your charm would add to."
    return None


def use(
    game: Game, turn: Turn, keep: Dice, places: Sequence[int] | None, dice: DiceSource
) -> Outcome:
    if reason := why_no_use(game, turn):
        raise CannotCharm(reason)
    player = game.player(turn.player)
    charm = player.working_charm
    assert charm
    used = Charmed(turn.player, charm.id, charm.effect, player.uses - 1)
    game = game.with_player(replace(player, uses=player.uses - 1))
    if charm.effect == "bonus":
        return _bank_with_bonus(game, turn, charm, picked(turn.dice, keep, places), places, used)
    chosen = _chosen(charm, turn, keep, places)
    match charm.effect:
        case "double":
            return turns.after_charm(game, replace(turn, doubled=True)).following(used)
        case "turn":
            turned = replace(turn, dice=with_faces(turn.dice, chosen, charm.faces))
            used = replace(used, places=chosen, face=charm.faces[0])
            return turns.after_charm(game, turned).following(used)
        case _:
            return _throw_again(game, turn, chosen, dice).following(
                replace(used, places=chosen or None)
            )


def give_up(game: Game, turn: Turn) -> Outcome:
    if not turn.dice or turns.options(game):
        raise WrongPhase("Only a throw with nothing to keep is given up.")
    return turns.farkle(game, turn)


def _chosen(charm: Charm, turn: Turn, keep: Dice, places: Sequence[int] | None) -> Places:
    chosen = tuple(sorted(places or ()))
    if keep or (chosen and not charm.dice):
        wanted = "'places', and no 'keep'" if charm.dice else "no dice"
        raise CannotCharm(f"Your charm takes {wanted}.")
    if charm.dice and not 1 <= len(chosen) <= charm.dice:
        wanted = "one die" if charm.dice == 1 else f"1 to {charm.dice} dice"
        raise CannotCharm(f"Pick {wanted} for your charm.")
    picked(turn.dice, (), chosen)  # refuses a place that is not on the table
    if charm.effect == "turn" and turn.dice[chosen[0]] == charm.faces[0]:
        raise CannotCharm(f"That die already shows a {charm.faces[0]}.")
    return chosen


def _throw_again(game: Game, turn: Turn, places: Places, dice: DiceSource) -> Outcome:
    """With no `places`, the whole throw."""
    thrown_places = places or range(len(turn.dice))
    hand = tuple(game.hand[place] for place in thrown_places)
    game, thrown = game.throw(len(hand), dice, None, hand)
    landed = replace(turn, dice=with_faces(turn.dice, thrown_places, thrown))
    rolled = Rolled(turn.player, thrown, kinds=tuple(die.id for die in hand), places=places or None)
    return turns.after_charm(game, landed, is_new_throw=not places).following(rolled)


def _bank_with_bonus(
    game: Game, turn: Turn, charm: Charm, keep: Dice, places: Sequence[int] | None, used: Charmed
) -> Outcome:
    kept, offer = turns.bankable(game, turn, keep, places)
    points = turn.points + kept.points
    if not (bonus := charm.share_of(points)):
        raise CannotCharm(f"Your charm would add nothing to {points}.")
    banked = turns.credit(game, turn.player, points + bonus, offer)
    return banked.following(kept, replace(used, points=bonus))
