"""The parts of a `Position` that only one house rule has a use for."""

from dataclasses import replace

from farkle.protocol.analysis import Position
from farkle.rules import Player, Rules, Turn
from farkle.rules.dice import as_plain_dice
from farkle.strategy.position.refusal import impossible


def with_turns_played(
    players: tuple[Player, ...], position: Position, rules: Rules
) -> tuple[Player, ...]:
    if not (played := position.turns_played):
        return players
    if not rules.turns or len(played) != len(players):
        raise impossible("'turns_played' needs the rule 'turns', and one entry for each score.")
    if not 0 <= played[0] < rules.turns:
        raise impossible(f"The player to move has played from 0 to {rules.turns - 1} turns.")
    if min(played) < 0 or max(played) > rules.turns:
        raise impossible(f"Everyone has played from 0 to {rules.turns} turns.")
    return tuple(replace(each, turns=turns) for each, turns in zip(players, played, strict=True))


def with_triple(turn: Turn, position: Position, rules: Rules) -> Turn:
    if not position.triple:
        return turn
    triple, left = as_plain_dice(position.triple), 1 if turn.misses else len(position.dice or ())
    if not rules.extend_triples or len(set(triple)) > 1 or len(triple) < 3:
        raise impossible("A 'triple' is three or more of one face, under 'extend_triples'.")
    if not 0 < left <= rules.dice - len(triple):
        raise impossible(f"Give the throw itself: at most {rules.dice} dice with the 'triple'.")
    return replace(turn, aside=(triple,))


def after_misses(position: Position, rules: Rules, seat: str) -> Turn:
    if position.dice or position.offer or not 0 < (position.misses or 0) < rules.last_die_tries:
        raise impossible("'misses' goes in place of a throw, and is less than 'last_die_tries'.")
    return Turn(seat, points=position.points or 0, misses=position.misses or 0)
