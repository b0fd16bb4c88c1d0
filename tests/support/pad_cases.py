"""Seeded real-dice games under random house rules, which the page's pad must play alike.

frontend/src/games/farkle/pad/rules/sameAsPython.test.ts runs this and reads what it prints.
"""

import itertools
import json
import sys
from dataclasses import fields
from random import Random

from farkle.games.farkle.kind import Farkle
from farkle.games.kind import Scene, Start, Table
from farkle.protocol.commands import Bank, Roll, Score
from farkle.protocol.encoding import encode
from farkle.protocol.record import Record, RecordedMove, RecordedPlayer
from farkle.protocol.rulebook import RulesQuestion
from farkle.protocol.state import SeatState
from farkle.replay import replay
from farkle.rules import FARKLE_PRESETS, Refusal, Rules, SeededDice, options
from farkle.rules.ruleset import RULE_NAMES, describe_rule
from farkle.score_sheet import score_sheet
from farkle_gateway.http.rulebook import rulebook

GAMES, MOST_TRIES, SEED = 200, 90, "00" * 32
WISHES = {
    "dice_budget": [0],  # only the server throws loaded dice
    "target": [1000, 1550, 2000, 2525, 3000],
    "turns": [0, 0, 0, 0, 2, 4],
    "lines": ["", "", "111=1100", "35=150, 5=0", "2222=100"],
}
"""Values that make for short and varied games. Every other rule is drawn from all it may be."""


def draw_value(random, name):
    info = describe_rule(name)
    if name in WISHES:
        return random.choice(WISHES[name])
    match info.kind:
        case "switch":
            return random.random() < 0.4
        case "choice":
            return random.choice(info.choices)
        case "number":
            return random.randint(info.min, info.max)
        case "points":
            return random.choice([0, 0, 300, 500])
    raise AssertionError(f"Give WISHES some values for the rule {name}.")


def draw_rules(random):
    while True:
        changes = {name: draw_value(random, name) for name in RULE_NAMES}
        if changes["dice"] == 5:
            changes = {k: v for k, v in changes.items() if not describe_rule(k).needs_six_dice}
        try:
            return Rules().but(changes)
        except Refusal:
            continue


def draw_throw(random, game, seat):
    turn, choices = game.turn, options(game)
    keep = random.choice([*choices, *choices[-1:] * 3]).keep if choices else None
    if keep and random.random() < 0.45:
        return RecordedMove(type="bank", seat=seat, keep=keep)
    takes_over = bool(turn and turn.offer) and random.random() < 0.7
    if turn is None or turn.misses:
        count = 1
    else:
        left = turn.offer.dice if takes_over else len(turn.dice) - len(keep or ())
        count = left or game.rules.dice
    faces = random.choice([range(1, 7)] * 6 + [(1, 5, 2), (2, 3, 4, 6), (1, 1, 1, 2), (2, 2, 3)])
    dice, typed = tuple(random.choices(faces, k=count)), random.random() < 0.8 or None
    return RecordedMove(
        type="roll", seat=seat, keep=keep, piggyback=takes_over or None, dice=dice, typed=typed
    )


def draw_move(random, game):
    anyone = random.choice(game.players)
    seat = anyone.id if random.random() < 0.03 else random.choice(game.waiting_for)
    gap = game.rules.target - game.player(seat).score
    points = random.choice([0, 0, 0, 50, 275, 300, 350, 500, 500, 1000, gap, gap + 100, -50])
    mid_turn = game.turn is None or game.turn.dice or game.turn.misses or game.turn.offer
    weights = {"throw": 90 if mid_turn else 20, "score": 3 if mid_turn else 45}
    weights |= {"pass": 3, "correct": 5, "mend": 10, "undo": 8, "leave": 1, "sit": 1, "bell": 1}
    weights["bell"] *= not game.bell
    match type := random.choices(list(weights), list(weights.values()))[0]:
        case "throw":
            return draw_throw(random, game, seat)
        case "score":
            return RecordedMove(type=type, seat=seat, points=points)
        case "correct":
            score = random.choice([0, -500, 125, game.rules.target, anyone.score + points])
            return RecordedMove(type=type, seat=anyone.id, score=score)
        case "mend":
            book = game.book(anyone.id)
            turn = random.choice(book.lines).turn if book else 1
            return RecordedMove(type=type, seat=anyone.id, turn=turn, points=points)
        case "sit":
            player = person(len(game.players))
            return RecordedMove(type=type, seat=player.id, player=player)
        case "bell":
            return RecordedMove(type=type, seat=game.waiting_for[0])
    return RecordedMove(type=type, seat=anyone.id if type == "leave" else seat)


