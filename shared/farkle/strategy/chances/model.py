"""What the end of a turn is worth under one set of rules: solved if possible, else estimated."""

import numpy as np

from farkle.rules import Charm, Rules
from farkle.rules.charms.charm import rules_with
from farkle.rules.lines import POINT
from farkle.strategy.chances import race
from farkle.strategy.chances.cache import MODELS, model_key
from farkle.strategy.chances.last_round import Offered, last_round_chances
from farkle.strategy.chances.race import Runner
from farkle.strategy.chances.standing import Seat, Standing
from farkle.strategy.chances.tables import load, place_of
from farkle.strategy.chances.thrower import Thrower, is_plain, loaded_thrower
from farkle.strategy.turns.throws import Floats, Hand, Ints

_FIXED_BYTES = 100_000
"""About what a model takes apart from its race and its table."""


class Model:
    """Never changes once built, so threads share it."""

    def __init__(self, rules: Rules, table: Floats | None) -> None:
        self.rules, self.table = rules, table
        self.plain = Thrower(rules)
        half, pace = rules.target // 2, self.plain.pace
        if table is None:
            self._edge = min(float(race.chance([Runner(half, True, 0, pace)] * 2, 0)), 0.999)
        else:
            self._edge = float(table[place_of(half, rules), place_of(half, rules)])
        self.nbytes = _FIXED_BYTES + pace.nbytes + (0 if table is None else table.nbytes)

    def thrower(self, loadout: Hand, charm: Charm | None = None) -> Thrower:
        rules = rules_with(charm, self.rules)
        # A charm that changes some dice needs throws that tell the dice apart, even plain ones.
        if is_plain(loadout) and rules == self.rules and not (charm and charm.dice):
            return self.plain
        return loaded_thrower(rules, tuple(sorted(loadout)))

    def is_exact(self, standing: Standing) -> bool:
        if self.table is None or len(standing.seats) != 2:
            return False
        # Who sits down in an overtime can be out of step with a restart such as 525.
        return (standing.seats[0].score - standing.seats[1].score) % POINT == 0

    def after_farkle(self, standing: Standing) -> float:
        """The mover's chance."""
        return float(self._chances_of(standing, self.farkled(standing))[0])

    def after_bank(self, standing: Standing, points: Ints) -> Floats:
        """The mover's chance, by the points banked and then by the number of dice left."""
        mover = self.banked(standing.seats[0], points)
        plain = self._chances_of(standing, mover)
        barred = self.rules.piggyback_opened and not standing.seats[1].opened
        if not self.rules.piggyback or barred:
            return np.repeat(plain[:, None], self.rules.dice, axis=1)
        offers = [(points, dice) for dice in range(1, self.rules.dice + 1)]
        taken = np.column_stack([self._chances_of(standing, mover, offer) for offer in offers])
        return np.minimum(plain[:, None], taken)

    def after_instant_win(self, standing: Standing) -> float:
        return 1

    def everyone_after(self, standing: Standing, points: int) -> Floats:
        """Every seat's chance once the mover has banked these points, or with 0 has farkled."""
        mover = self.banked(standing.seats[0], np.array([points]))
        if not points:
            mover = self.farkled(standing)
        totals = np.asarray(mover.score)
        if standing.owed is not None or totals[0] >= self.rules.target:
            return self._last_round(standing, totals)[:, 0]
        runners = [*map(self._runner, standing.seats[1:]), mover]
        return np.roll(np.concatenate(race.chances(runners, range(len(runners)))), 1)

    def _runner(self, seat: Seat) -> Runner:
        return Runner(
            seat.score, seat.opened, seat.farkles, self.thrower(seat.loadout, seat.charm).pace
        )

    def banked(self, seat: Seat, points: Ints) -> Runner:
        return Runner(
            seat.score + points * POINT, True, 0, self.thrower(seat.loadout, seat.charm).pace
        )

    def _last_round(
        self, standing: Standing, totals: Ints, offered: Offered | None = None
    ) -> Floats:
        throwers = [self.thrower(seat.loadout, seat.charm) for seat in standing.seats]
        return last_round_chances(standing, totals, throwers, self._edge, offered)

    def farkled(self, standing: Standing) -> Runner:
        seat = standing.seats[0].farkled(self.rules)
        return self._runner(seat)._replace(score=np.array([seat.score]))

    def _chances_of(
        self, standing: Standing, mover: Runner, offered: Offered | None = None
    ) -> Floats:
        """`mover.score` rises, so the totals that leave the game running come first."""
        totals = np.asarray(mover.score)
        split = int((totals < self.rules.target).sum()) if standing.owed is None else 0
        chances = np.empty(len(totals))
        if split:
            early = offered and (offered[0][:split], offered[1])
            chances[:split] = self._running(standing, mover._replace(score=totals[:split]), early)
        if split < len(totals):
            late = offered and (offered[0][split:], offered[1])
            ended = self._last_round(standing, totals[split:], late)
            chances[split:] = ended[0]
        return chances

    def _running(self, standing: Standing, mover: Runner, offered: Offered | None) -> Floats:
        following, *others = map(self._runner, standing.seats[1:])
        if self.table is not None and not others:
            places = place_of(following.score, self.rules), place_of(mover.score, self.rules)
            solved: Floats = 1 - self.table[places]
            return solved
        if not offered:
            return race.chance([following, *others, mover], len(others) + 1)
        # The next player takes the offer, which is their turn: they farkle, or bank an average.
        (points, count), taker = offered, standing.seats[1]
        thrower = self.thrower(taker.loadout, taker.charm)
        column = thrower.throws.column(count, taker.loadout[:count])
        risk = float(thrower.throws.risk[column])
        average = thrower.greed[taker.opened].roll(points, column)
        gain = np.rint(average / max(1 - risk, 1e-9)).astype(np.int64)
        banked = self.banked(taker, gain)
        lost, kept = (race.chance([*others, mover, r], len(others)) for r in (following, banked))
        return risk * lost + (1 - risk) * kept


def model_for(rules: Rules) -> Model:
    model = MODELS.get(rules)
    if not isinstance(model, Model):
        # Two threads may both build one, which is cheaper than making either wait.
        model = Model(model_key(rules), load(rules))
        MODELS.put(rules, model)
    return model


def use_table(rules: Rules, table: Floats) -> None:
    MODELS.put(rules, Model(model_key(rules), table))
