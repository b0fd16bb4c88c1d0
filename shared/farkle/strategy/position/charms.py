"""The charms of a `Position`."""

from dataclasses import replace

from farkle.protocol.analysis import Position
from farkle.rules import Game
from farkle.rules.charms.catalogue import find_charm
from farkle.rules.game import put_on_charm
from farkle.strategy.position.refusal import impossible


def with_charms(game: Game, position: Position) -> Game:
    """The scores already hold any head start."""
    if not (position.charms or position.charm_uses or position.doubled):
        return game
    named, count = position.charms or (), len(game.players)
    if len(named) != count or len(position.charm_uses or named) != count:
        raise impossible("'charms' and 'charm_uses' need one entry for each score.")
    charms = {str(place): find_charm(name).charm for place, name in enumerate(named) if name}
    for place, player in enumerate(game.players):
        worn = put_on_charm(player, charms, game.rules)
        uses = position.charm_uses[place] if position.charm_uses else worn.uses
        if not 0 <= uses <= worn.uses:
            raise impossible(f"That charm has from 0 to {worn.uses} uses left, not {uses}.")
        game = game.with_player(replace(worn, uses=uses, score=player.score, opened=player.opened))
    assert game.turn
    mover = game.players[0].working_charm
    if position.doubled and not (position.dice and mover and mover.effect == "double"):
        raise impossible("Only a throw of someone whose charm doubles can be 'doubled'.")
    if position.dice_left and mover:
        raise impossible("With a charm, the odds depend on the throw itself: give its 'dice'.")
    return replace(game, turn=replace(game.turn, doubled=bool(position.doubled)))