def person(number):
    return RecordedPlayer(id=f"s{number}", name=f"S{number}", crest=number % 12)


def take(kind, move, table):
    """The table's step, and with it the throw of the server's dice if there was one."""
    seat, sent = move.seat, {"id": "x", "step": 0}
    keep = list(move.keep or ())
    match move.type:
        case "roll":
            faces = list(move.dice) if move.typed else None
            roll = Roll(**sent, keep=keep, piggyback=move.piggyback, faces=faces)
            return kind.move(seat, roll, table)
        case "bank":
            return kind.move(seat, Bank(**sent, keep=keep), table)
        case "score":
            return kind.move(seat, Score(**sent, points=move.points), table)
        case "pass":
            return kind.pass_over(seat, table)
        case "correct":
            return kind.correct(seat, move.score, table)
        case "mend":
            return kind.mend(seat, move.turn, move.points, table)
        case "bell":
            return kind.ring_bell(table)
        case "sit":
            return kind.arrive(move.player, table)
        case "leave":
            return kind.depart(seat, table)
    return kind.undo()


def shown(kind, step, log):
    left = {move.seat for move in log if move.type == "leave"}
    seats = {}
    for each in map(person, range(len(kind.game.players))):
        plain = {"score": 0, "out": False, "connected": True, "wins": 0, "owner": "host"}
        gone = dict.fromkeys(("left", "walked_out"), each.id in left or None)
        seats[each.id] = SeatState(id=each.id, name=each.name, crest=each.crest, **gone, **plain)
    shared = {"preset": "sprint", "host": "host", "seed_hash": "", "step": step}
    return kind.view(Scene(shared=shared | {"waiting_for": kind.waiting_for}, seats=seats))


def draw_case(seed):
    random = Random(seed)
    rules, players = draw_rules(random), tuple(map(person, range(random.choice([1, 2, 3, 3, 4]))))
    table = Table(0, SeededDice.mix(SEED, []), None, real_dice=True)
    begun = Farkle("sprint", rules).start(Start("g", "sprint", 0, SEED, (), players, True))
    kind, (start,), log, tries, steps = begun.game, begun.log, [], [], 0
    while kind.in_play and len(tries) < MOST_TRIES:
        move = draw_move(random, kind.game)
        try:
            step = take(kind, move, table)
        except Refusal as refusal:
            tries.append({"move": move, "refusal": refusal.code})
            continue
        if step.log:  # otherwise the leaver had left, or played alone
            steps += step.game.question != kind.question
            kind, log = step.game, [*log, *step.log]
            tries.append({"move": log[-1], "events": step.events, "state": shown(kind, steps, log)})

    head = {each.name: getattr(start, each.name) for each in fields(start)}
    record = Record(**head, moves=tuple(log), ended=0, scores={}, winners=())
    book = rulebook(
        RulesQuestion(preset="sprint", rules=rules.changes_from(FARKLE_PRESETS["sprint"]))
    )
    scoring = {"keeps": book.keeps, "to_confirm": book.to_confirm or ()}
    return {
        "log": {"started": 0, "rules": rules, "scoring": scoring, "players": players, "moves": []},
        "tries": tries,
        "sheet": score_sheet(record, itertools.islice(replay(record), len(log) + 1)),
    }


def without_nulls(found):
    """As on the wire."""
    return {name: value for name, value in found.items() if value is not None}


if __name__ == "__main__":
    cases = [draw_case(seed) for seed in range(GAMES)]
    for name in set(RULE_NAMES) - {"dice_budget"}:
        assert len({getattr(case["log"]["rules"], name) for case in cases}) > 1, name
    json.dump(json.loads(encode(cases), object_hook=without_nulls), sys.stdout)
