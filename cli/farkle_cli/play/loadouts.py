"""Which loaded dice a player may bring to a table, and the best of them."""

from farkle.client import Client
from farkle.protocol.dice import MOST_KINDS
from farkle.rules.catalogue import CatalogueDie
from farkle.rules.weights import read_weights
from farkle_cli.play.dice import kind_name
from farkle_cli.play.view import View


async def dice_on_offer(client: Client, view: View) -> list[CatalogueDie]:
    """The catalogue's, and where they are allowed the profile's and any that are at one's seats."""
    catalogue = await client.dice()
    if not view.house_rules.get("own_dice"):
        return list(catalogue)
    brought = [kind for seat in view.my_seats for kind in seat.loadout or () if ":" in kind]
    own = map(read_weights, dict.fromkeys([*brought, *await client.own_dice()]))
    return [
        *catalogue,
        *(
            CatalogueDie(die.id, kind_name(die.id), "plain", die.weights, 0, die.joker)
            for die in own
        ),
    ]


async def best_dice(client: Client, view: View, charm_price: int) -> tuple[str, ...]:
    preset, rules = view.state.preset, view.house_rules
    if not rules.get("own_dice"):
        return (
            await client.best_loadout(preset, rules, max(view.dice_budget - charm_price, 0))
        ).dice
    # If there are too many kinds to search, the catalogue's cheapest are left out.
    offered = sorted(await dice_on_offer(client, view), key=lambda die: (":" in die.id, die.price))
    owned = {die.id: 6 for die in offered[-MOST_KINDS:]}
    return (await client.best_loadout(preset, {**rules, "dice_budget": 0}, owned=owned)).dice
