"""Records of games played without a server."""

from itertools import count

from pydantic import TypeAdapter

from farkle.protocol.record import (
    RECORD_FORMAT,
    Contribution,
    Record,
    RecordedMove,
    RecordedPlayer,
)
from farkle.rules import RUSH, Roll, SeededDice, Sit, cautious_move, new_game, play, seed_hash
from farkle.rules.events import Banked, Rolled


def record_of(
    rules=RUSH, names=("Ada", "Bo"), seed="a seed", mover=cautious_move, interruptions=None
):
    """Seats are "p1", "p2"... `interruptions` maps a move's number to a `Leave` or a `Sit`."""
    players = tuple(
        RecordedPlayer(id=f"p{place + 1}", name=name, crest=place)
        for place, name in enumerate(names)
    )
    entropy = (Contribution("p1", "salt"), Contribution("p2", "pepper"))
    dice = SeededDice.mix(seed, [each.entropy for each in entropy])
    game, moves = new_game(rules, [player.id for player in players], len(names) == 1), []
    for number in count(1):
        move = (interruptions or {}).get(number) or mover(game, game.waiting_for[0])
        game, events = play(game, move, dice)
        moves.append(_recorded(move, events))
        if game.winner:
            break
    return Record(
        format=RECORD_FORMAT,
        game="g1",
        preset="rush",
        rules=rules,
        started=1_000,
        seed=seed,
        seed_hash=seed_hash(seed),
        entropy=entropy,
        players=players,
        real_dice=len(names) == 1 or None,
        moves=tuple(moves),
        ended=2_000,
        scores=game.scores,
        winners=(game.winner,),
    )


def as_document(record):
    return TypeAdapter(Record).dump_python(record, mode="json", exclude_none=True)


def _recorded(move, events):
    return RecordedMove(
        type=type(move).__name__.lower(),
        seat=move.seat,
        keep=getattr(move, "keep", None) or None,
        piggyback=(isinstance(move, Roll) and move.piggyback) or None,
        dice=next((event.dice for event in events if isinstance(event, Rolled)), None),
        score=next((event.score for event in events if isinstance(event, Banked)), None),
        player=RecordedPlayer(id=move.seat, name="Zed", crest=7) if isinstance(move, Sit) else None,
    )
