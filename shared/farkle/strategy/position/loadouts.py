"""The loaded dice of a `Position`: whose they are, and which of them are in hand."""

from collections import Counter
from dataclasses import replace

from farkle.protocol.analysis import Position
from farkle.rules import Game
from farkle.rules.catalogue import loadout_of, require_count
from farkle.rules.dice import JOKER, Loadout, mark
from farkle.strategy.position.refusal import impossible


def with_loadouts(game: Game, position: Position) -> Game:
    """`game` is the position with plain dice. Any weights may be asked about, at any price."""
    if not game.rules.dice_budget:
        if position.loadouts or position.kinds or JOKER in (position.dice or ()):
            raise impossible("Loaded dice need rules with a 'dice_budget', as the preset 'loaded'.")
        return game
    if len(position.loadouts or ()) != len(game.players):
        raise impossible("With loaded dice, the odds depend on them: give each player's loadout.")
    loadouts = [loadout_of(kinds) for kinds in position.loadouts or ()]
    for loadout in loadouts:
        require_count(loadout, game.rules)
    players = tuple(
        replace(player, loadout=loadout)
        for player, loadout in zip(game.players, loadouts, strict=True)
    )
    assert game.turn
    turn = replace(game.turn, kinds=_kinds_on_the_table(position, loadouts[0]))
    return replace(game, players=players, turn=turn)


def _kinds_on_the_table(position: Position, loadout: Loadout) -> tuple[str, ...]:
    count = 1 if position.misses else position.dice_left or len(position.dice or ())
    if not count:
        return ()
    if not position.kinds and count < len(loadout) and len(set(loadout)) > 1:
        raise impossible(f"Say in 'kinds' which {count} of the mover's dice are in hand.")
    hand = loadout_of(position.kinds) if position.kinds else loadout[:count]
    if len(hand) != count:
        raise impossible(f"'kinds' names each die in hand: {count}, not {len(hand)}.")
    if spare := Counter(hand) - Counter(loadout):
        raise impossible(f"'kinds' has more of '{next(iter(spare)).id}' than the mover's loadout.")
    for die, face in zip(hand, position.dice or (), strict=False):
        if face not in die.faces and (face == JOKER or not position.charms):  # a charm can turn it
            raise impossible(f"'{die.id}' has no {mark(face)}. Give 'kinds' in the dice's order.")
    if position.dice_left:
        # This question is put as a throw whose first die is kept, so one more die goes in front.
        aside = tuple((Counter(loadout) - Counter(hand)).elements())
        hand = (aside[0], *hand) if aside else hand[:1]
    return tuple(die.id for die in hand)
