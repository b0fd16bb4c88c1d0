"""The best way to play one turn, given what each bank and a farkle are worth."""

import numpy as np

from farkle.strategy.budget import check_budget
from farkle.strategy.turns.throws import AnyThrows, Floats

FORBIDDEN = -np.inf
_NEGLIGIBLE = 1e-12


def least_risk(throws: AnyThrows, must_roll: bool) -> float:
    """The risk that `horizon` may count on. A forced throw is made whatever its risk."""
    return 0.0 if must_roll else float(throws.risk.min())


def horizon(gain: Floats, risk: float) -> int:
    """The turn's points from which banking is provably best, which makes an endless turn finite.

    `gain` is what a bank is worth over a farkle, by points and then by case. A throw can at
    best survive `risk` and go on to the best bank that is still ahead.
    """
    ahead = np.maximum.accumulate(np.maximum(gain, 0)[::-1], axis=0)[::-1]
    doubtful = np.flatnonzero((gain < (1 - risk) * ahead - _NEGLIGIBLE).any(axis=1))
    return int(doubtful[-1]) + 1 if doubtful.size else 0


class TurnPlan:
    """Backward induction over the turn's points, which every keep raises.

    `bank[points, column]` is the worth of banking, or `FORBIDDEN`. Its last `throws.longest` rows
    only close the induction: a turn that gets so far is taken to end there. `victory` is the
    worth of a throw that wins at once. `exactly` is the row that may be banked even with hot dice.
    With `one_throw`, every keep is banked.
    `remember` saves work for a caller who will ask for every row's `roll`.
    """

    def __init__(
        self,
        throws: AnyThrows,
        bank: Floats,
        farkle: float,
        must_roll: bool,
        victory: float = 1.0,
        exactly: int | None = None,
        remember: bool = False,
        one_throw: bool = False,
    ) -> None:
        self.throws, self.bank, self.farkle = throws, bank, farkle
        self.rows = len(bank) - throws.longest
        self._forced = forced = throws.forced.copy()
        forced[-1] |= must_roll
        self._jackpot = throws.jackpot * (victory - farkle)
        gain = bank - farkle
        start = min(self.rows, _horizon_of_any_column(gain, self._least_risk(must_roll)))
        if throws.jackpot.any() or exactly is not None:
            start = self.rows  # the horizon's proof allows for neither
        best = np.maximum(gain, 0)
        if one_throw:
            start = 0
        elif throws.forced.any():
            start, gain[:, forced] = self.rows, FORBIDDEN
            best *= throws.survival(forced)
        elif must_roll:
            gain[:, -1] = FORBIDDEN
            best[:, -1] *= throws.survives_hot_dice
        if exactly is not None and 0 <= exactly < len(bank):
            gain[exactly] = best[exactly] = np.maximum(bank[exactly] - farkle, 0)
        self._best = best.ravel()
        self._last = len(bank) if exactly is None else exactly
        self._rolled: dict[int, Floats] = {}
        for points in reversed(range(min(start, self._last + 1))):
            check_budget()
            rolled = self._gain_of_rolling(points)
            np.maximum(rolled, gain[points], out=best[points])
            if remember:
                self._rolled[points] = rolled

    def roll(self, points: int) -> Floats:
        """The worth of throwing with these points at stake, by column."""
        check_budget()
        known = self._rolled.get(points)
        return (self._gain_of_rolling(points) if known is None else known) + self.farkle

    def best_by_kind(self, points: int) -> Floats:
        """The worth of each kind of throw that is made with these points at stake."""
        by_kind: Floats = self.throws.best_of_each(self._best[points * self.throws.columns :])
        return by_kind + self.farkle

    def _least_risk(self, must_roll: bool) -> float:
        return least_risk(self.throws, must_roll)

    def _gain_of_rolling(self, points: int) -> Floats:
        throws = self.throws
        by_kind = throws.best_of_each(self._best[points * throws.columns :])
        return throws.mean(by_kind) + self._jackpot

    def banks(self) -> Floats:
        """The chance that a whole turn played by this plan banks each number of points."""
        throws, width = self.throws, self.throws.columns
        stops = self._best <= (self.bank - self.farkle).ravel()
        stops &= ~np.tile(self._forced, len(self.bank))
        stops[:width], stops[self.rows * width :] = False, True
        arrived = np.zeros(self._best.size)
        arrived[width - 1] = 1
        for row in range(0, self.rows * width, width):
            check_budget()
            rolling = arrived[row : row + width] * ~stops[row : row + width]
            if rolling.max() > _NEGLIGIBLE:
                chosen = throws.best_choices(self._best[row:])
                landed = np.bincount(chosen, throws.spread(rolling))
                arrived[row : row + len(landed)] += landed
        banked: Floats = (arrived * stops).reshape(-1, width).sum(axis=1)
        banked[0] = max(1 - banked.sum(), 0)
        return banked


def _horizon_of_any_column(gain: Floats, risk: float) -> int:
    if (gain[:, 0] != gain[:, -1]).any():
        return len(gain)  # under piggyback a bank's worth depends on the dice that it leaves
    return horizon(gain[:, :1], risk)
