"""Games set up in a line, and moves made with the dice written beside them."""

from dataclasses import replace

from farkle.rules import SPRINT, Bank, Leave, Roll, Sit, as_dice, new_game, play


def no_dice(throw, count):
    raise AssertionError("This move should throw nothing.")


class Table:
    """Holds a game and the events of its last move. Moves are by whoever is waited for."""

    def __init__(self, rules=SPRINT, **scores):
        scores = scores or {"ada": 0, "bo": 0}
        self.game = new_game(rules.but(opening_die=False), scores)
        self.events = ()
        for seat, score in scores.items():
            player = replace(self.game.player(seat), score=score, opened=score > 0)
            self.game = self.game.with_player(player)

    @classmethod
    def ordering(cls, *seats):
        table = cls()
        table.game = new_game(SPRINT, seats)
        return table

    @property
    def mover(self):
        return self.game.waiting_for[0]

    @property
    def happened(self):
        return [event.type for event in self.events]

    def play(self, move, dice=no_dice):
        self.game, self.events = play(self.game, move, dice)
        return self

    def roll(self, throw, keep="", seat=None, piggyback=False):
        def dice(number, count):
            assert (number, count) == (self.game.throws, len(throw))
            return as_dice(throw)

        return self.play(Roll(seat or self.mover, keep, piggyback), dice)

    def opening(self, **dice):
        for seat, face in dice.items():
            self.roll(str(face), seat=seat)
        return self

    def bank(self, keep):
        return self.play(Bank(self.mover, keep))

    def farkle(self):
        return self.roll("223346"[: self.game.rules.dice])

    def reach(self, total):
        """A turn that takes the mover to `total`: all but its last 100 points are given."""
        self.roll("123346"[: self.game.rules.dice])
        points = total - self.game.player(self.mover).score - 100
        self.game = replace(self.game, turn=replace(self.game.turn, points=points))
        return self.bank("1")

    def leave(self, seat):
        return self.play(Leave(seat))

    def sit(self, seat):
        return self.play(Sit(seat))
