"""Solves the presets and writes the tables that ship in shared/farkle/strategy/solved."""

import argparse
from functools import partial
from pathlib import Path

from rich.progress import Progress, TimeElapsedColumn

from farkle.rules import FARKLE_PRESETS
from farkle.rules.lines import POINT
from farkle.strategy import solver
from farkle.strategy.chances import tables


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("presets", nargs="*", help=f"by default all: {', '.join(tables.SOLVED)}")
    parser.add_argument("--out", type=Path, default=Path(str(tables.FOLDER)), help="a folder")
    arguments = parser.parse_args()
    names = arguments.presets or tables.SOLVED
    if unknown := [name for name in names if name not in tables.SOLVED]:
        parser.error(f"{unknown[0]!r} is not one of {', '.join(tables.SOLVED)}")
    arguments.out.mkdir(parents=True, exist_ok=True)

    with Progress(*Progress.get_default_columns(), TimeElapsedColumn()) as progress:
        for name in names:
            rules = FARKLE_PRESETS[name]
            bar = progress.add_task(name, total=(rules.target // POINT) ** 2)
            data = tables.encode(solver.solve(rules, partial(progress.advance, bar)))
            (arguments.out / f"{name}.bin").write_bytes(data)
            table = tables.decode(data)
            progress.console.print(
                f"{name}: the first player wins {table[0, 0]:.6f}; "
                f"largest residual {solver.residual(rules, table):.1e}; {len(data):,} bytes"
            )


if __name__ == "__main__":
    main()
