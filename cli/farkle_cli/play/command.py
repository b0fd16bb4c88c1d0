"""The command line of `farkle play`."""

import os
import sys
from typing import Annotated

import typer

from farkle_cli.failure import Failure

OPENING = "Opening a table"


def play(
    link: Annotated[
        str | None,
        typer.Argument(
            help="An invitation, a table's code, or a server's address.",
            show_default="this machine's server",
        ),
    ] = None,
    name: Annotated[
        str | None,
        typer.Option(help="Your name; another name is another player.", show_default="your last"),
    ] = None,
    watch: Annotated[bool, typer.Option("--watch", help="Watch the link's table.")] = False,
    quick: Annotated[bool, typer.Option("--quick", help="Join any game of High Roll.")] = False,
    plain: Annotated[
        bool, typer.Option("--plain", help="Play line by line, for screen readers and pipes.")
    ] = False,
    server: Annotated[
        str | None,
        typer.Option(
            envvar="FARKLE_SERVER", help="The server to use when LINK is a code or is left out."
        ),
    ] = None,
    preset: Annotated[
        str | None,
        typer.Option(
            help="rush, sprint, marathon, five_dice, duel, loaded, classic, zilch, basic, "
            "high_roll, or ten_turns to play alone for a high score.",
            show_default="sprint",
            rich_help_panel=OPENING,
        ),
    ] = None,
    rule: Annotated[
        list[str] | None,
        typer.Option(help="A house rule such as target=3000. Repeat it.", rich_help_panel=OPENING),
    ] = None,
    bot: Annotated[
        list[str] | None,
        typer.Option(help="Seat a novice, steady or master. Repeat it.", rich_help_panel=OPENING),
    ] = None,
    keep_score: Annotated[
        str | None,
        typer.Option(
            metavar="NAMES",
            help='Keep the score of real dice for "Ada, Bo, Cy", in this order.',
            rich_help_panel=OPENING,
        ),
    ] = None,
    real_dice: Annotated[
        bool, typer.Option("--real-dice", help="Let throws be typed in.", rich_help_panel=OPENING)
    ] = False,
    patient: Annotated[
        bool, typer.Option("--patient", help="Play slowly, over days.", rich_help_panel=OPENING)
    ] = False,
    no_seat: Annotated[
        bool, typer.Option("--no-seat", help="Host without playing.", rich_help_panel=OPENING)
    ] = False,
    passphrase: Annotated[
        str | None,
        typer.Option(
            envvar="FARKLE_PASSPHRASE", help="If the server asks for one.", rich_help_panel=OPENING
        ),
    ] = None,
) -> None:
    """Play in this terminal. Run it again to return to your seat."""
    import asyncio

    from farkle.client import Address, ClientError, Unreachable
    from farkle.rules import Refusal
    from farkle_cli.play.plan import Plan
    from farkle_cli.play.visit import Visit

    home = server or f"http://localhost:{os.environ.get('FARKLE_PORT') or 8765}"
    try:
        address = Address.parse(link or home, home)
        plan = Plan.read(
            preset,
            rule or (),
            bot or (),
            watch=watch,
            quick=quick,
            keep_score=keep_score,
            real_dice=real_dice,
            patient=patient,
            no_seat=no_seat,
        )
        visit = Visit(address, plan, name, passphrase)
        if plain or not _has_screen():
            from farkle_cli.play.plain.session import run
        else:
            from farkle_cli.play.tui.app import run
        asyncio.run(run(visit))
    except Unreachable as error:
        advice = (
            "" if link and "/" in link else " Start one with `farkle up`, or give a whole link."
        )
        raise Failure(f"{error}{advice}") from None
    except (ClientError, Refusal) as error:
        raise Failure(str(error)) from None


def _has_screen() -> bool:
    """The full screen is drawn in characters that only Unicode has."""
    is_terminal = sys.stdin.isatty() and sys.stdout.isatty() and os.environ.get("TERM") != "dumb"
    return is_terminal and sys.stdout.encoding.lower().startswith("utf")
