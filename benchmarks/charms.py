"""What each charm wins, and its price: python -m benchmarks.charms [GAMES] [CHARM...]

A master with the charm plays a master without, through the real rules, with plain dice. Each
throw's luck, which the coach can tell and which averages 0, is taken off the result. That leaves
the same mean with far less noise, so a few games do for thousands.
"""

import sys
from math import ceil, log, sqrt
from statistics import fmean, stdev

from benchmarks.bot_games import Z95
from farkle.protocol.analysis import RatedMove
from farkle.rules import CATALOGUE, CHARMS, LOADED, Charm, Game, SeededDice, new_game, play
from farkle.rules.charms.charm import rules_with
from farkle.rules.lines import POINT
from farkle.strategy.advice import rate
from farkle.strategy.bots import as_played
from farkle.strategy.chances.standing import standing_of
from farkle.strategy.charms.plan import CharmedPlan
from farkle.strategy.outlook import outlook_at
from scripts.price_dice import PAR, PLAIN, RULES, wins

TABLE = LOADED.but(charms=True, opening_die=False)


def luck(before: Game, move: RatedMove, after: Game) -> float:
    """What a throw did to its thrower's chance, as the plan that rated `move` reckons it."""
    assert before.turn
    if after.turn and after.turn.dice and (moves := rate(after)):
        charm = after.player(after.turn.player).charm
        planned = [each for each in moves if not (charm and charm.dice and each.then == "charm")]
        if planned[0].then != "give_up" and any(each.keep for each in moves):
            return planned[0].win - move.win
    standing = standing_of(before)
    outlook = outlook_at(
        standing.with_a_use_fewer() if move.then == "charm" else standing, move.points
    )
    plan, worth = outlook.plan, outlook.plan.farkle
    if isinstance(plan, CharmedPlan):
        worth += plan.saving(move.points // POINT - outlook.base)[move.throws - 1] / move.farkle
    return worth - move.win


def played(charm: Charm, number: int) -> tuple[float, float]:
    """Whether its wearer won, and the same less their luck. They start every other game."""
    seats = ("wearer", "rival") if number % 2 else ("rival", "wearer")
    game, lucky = new_game(TABLE, seats, charms={"wearer": charm}), 0.0
    dice = SeededDice.mix(charm.id, [str(number)])
    while game.turn:
        seat, move = game.turn.player, rate(game)[0]
        before, game = game, play(game, as_played(move, seat), dice).game
        if move.throws:
            lucky += luck(before, move, game) * (1 if seat == "wearer" else -1)
    won = float(game.winner == "wearer")
    return won, won - lucky


def measure(charm: Charm, games: int) -> tuple[float, float, float]:
    """The share of games that were won, that less luck, and the latter's 95% margin."""
    won, fair = zip(*(played(charm, number) for number in range(games)), strict=True)
    pairs = [fmean(fair[at : at + 2]) for at in range(0, games, 2)]
    return fmean(won), fmean(pairs), Z95 * stdev(pairs) / sqrt(len(pairs))


def price_of(chance: float) -> float:
    """As for dice: the whole budget buys five wins to one."""
    return RULES.dice_budget * log(chance / (1 - chance)) / log(PAR)


def price_with_its_dice(charm: Charm) -> float:
    """A line is worth more with dice that make it, so it costs what it adds to those."""
    rules, plain = rules_with(charm, RULES), (PLAIN,) * RULES.dice
    suited = [
        each
        for each in CATALOGUE.values()
        if each.joker or any(each.weights[face - 1] * 6 > sum(each.weights) for face in charm.faces)
    ]
    prices = []
    for each in suited:
        count = min(RULES.dice, RULES.dice_budget * 3 // 4 // each.price)
        prices.append(
            price_of(wins((each,) * count + plain[count:], plain, rules)) - count * each.price
        )
    return max(prices)


def main(games: int, names: list[str]) -> None:
    prices: dict[str, int] = {}
    shares = []
    for listed in (CHARMS[name] for name in names or CHARMS):
        if listed.effect != "ward":
            won, fair, margin = measure(listed.charm, games)
            suited = price_with_its_dice(listed.charm) if listed.effect in ("line", "triple") else 0
            prices[listed.id] = ceil(max(price_of(fair), suited))
            shares.append((won, fair))
            print(
                f"{listed.id} {fair:.1%} ± {100 * margin:.1f} price {prices[listed.id]}", flush=True
            )
    for ward in (each for each in CHARMS.values() if each.effect == "ward" and not names):
        foiled = [price * (CHARMS[id].strength == ward.strength) for id, price in prices.items()]
        print(f"{ward.id} price {ceil(fmean(foiled))}")
    won, fair = map(fmean, zip(*shares, strict=True))
    print(f"All {games * len(shares)} games: {won:.1%} were won, and {fair:.1%} less luck.")


if __name__ == "__main__":
    numbers = [int(word) for word in sys.argv[1:] if word.isdecimal()]
    main(numbers[0] if numbers else 1700, [word for word in sys.argv[1:] if not word.isdecimal()])
