"""Farkle's moves on the wire, as moves of `farkle.rules`."""

from farkle import rules as farkle
from farkle.protocol.commands import FarkleMove


def as_rules_move(seat: str, move: FarkleMove) -> farkle.Move:
    match move.type:
        case "roll":
            keep, piggyback = move.keep or (), bool(move.piggyback)
            return farkle.Roll(seat, keep, piggyback, move.faces, move.places)
        case "bank":
            return farkle.Bank(seat, move.keep or (), move.places)
        case "charm":
            return farkle.UseCharm(seat, move.keep or (), move.places)
        case "give_up":
            return farkle.GiveUp(seat)
        case "score":
            return farkle.Score(seat, move.points)
