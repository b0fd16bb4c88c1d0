"""`farkle status` and `farkle close`: looking at a running tavern, and closing a table."""

import json
from dataclasses import asdict, astuple
from typing import Annotated, get_args

import typer
from rich.console import Console
from rich.table import Table

from farkle.store.admin.status import Status, close_table, read_status
from farkle.store.services.leases import Kind
from farkle.text import room_code
from farkle_cli.failure import Failure
from farkle_cli.host.connect import running_tavern
from farkle_cli.options import Data, read_settings
from farkle_cli.stores import with_store

TABLES_SHOWN = 50

AsJson = Annotated[bool, typer.Option("--json", help="Print it all as JSON.")]
All = Annotated[bool, typer.Option("--all", help=f"List more than {TABLES_SHOWN} tables.")]
Code = Annotated[str, typer.Argument(help="The table's code, or its link.")]


def status(data: Data = None, as_json: AsJson = False, every_table: All = False) -> None:
    """Show the services, their lag and the tables. Exits with 1 if a service is missing."""
    report = with_store(running_tavern(read_settings(data=data)), read_status)
    if as_json:
        services = [lease._asdict() for lease in report.services]
        print(json.dumps(asdict(report) | {"services": services}))
    else:
        _show(report, None if every_table else TABLES_SHOWN)
    running = {service.kind for service in report.services}
    if missing := [kind for kind in get_args(Kind) if kind not in running]:
        raise Failure(f"No {' and no '.join(missing)} is running.")


def close(code: Code, data: Data = None) -> None:
    """Close a table for good. Its players are told."""
    room = room_code(code)
    if room is None:
        raise Failure(f"{code!r} is not a table's code, which looks like KXQ7MD.")
    tavern = running_tavern(read_settings(data=data))
    if not with_store(tavern, lambda store: close_table(store, room)):
        raise Failure(f"There is no table {room}; `farkle status` lists them.")
    print(f"Table {room} is closed.")


def _show(report: Status, most: int | None) -> None:
    # No markup: a player may be called "[red]".
    console = Console(markup=False, highlight=False, emoji=False)
    services = _grid("Service", "Version", "Metrics")
    for service in report.services:
        services.add_row(service.kind, service.version, f"http://{service.metrics}/metrics")
    console.print(services)
    console.print(
        f"\nLag: {report.lobby_backlog} commands wait for a lobby, "
        f"{report.engine_backlog} for an engine; {report.set_aside} were set aside."
    )
    people = sum(table.connected for table in report.tables)
    console.print(
        f"Tables: {len(report.tables)}. Players connected: {people}. "
        f"Records: {report.records}. Shards: {report.shards}."
    )
    console.print(report.durability.summary, soft_wrap=True)
    if risk := report.durability.eviction_risk:
        console.print(risk, soft_wrap=True)
    busiest = sorted(report.tables, key=lambda table: (-table.connected, table.code))[:most]
    tables = _grid("Table", "Game", "Phase", "Connected", "Players")
    for code, preset, phase, names, connected in map(astuple, busiest):
        tables.add_row(code, preset, phase, str(connected), ", ".join(names))
    if busiest:
        console.print("", tables)
    if hidden := len(report.tables) - len(busiest):
        console.print(f"...and {hidden} more; --all lists them.")


def _grid(*headings: str) -> Table:
    return Table(*headings, box=None, pad_edge=False)
