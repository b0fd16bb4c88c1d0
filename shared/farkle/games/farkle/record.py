"""The entries of a game's record, which docs/programming/fair-dice.md describes."""

from dataclasses import replace
from typing import Literal

from farkle.games.kind import Start
from farkle.protocol.record import RECORD_FORMAT, RecordedMove, RecordedPlayer, RecordStart
from farkle.rules import (
    Bank,
    Correct,
    Game,
    Leave,
    Mend,
    Move,
    Pass,
    Ring,
    Roll,
    Score,
    Sit,
    seed_hash,
)
from farkle.rules.events import Banked, Charmed, GameEvent, Kept, Mended, Rolled
from farkle.rules.moves import GiveUp, UseCharm

_TURN_MOVES: dict[type, Literal["roll", "bank", "charm"]] = {
    Roll: "roll",
    Bank: "bank",
    UseCharm: "charm",
}


def recorded_start(start: Start, game: Game) -> RecordStart:
    dice = {player.id: tuple(die.id for die in player.loadout) for player in game.players}
    charms = {player.id: player.charm for player in game.players if player.charm}
    worn = {seat: charm.id for seat, charm in charms.items()}
    kinds = {die.id: die for player in game.players for die in player.loadout}
    return RecordStart(
        format=RECORD_FORMAT,
        game=start.game_id,
        preset=start.preset,
        rules=game.rules,
        started=start.date,
        seed=start.seed,
        seed_hash=seed_hash(start.seed),
        entropy=start.entropy,
        players=tuple(
            replace(each, loadout=dice[each.id] or None, charm=worn.get(each.id))
            for each in start.players
        ),
        real_dice=start.real_dice or None,
        daily=start.daily,
        weights={kind: die.weights for kind, die in kinds.items()} or None,
        charms={charm.id: charm for charm in charms.values()} or None,
        jokers=tuple(kind for kind, die in kinds.items() if die.joker) or None,
    )


def recorded_move(
    move: Move, events: tuple[GameEvent, ...], by_house: bool, newcomer: RecordedPlayer | None
) -> RecordedMove:
    if isinstance(move, Leave):
        return RecordedMove(type="leave", seat=move.seat)
    if isinstance(move, Sit):
        return RecordedMove(type="sit", seat=move.seat, player=newcomer)
    if isinstance(move, Pass):
        return RecordedMove(type="pass", seat=move.seat)
    if isinstance(move, Ring):
        return RecordedMove(type="bell", seat=move.seat)
    if isinstance(move, GiveUp):
        return RecordedMove(type="give_up", seat=move.seat, house=by_house or None)
    if isinstance(move, Correct):
        return RecordedMove(type="correct", seat=move.seat, score=move.score)
    keep = places = dice = kinds = score = None
    for event in events:
        if isinstance(event, Kept):
            keep, places = event.dice, event.places
        elif isinstance(event, Charmed):
            places = places or event.places
        elif isinstance(event, Rolled):
            dice, kinds = event.dice, event.kinds
        elif isinstance(event, Banked | Mended):
            score = event.score
    if isinstance(move, Mend):
        return RecordedMove(
            type="mend", seat=move.seat, turn=move.turn, points=move.points, score=score
        )
    if isinstance(move, Score):
        return RecordedMove(type="score", seat=move.seat, points=move.points, score=score)
    return RecordedMove(
        type=_TURN_MOVES[type(move)],
        seat=move.seat,
        keep=keep,
        piggyback=(isinstance(move, Roll) and move.piggyback) or None,
        dice=dice,
        typed=(isinstance(move, Roll) and move.faces is not None) or None,
        score=score,
        house=by_house or None,
        places=places,
        kinds=kinds,
    )
