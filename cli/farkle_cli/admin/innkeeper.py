"""`farkle innkeeper`: makes a browser the host's own."""

from typing import Annotated

import typer

from farkle.store import Store
from farkle.store.innkeeper import browsers
from farkle_cli.host.connect import links_to, running_tavern
from farkle_cli.options import Data, read_settings
from farkle_cli.stores import with_store

Revoke = Annotated[
    bool, typer.Option("--revoke", help="First end every browser's time as the innkeeper.")
]


def innkeeper(revoke: Revoke = False, data: Data = None) -> None:
    """Print a link to the innkeeper's page, where you let players back in."""
    tavern = running_tavern(read_settings(data=data))

    async def prepare(store: Store) -> tuple[str, str | None]:
        if revoke:
            await browsers.dismiss(store, *await browsers.innkeepers(store))
        return await browsers.make_code(store), await store.tunnel_url()

    code, tunnel = with_store(tavern, prepare)
    own, guests = links_to(tavern)
    page = f"/innkeeper#innkeeper={code}"
    print("Open this yourself, and show it to nobody. It works once, within an hour:")
    print(own + page)
    if (elsewhere := tunnel or guests) not in (None, own):
        print(f"Or, on another device of yours:\n{elsewhere}{page}")
