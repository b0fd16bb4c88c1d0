"""`farkle clubs`: the operator's list of clubs, and a way back in for a lost keeper."""

import json
from dataclasses import asdict
from typing import Annotated

import typer
from rich.console import Console
from rich.table import Table

from farkle.rules import Refusal
from farkle.store.admin.clubs import ClubLine, list_clubs, restore_keeper
from farkle_cli.admin.tables import AsJson
from farkle_cli.failure import Failure
from farkle_cli.host.connect import links_to, running_tavern
from farkle_cli.options import Data, read_settings
from farkle_cli.stores import with_store

Which = Annotated[str | None, typer.Argument(help="With --keeper: a club's id, name or link.")]
Keeper = Annotated[
    str | None, typer.Option(help="Print a link that makes whoever opens it this member, a keeper.")
]


def clubs(
    club: Which = None, keeper: Keeper = None, data: Data = None, as_json: AsJson = False
) -> None:
    """List the clubs, or restore a keeper who has lost their device."""
    if (club is None) != (keeper is None):
        raise Failure("To restore a keeper, give both: farkle clubs CLUB --keeper NAME")
    tavern = running_tavern(read_settings(data=data))
    if club is None or keeper is None:
        _show(with_store(tavern, list_clubs), as_json)
        return
    own, guests = links_to(tavern)
    try:
        address = with_store(
            tavern, lambda store: restore_keeper(store, club, keeper, guests or own)
        )
    except Refusal as refusal:
        raise Failure(refusal.message) from None
    if address.startswith("http://localhost:"):
        print("In place of localhost and its port, put the address at which guests reach you.")
    print(f"Give this to the keeper alone. It works once, within a day:\n{address}")


def _show(lines: list[ClubLine], as_json: bool) -> None:
    if as_json:
        print(json.dumps({"clubs": [asdict(line) for line in lines]}))
        return
    table = Table("Id", "Club", "Members", "Games", "Keepers", box=None, pad_edge=False)
    table.columns[0].no_wrap = True
    for line in lines:
        table.add_row(
            line.id, line.name, str(line.members), str(line.games), ", ".join(line.keepers)
        )
    # No markup: a club may be called "[red]".
    Console(markup=False, highlight=False, emoji=False).print(table if lines else "No clubs yet.")
