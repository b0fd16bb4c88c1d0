"""`farkle dice`: the catalogue of loaded dice, a loadout's worth, and the best loadout."""

import os
from collections import Counter
from typing import TYPE_CHECKING, Annotated

import typer

from farkle_cli.analysis.rule_flags import AsJson, HouseRules, in_json
from farkle_cli.failure import Failure

if TYPE_CHECKING:
    from farkle.protocol.dice import LoadoutWorth
    from farkle.rules import Rules

_ROUGH_FROM = 1e6


def dice(
    kinds: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="KIND,KIND,...",
            help="Each is a die's id, or six weights, as 10:1:1:1:1:1. A j before them makes "
            "the 1 a joker. 3*crown is three crowns.",
            show_default=False,
        ),
    ] = None,
    preset: Annotated[str, typer.Option(help="The game, such as classic or five_dice.")] = "loaded",
    rule: HouseRules = None,
    best: Annotated[
        bool, typer.Option("--best", help="Pick the best loadout: from these dice, or from all.")
    ] = False,
    budget: Annotated[
        int | None,
        typer.Option(help="The most that --best may spend.", show_default="the preset's"),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Rate a loadout of loaded dice. With no dice, list the catalogue."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # for small arrays, threads only cost time
    from farkle import strategy
    from farkle.protocol.dice import DICE_CATALOGUE
    from farkle.rules import FARKLE_PRESETS, Refusal, preset_name
    from farkle_cli.typed_dice import read_kinds
    from farkle_cli.typed_rules import read_rules

    if budget is not None and not best:
        raise Failure("--budget limits what --best picks, so give --best too.")
    try:
        named = read_kinds(" ".join(kinds or ()))
        changes = read_rules(rule or ())
        rules = FARKLE_PRESETS[preset_name(preset, FARKLE_PRESETS)].but(changes)
        if best:
            worth = strategy.best_loadout(rules, Counter(named) or None, budget)
        elif kinds:
            worth = strategy.worth(named, rules)
        else:
            print(in_json(DICE_CATALOGUE) if as_json else "\n".join(_describe_catalogue()))
            return
    except Refusal as refusal:
        raise Failure(refusal.message) from None
    print(in_json(worth) if as_json else "\n".join(_describe(worth, rules)))


def _describe(worth: "LoadoutWorth", rules: "Rules") -> list[str]:
    lines = [f"Dice       {', '.join(worth.dice)}"]
    if worth.price is not None:
        budget = f" (the table's budget is {rules.dice_budget})" if rules.dice_budget else ""
        lines.append(f"Price      {worth.price}{budget}")
    # Turns this long are found in strides, so their last digits would mean nothing.
    turn = f"{worth.turn:.2f}" if worth.turn < _ROUGH_FROM else f"about {worth.turn:.2g}"
    penalty = rules.farkle_penalty
    left_out = f", leaving out the farkle penalty of {penalty}" if penalty else ""
    return [
        *lines,
        f"Farkle     {worth.farkle:.2%} of first throws",
        f"Mean turn  {turn} points, played for the most points{left_out}",
    ]


def _describe_catalogue() -> list[str]:
    from farkle.rules import CATALOGUE, CHARMS
    from farkle.rules.weights import show_weights

    row = "{:<14}{:<14}{:<11}{:<14}{:>5}".format
    return [
        row("Kind", "Name", "Family", "Weights", "Price"),
        *(
            row(die.id, die.name, die.family, show_weights(die.die), die.price)
            for die in CATALOGUE.values()
        ),
        "A j marks a die whose 1 is a joker.",
        "",
        f"{'Charm':<18}Price",
        *(f"{charm.id:<18}{charm.price:>5}  {charm.about}" for charm in CHARMS.values()),
        "",
        "To rate a loadout: farkle dice lantern,candle,candle,plain,plain,plain",
    ]
