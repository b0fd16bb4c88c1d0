"""`farkle odds`: the chance of winning from a position, the best move, and when to bank."""

import sys
from typing import TYPE_CHECKING, Annotated

import typer

from farkle_cli.analysis.rule_flags import AsJson, HouseRules, in_json
from farkle_cli.failure import Failure

if TYPE_CHECKING:
    from farkle.rules import Offer


def _text(metavar: str, help: str) -> object:
    return typer.Option(metavar=metavar, help=help, show_default=False)


def odds(
    scores: Annotated[
        str, _text("MINE,THEIRS", "Banked scores, clockwise from the player to move.")
    ] = "",
    preset: Annotated[str, typer.Option(help="The game, such as rush or classic.")] = "sprint",
    points: Annotated[str, _text("N", "Points set aside so far in this turn.")] = "0",
    dice: Annotated[str, _text("1,1,5,2", "The throw on the table.")] = "",
    dice_left: Annotated[
        int | None, _text("N", "With --points and this many dice left: roll or bank?")
    ] = None,
    farkles: Annotated[str, _text("MINE,THEIRS", "Everyone's farkles in a row.")] = "",
    offer: Annotated[str, _text("POINTS,DICE", "Under piggyback, the turn to take over.")] = "",
    loadout: Annotated[
        list[str] | None, _text("KIND,...", "With loaded dice: once for each of --scores.")
    ] = None,
    kinds: Annotated[str, _text("KIND,...", "Which of the mover's dice are in hand.")] = "",
    charm: Annotated[
        list[str] | None, _text("ID[:USES]", "With charms: once for each of --scores, or none.")
    ] = None,
    rule: HouseRules = None,
    chart: Annotated[bool, typer.Option("--chart", help="Print a card of when to bank.")] = False,
    exact: Annotated[
        bool, typer.Option("--exact", help="Solve these house rules first, and remember them.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Show the chance of winning of the player to move and, given dice, rate every move."""
    from farkle.protocol.analysis import Position
    from farkle.protocol.chart import ChartQuestion
    from farkle.rules import Refusal, as_dice
    from farkle.strategy import advise
    from farkle.strategy.chart import bank_chart, start_of
    from farkle.strategy.position.games import game_at
    from farkle_cli.analysis import solved_tables
    from farkle_cli.analysis.odds_text import describe_advice, describe_chart
    from farkle_cli.typed_dice import read_kinds
    from farkle_cli.typed_rules import read_rules

    set_aside = _read_points(points)
    if chart and (set_aside or dice or farkles or offer or dice_left is not None):
        raise Failure("--chart covers every turn, so it takes only the rules and --scores.")
    banked = _read_numbers("--scores", scores, "1500,2200")
    if not chart and not banked:
        raise typer.BadParameter("give everyone's, such as 1500,2200.", param_hint="--scores")
    try:
        rules = read_rules(rule or ())
        charms, charm_uses = _read_charms(charm or [])
        rules |= {"charms": True} if charms else {}
        position = Position(
            preset=preset,
            rules=rules,
            scores=banked or (0, 0),
            points=set_aside,
            dice=as_dice(dice),
            dice_left=dice_left,
            farkles=_read_numbers("--farkles", farkles, "2,0"),
            offer=_read_offer(offer),
            loadouts=tuple(map(read_kinds, loadout or ())),
            kinds=read_kinds(kinds),
            charms=charms,
            charm_uses=charm_uses,
        )
        question = ChartQuestion(preset=preset, rules=rules, scores=banked)
        # A mistyped position is refused before a long solve.
        game = game_at(start_of(question) if chart else position)
        solved_tables.recall(game.rules)
        if exact:
            solved_tables.make_exact(game.rules, len(game.players))
        if chart:
            card = bank_chart(question)
            print(in_json(card) if as_json else "\n".join(describe_chart(question, card)))
            return
        advice = advise(position)
    except Refusal as refusal:
        raise Failure(refusal.message) from None
    if advice.warning:
        print(f"farkle: This position can't occur in play. {advice.warning}", file=sys.stderr)
    print(in_json(advice) if as_json else "\n".join(describe_advice(advice, game.hand)))


def _read_points(typed: str) -> int:
    from farkle.rules.typed_scores import read_score

    try:
        return read_score(typed)
    except ValueError:
        raise typer.BadParameter(f"{typed!r} is no whole number.", param_hint="--points") from None


def _read_numbers(option: str, typed: str, example: str) -> tuple[int, ...]:
    from farkle.rules.typed_scores import read_scores

    try:
        return read_scores(typed)
    except ValueError:
        raise Failure(f"{option} takes whole numbers, such as {example}, not {typed!r}.") from None


def _read_charms(typed: list[str]) -> tuple[tuple[str, ...], tuple[int, ...]]:
    from farkle.rules.charms.catalogue import find_charm

    ids, uses = [], []
    for name, _, left in (each.partition(":") for each in typed):
        charm = None if name.strip().lower() in ("", "none") else find_charm(name)
        ids.append(charm.id if charm else "")
        uses.append((*_read_numbers("--charm", left, "amber_cat:2"), charm.uses if charm else 0)[0])
    return tuple(ids), tuple(uses)


def _read_offer(typed: str) -> "Offer | None":
    from farkle.rules import Offer

    numbers = _read_numbers("--offer", typed, "600,3")
    if len(numbers) not in (0, 2):
        raise Failure(f"--offer takes the points and the dice left, such as 600,3, not {typed!r}.")
    return Offer(*numbers) if numbers else None
