"""Farkle once more, from the written rules. It shares no code with the server, on purpose."""

import hashlib
import hmac
from collections import Counter
from functools import cache
from itertools import combinations, count, islice

TAVERN = {
    "dice": 6,
    "three_ones": 1000,
    "multiples": "double",
    "runs": {"12345": 500, "23456": 750, "123456": 1500},
    "shapes": {},
    "ending": "overtime",
    "opening_die": True,
}
BASIC = TAVERN | {"multiples": None, "runs": {}, "ending": "first", "opening_die": False}
PAIRS = {(2, 2, 2): 1500, (2, 4): 1500}
SIX_LINES = TAVERN | {"runs": {"123456": 1500}, "shapes": PAIRS, "ending": "highest"}
PRESETS = {
    "rush": TAVERN,
    "duel": TAVERN | {"ending": "first"},
    "basic": BASIC,
    "five_dice": BASIC | {"dice": 5, "runs": {"12345": 1500}, "opening": 350},
    "classic": SIX_LINES
    | {"three_ones": 300, "multiples": "flat", "shapes": PAIRS | {(3, 3): 2500}, "opening": 500},
    "zilch": SIX_LINES | {"nothing": 500, "smallest_bank": 300, "penalty": 500},
}


class Illegal(Exception):
    pass


def require(holds, what):
    if not holds:
        raise Illegal(what)


def promise_of(seed):
    return hashlib.sha256(seed.encode()).hexdigest()


def faces(seed, entropy, throw):
    key = seed.encode()
    for text in entropy:
        key = hmac.new(key, text.encode(), hashlib.sha256).digest()
    for block in count():
        for byte in hmac.new(key, f"{throw}:{block}".encode(), hashlib.sha256).digest():
            if byte < 252:
                yield 1 + byte % 6


def line(preset, dice):
    """What these sorted dice are worth as one line of the scoring table, or 0."""
    rules, shape = PRESETS[preset], tuple(sorted(Counter(dice).values()))
    if len(shape) > 1:
        return rules["runs"].get("".join(map(str, dice))) or rules["shapes"].get(shape, 0)
    face, many = dice[0], len(dice)
    triple = rules["three_ones"] if face == 1 else 100 * face
    if many <= 3:
        return {(1, 1): 100, (5, 1): 50, (face, 3): triple}.get((face, many), 0)
    bonus = {"double": triple * 2 ** (many - 3), "flat": 1000 * (many - 3), None: 0}
    return bonus[rules["multiples"]]


def parts(dice):
    return {part for size in range(len(dice)) for part in combinations(sorted(dice), size + 1)}


def without(dice, part):
    return tuple(sorted((Counter(dice) - Counter(part)).elements()))


@cache
def best_split(preset, dice):
    """0 unless the dice split wholly into lines."""
    splits = [
        points + best_split(preset, rest)
        for part in parts(dice)
        if (points := line(preset, part))
        if not (rest := without(dice, part)) or best_split(preset, rest)
    ]
    return max(splits, default=0)


@cache
def keeps(preset, dice):
    found = {part: points for part in parts(dice) if (points := best_split(preset, part))}
    if not found and len(dice) == 6 and "nothing" in PRESETS[preset]:
        return {dice: PRESETS[preset]["nothing"]}
    return found


class Model:
    """`apply` takes a record's moves in turn, and raises `Illegal` at one that can't be."""

    def __init__(self, preset, target, seats, seed, entropy):
        self.preset, self.rules, self.target = preset, PRESETS[preset], target
        self.seed, self.entropy, self.throws = seed, entropy, 0
        self.ring, self.out = list(seats), set()
        self.scores = dict.fromkeys(seats, 0)
        self.opening_dice = {seat: [] for seat in seats}
        self.farkles, self.opened = Counter(), set()
        self.reached, self.owed = [], set()
        self.winner = None
        self._give_dice_to(None if self.rules["opening_die"] else seats[0])

    @property
    def still_in(self):
        return [seat for seat in self.ring if seat not in self.out]

    @property
    def waiting_for(self):
        if self.winner or self.mover:
            return [self.mover] if self.mover else []
        thrown = {seat: self.opening_dice[seat] for seat in self.still_in}
        tied = [
            seat
            for seat, mine in thrown.items()
            if any(thrown[other][: len(mine)] == mine for other in thrown if other != seat)
        ]
        return [seat for seat in tied if len(thrown[seat]) == min(len(thrown[t]) for t in tied)]

    def apply(self, move):
        seat = move["seat"]
        require(not self.winner, "a move after the end")
        if move["type"] == "leave":
            return self._leave(seat)
        require(seat in self.waiting_for, "a move out of turn")
        if not self.mover:
            self.opening_dice[seat] += self._throw(1, move)
            return self._settle_order()
        keep = tuple(sorted(move.get("keep", ())))
        if self.dice or keep or move["type"] == "bank":
            legal = keeps(self.preset, tuple(sorted(self.dice)))
            require(keep in legal, "an illegal keep")
            self.points += legal[keep]
        if move["type"] == "bank":
            return self._bank(seat, move)
        self.dice = self._throw(len(self.dice) - len(keep) or self.rules["dice"], move)
        if not keeps(self.preset, tuple(sorted(self.dice))):
            self._farkle(seat)
        return None

    def _throw(self, many, move):
        dice = list(islice(faces(self.seed, self.entropy, self.throws), many))
        self.throws += 1
        require(move["dice"] == dice, f"dice that are not the seed's {dice}")
        return dice

    def _settle_order(self):
        if not self.waiting_for:
            self.ring.sort(key=self.opening_dice.get, reverse=True)
            self._give_dice_to(self.still_in[0])

    def _bank(self, seat, move):
        opening = 0 if seat in self.opened else self.rules.get("opening", 0)
        require(self.points >= max(opening, self.rules.get("smallest_bank", 0)), "a small bank")
        self.scores[seat] += self.points
        self.opened.add(seat)
        self.farkles[seat] = 0
        require(move["score"] == self.scores[seat], "a wrong score")
        if self.scores[seat] >= self.target:
            if not self.reached and self.rules["ending"] != "first":
                self.owed = set(self.still_in)
            self.reached.append(seat)
        self._end_turn(seat)

    def _farkle(self, seat):
        self.farkles[seat] += 1
        if self.farkles[seat] % 3 == 0:
            self.scores[seat] -= self.rules.get("penalty", 0)
        self._end_turn(seat)

    def _leave(self, seat):
        require(seat in self.still_in, "a leave by someone who is out")
        self.out.add(seat)
        self.reached = [each for each in self.reached if each != seat]
        self.owed.discard(seat)
        if len(self.still_in) == 1:
            self._win(self.still_in[0])
        elif not self.mover:
            self._settle_order()
        elif seat == self.mover:
            self._end_turn(seat)

    def _end_turn(self, seat):
        self.owed.discard(seat)
        if self.reached and not self.owed:
            leader = max(self.reached, key=self.scores.get)
            if leader == self.reached[0] or self.rules["ending"] != "overtime":
                return self._win(leader)
            self.out = set(self.ring) - set(self.reached)
            self.scores |= dict.fromkeys(self.reached, self.target // 2)
            self.reached = []
        following = (self.ring * 2)[self.ring.index(seat) + 1 :]
        return self._give_dice_to(next(each for each in following if each not in self.out))

    def _win(self, seat):
        self.winner = seat
        self._give_dice_to(None)

    def _give_dice_to(self, seat):
        self.mover, self.dice, self.points = seat, [], 0
