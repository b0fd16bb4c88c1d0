"""Replays a game that was scored offline, so that the server makes its record and result."""

from dataclasses import replace
from typing import NamedTuple

from farkle.protocol.internal.results import GameResult, SeatResult
from farkle.protocol.pad import PadGame
from farkle.protocol.record import (
    RECORD_FORMAT,
    RecordedMove,
    RecordedPlayer,
    RecordEnd,
    RecordStart,
)
from farkle.replay import Fault, as_move
from farkle.rules import (
    FARKLE_PRESETS,
    Game,
    Refusal,
    ScriptedDice,
    new_game,
    play,
    preset_name,
    seed_hash,
)
from farkle.rules.events import Banked, Corrected, Kept, Mended, Rolled
from farkle.text import cut_name, distinct_name, tidy_rules_name


class Replayed(NamedTuple):
    log: list[object]
    """The entries of its record."""
    result: GameResult


def replay_pad(sent: PadGame, sender: str, seed: str, today: int) -> Replayed:
    """Raises `Refusal` unless the moves make a whole game. No die is thrown from `seed`."""
    preset = preset_name(sent.preset, FARKLE_PRESETS)
    rules = FARKLE_PRESETS[preset].but(sent.rules)
    if rules.dice_budget:
        raise Refusal("Only the tavern can throw loaded dice.", "no_real_dice")
    players = _named(sent)
    late = {move.seat for move in sent.moves if move.type == "sit"}
    if not late <= players.keys():
        raise _bad("'players' lacks someone who sat down.")
    first = tuple(player for player in players.values() if player.id not in late)
    game = new_game(rules, [player.id for player in first], real_dice=True)
    ended = min(sent.ended, today)  # a device's clock may be ahead
    start = RecordStart(
        format=RECORD_FORMAT,
        game=sent.game,
        preset=preset,
        rules=rules,
        started=min(sent.started, ended),
        seed=seed,
        seed_hash=seed_hash(seed),
        entropy=(),
        players=first,
        real_dice=True,
    )
    log: list[object] = [start]
    for number, move in enumerate(sent.moves, 1):
        game, recorded = _played(game, move, number, players)
        log.append(recorded)
    if not (game.winner and game.typed):
        raise _bad("The moves stop before the game is over.")

    left = {move.seat for move in sent.moves if move.type == "leave"}
    seats = tuple(
        SeatResult(
            seat=each.id,
            player=sender if each.id == sent.own_seat and not each.bot else None,
            name=each.name,
            crest=each.crest,
            bot=each.bot,
            score=game.scores[each.id],
            won=each.id in game.winners,
            left=each.id in left,
        )
        for each in players.values()
    )
    result = GameResult(
        game=sent.game,
        kind="farkle",
        preset=preset,
        rules=rules.changes_from(FARKLE_PRESETS[preset]) or None,
        rules_name=tidy_rules_name(sent.rules_name or "") or None,
        ended=ended,
        late=True,
        seats=seats,
        typed=True,
    )
    end = RecordEnd(ended=ended, scores=game.scores, winners=game.winners)
    return Replayed([*log, end], result)


def _named(sent: PadGame) -> dict[str, RecordedPlayer]:
    """It is too late to ask for a better name, so none is refused."""
    players: dict[str, RecordedPlayer] = {}
    for each in sent.players:
        if each.id in players:
            raise _bad("Every player needs an id of their own.")
        name = distinct_name(cut_name(each.name) or "?", [one.name for one in players.values()])
        players[each.id] = RecordedPlayer(id=each.id, name=name, crest=each.crest, bot=each.bot)
    return players


def _played(
    game: Game, sent: RecordedMove, number: int, players: dict[str, RecordedPlayer]
) -> tuple[Game, RecordedMove]:
    if sent.type == "undo":
        raise _bad(f"Move {number}: leave out what was undone.")
    try:
        game, events = play(game, as_move(replace(sent, typed=True)), ScriptedDice())
    except (Refusal, Fault) as cause:
        raise _bad(f"Move {number} ({sent.type}): {cause}") from None
    # Only what the move made use of is recorded, or the record would not verify.
    dice = next((each.dice for each in events if isinstance(each, Rolled)), None)
    scores = (each.score for each in events if isinstance(each, Banked | Corrected | Mended))
    return game, RecordedMove(
        type=sent.type,
        seat=sent.seat,
        keep=next((each.dice for each in events if isinstance(each, Kept)), None),
        piggyback=bool(dice and sent.piggyback) or None,
        dice=dice,
        typed=bool(dice) or None,
        points=sent.points or 0 if sent.type in ("score", "mend") else None,
        score=next(scores, None),
        player=players[sent.seat] if sent.type == "sit" else None,
        turn=sent.turn if sent.type == "mend" else None,
    )


def _bad(why: str) -> Refusal:
    return Refusal(why, "bad_result")
