"""A rule of thumb for any character: use a charm once that gains as much as keeping it would."""

from collections.abc import Callable
from dataclasses import replace

from farkle.rules import Bank, Charm, Game, GiveUp, Turn, TurnMove, UseCharm, options
from farkle.rules.charms.changes import outcomes, ways_to_pick
from farkle.rules.places import Places
from farkle.rules.scoring import keeps_of_throw
from farkle.strategy.chances.model import model_for
from farkle.strategy.charms.reserve import Reserve
from farkle.strategy.keeping import hand_of, prospect


def with_charm(game: Game, usual_move: Callable[[], TurnMove]) -> TurnMove:
    """`usual_move` is what the character would do without a charm."""
    turn = game.turn
    assert turn
    player = game.player(turn.player)
    if not (turn.dice and player.uses and (charm := player.charm)):
        return usual_move()
    mean_turn = model_for(game.rules).thrower(hand_of(player.loadout), charm).pace.mean_turn

    def pays(gain: float, on_top_of: int = 0) -> bool:
        to_go = game.rules.target - player.score - on_top_of
        if game.rules.turns:
            to_go = round((game.rules.turns - player.turns - 1) * mean_turn + gain)
        return bool(game.reached or Reserve(charm, mean_turn).pays(player.uses, to_go, gain))

    if not (offered := options(game)):
        gain, places = _rescue(game, turn, charm)
        return UseCharm(player.id, places=places) if pays(gain) else GiveUp(player.id)
    richest = offered[-1]
    points = turn.points + richest.points
    if charm.effect == "double" and not turn.doubled and pays(richest.points, points):
        return UseCharm(player.id)
    move = usual_move()
    arrives = not (game.rules.turns or game.reached) and (
        player.score + points + richest.bonus >= game.rules.target
    )
    if richest.bonus and (arrives or (isinstance(move, Bank) and pays(richest.bonus, points))):
        return UseCharm(player.id, richest.keep)
    return move


def _rescue(game: Game, turn: Turn, charm: Charm) -> tuple[float, Places | None]:
    """The points that a use saves on average, and the dice to pick for it."""
    if charm.effect == "second_chance":
        return prospect(game, turn.points, len(turn.dice), hand_of(game.hand))[1], None
    if charm.effect == "double":
        doubled = replace(game, turn=replace(turn, doubled=True))
        return turn.points + options(doubled)[-1].points, None

    def saved(places: Places) -> float:
        return sum(
            chance * (turn.points + max(keeps.values()))
            for dice, chance in outcomes(charm, turn.dice, game.hand, places)
            if (keeps := keeps_of_throw(dice, game.rules, turn.aside))
        )

    return max((saved(places), places) for places in ways_to_pick(charm, len(turn.dice)))
