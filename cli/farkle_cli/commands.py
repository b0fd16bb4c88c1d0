"""The subcommands of `farkle`, and how their failures are shown."""

import sys
from collections.abc import Iterable
from importlib import import_module
from typing import Annotated, NoReturn

import typer

from farkle import __version__
from farkle_cli.failure import Failure

# Each command is the function of that name in its module.
COMMANDS = {
    "up": "host.up",
    "play": "play.command",
    "odds": "analysis.odds",
    "dice": "analysis.dice",
    "verify": "analysis.verify",
    "status": "admin.tables",
    "close": "admin.tables",
    "innkeeper": "admin.innkeeper",
    "clubs": "admin.clubs",
    "backup": "admin.backup",
    "restore": "admin.restore",
    "doctor": "admin.doctor",
    "gateway": "host.services",
    "lobby": "host.services",
    "engine": "host.services",
    "tunnel": "host.tunnels.command",
}


def app_for(arguments: list[str]) -> typer.Typer:
    # Only the command being run is imported, so that none waits for another's libraries.
    wanted = [name for name in COMMANDS if name == arguments[0]]
    return build_app(wanted if wanted or arguments == ["--version"] else COMMANDS)


def run(app: typer.Typer, arguments: list[str]) -> NoReturn:
    try:
        sys.exit(app(arguments, prog_name="farkle", standalone_mode=False))
    except typer.TyperException as error:
        _fail(error.format_message(), error.exit_code)
    except Failure as failure:
        _fail(str(failure), 1)
    except typer.Abort:
        sys.exit(130)


def build_app(names: Iterable[str] = COMMANDS) -> typer.Typer:
    app = typer.Typer(
        callback=_farkle,
        add_completion=False,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    for name in names:
        app.command(name)(getattr(import_module(f"farkle_cli.{COMMANDS[name]}"), name))
    return app


def _show_version(asked: bool) -> None:
    if asked:
        print(f"farkle {__version__}")
        raise typer.Exit


def _farkle(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version.")
    ] = False,
) -> None:
    """Farkle Tavern: play Farkle and High Roll with friends. Start with `farkle up`."""


def _fail(sentence: str, status: int) -> NoReturn:
    print(f"farkle: {sentence}", file=sys.stderr)
    sys.exit(status)
