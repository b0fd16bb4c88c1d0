"""Grades a finished game: each decision's cost, and what moved everyone's chance of winning."""

from collections import Counter
from dataclasses import dataclass, field, replace
from statistics import fmean

from farkle.games.farkle.view import replayed_state
from farkle.protocol.analysis import Advice, RatedMove
from farkle.protocol.record import Record, RecordedMove
from farkle.protocol.review import Decision, PlayerReview, Review, ReviewFrame
from farkle.replay import Fault, Step, replay, standing_moves
from farkle.rules import FARKLE_PRESETS, Game, Turn
from farkle.rules.dice import FACES, JOKER
from farkle.rules.events import Rolled
from farkle.rules.places import odds_of, without
from farkle.rules.presets import DEFAULT_PRESET
from farkle.score_sheet import score_sheet
from farkle.strategy.advice import advise, cost_of
from farkle.strategy.best_play import best_play
from farkle.strategy.chances.standing import clockwise
from farkle.strategy.position.games import position_of
from farkle.strategy.scope import why_no_advice

HALF_MARKS = 0.01
"""A decision scores 100, halved for every this much of the chance of winning that it gives up."""


@dataclass(slots=True)
class _Account:
    start: float = 0.0
    luck: float = 0.0
    play: float = 0.0
    others: float = 0.0
    costs: list[float] = field(default_factory=list)
    faces: Counter[int] = field(default_factory=Counter)

    def review(self, seat: str) -> PlayerReview:
        marks = [100 * 0.5 ** (cost / HALF_MARKS) for cost in self.costs]
        return PlayerReview(
            seat=seat,
            accuracy=fmean(marks) if marks else None,
            decisions=len(marks),
            start=self.start,
            luck=self.luck,
            play=self.play,
            others=self.others,
            faces=tuple(self.faces[face] for face in FACES),
            jokers=self.faces[JOKER] or None,
        )


class _Grader:
    def __init__(self, record: Record) -> None:
        self.record = record
        self.frames: list[ReviewFrame] = []
        self.accounts: dict[str, _Account] = {}
        self.ungraded = bool(why_no_advice(record.rules))
        self.exact = not self.ungraded
        self._before: tuple[Game, Advice] | None = None

    def add(self, step: Step, stands: bool) -> None:
        """A move doesn't stand if it is an undo, or was taken back by one."""
        game = step.game
        advice = advise(game) if game.turn and not self.ungraded else None
        self.exact &= advice.exact if advice else True
        chances = _chances(game, advice)
        if game.phase == "ordering" and game.rules.dice_budget and not self.ungraded:
            chances = _chances_whoever_starts(game)  # or better dice would be booked as luck
        for seat, chance in chances.items():
            self.accounts.setdefault(seat, _Account(start=0.0 if step.move else chance))
        decision = self._account_for(step.move, chances, stands) if step.move else None
        for event in step.events:
            if isinstance(event, Rolled) and not event.typed:
                self.accounts[event.player].faces.update(event.dice)
        state = replayed_state(self.record, game)
        self.frames.append(
            ReviewFrame(state=state, events=[*step.events], chances=chances, decision=decision)
        )
        self._before = (game, advice) if advice else None

    def _account_for(
        self, move: RecordedMove, chances: dict[str, float], stands: bool
    ) -> Decision | None:
        """Splits a move's change of chances into the part that was chosen, and luck."""
        before = dict.fromkeys(chances, 0.0) | self.frames[-1].chances
        decision = None
        if not stands or move.type in ("leave", "sit", "pass", "correct", "mend", "bell"):
            chosen, own = chances, move.type == "leave"
        else:
            decision = self._decision(move)
            chosen = _given_up(before, decision) if decision else before
            own = not move.house
        for seat, account in self.accounts.items():
            account.luck += chances[seat] - chosen[seat]
            if own and seat == move.seat:
                account.play += chosen[seat] - before[seat]
            else:
                account.others += chosen[seat] - before[seat]
        if decision is None or move.house:
            return None
        self.accounts[move.seat].costs.append(decision.cost)
        return decision

    def _decision(self, move: RecordedMove) -> Decision | None:
        if self._before is None or move.type == "score":
            return None
        game, advice = self._before
        if not advice.moves or len(advice.moves) < 2:
            return None
        played = next(rated for rated in advice.moves if _is(rated, move, game))
        played = replace(played, places=move.places)
        cost = min(cost_of(played, advice.moves[0]), 1.0)
        preset = self.record.preset if self.record.preset in FARKLE_PRESETS else DEFAULT_PRESET
        return Decision(
            seat=move.seat,
            position=position_of(game, preset),
            played=played,
            best=advice.moves[0] if cost else played,
            cost=cost,
            margin=advice.margin,
        )


def review(record: Record) -> Review:
    grader, fault = _Grader(record), None
    steps: list[Step] = []
    try:
        for step in replay(record):
            steps.append(step)
    except Fault as found:
        fault = str(found)
    standing = set(standing_moves(steps))
    for number, step in enumerate(steps):
        grader.add(step, number in standing)
    players = [account.review(seat) for seat, account in grader.accounts.items()]
    return Review(
        record=record,
        exact=grader.exact,
        frames=grader.frames,
        players=players,
        fault=fault,
        sheet=score_sheet(record, steps),
        ungraded=grader.ungraded or None,
        best_play=best_play(record.seed) if record.daily else None,
    )


def _chances(game: Game, advice: Advice | None) -> dict[str, float]:
    if advice:
        known = dict(zip(clockwise(game), advice.chances, strict=True))
    elif game.winner:
        known = dict.fromkeys(game.winners, 1 / len(game.winners))
    else:
        known = {player.id: 1 / len(game.still_in) for player in game.still_in}
    return dict.fromkeys(game.scores, 0.0) | known


def _chances_whoever_starts(game: Game) -> dict[str, float]:
    starts = [replace(game, turn=Turn(player.id)) for player in game.still_in]
    chances = [_chances(start, advise(start)) for start in starts]
    return {seat: fmean(each[seat] for each in chances) for seat in game.scores}


def _given_up(chances: dict[str, float], decision: Decision) -> dict[str, float]:
    """What one player gives up goes to the others, in proportion to their chances."""
    seat, cost = decision.seat, decision.best.win - decision.played.win
    weights = {other: chance for other, chance in chances.items() if other != seat}
    if not any(weights.values()):
        weights = dict.fromkeys(weights, 1.0)
    total = sum(weights.values())
    gains = {other: chances[other] + cost * weight / total for other, weight in weights.items()}
    return gains | {seat: chances[seat] - cost}


def _is(rated: RatedMove, move: RecordedMove, game: Game) -> bool:
    played = move.type, tuple(sorted(move.keep or ())), bool(move.piggyback)
    if (rated.then, rated.keep, bool(rated.piggyback)) != played:
        return False
    if move.type == "charm" and game.turn:  # dice of one kind that show one face are as good
        dice = [(face, die.odds) for face, die in zip(game.turn.dice, game.hand, strict=True)]
        changed = [sorted(dice[at] for at in each.places or ()) for each in (rated, move)]
        return bool(move.keep) or changed[0] == changed[1]
    left = [odds_of(without(game.hand, each.places or ())) for each in (rated, move)]
    return move.type == "bank" or left[0] == left[1]
