"""Charms in words."""

from collections.abc import Iterable

from farkle.protocol.state import CharmOffer, SeatState
from farkle.rules.charms.catalogue import CatalogueCharm
from farkle.rules.events import Charmed
from farkle.text import tidy
from farkle_cli.play.dice import dice_count, kind_name


def charm_lines(charms: Iterable[CatalogueCharm]) -> list[str]:
    return [f"{kind_name(each.id)}, costs {each.price}: {tidy(each.about)}" for each in charms]


def worn(seat: SeatState) -> str:
    """As "Amber Cat (2 left)"."""
    left = "" if seat.charm_uses is None else f" ({seat.charm_uses} left)"
    return kind_name(seat.charm or "") + (" (foiled)" if seat.charm_foiled else left)


def offered(offer: CharmOffer) -> str:
    """What a use would do."""
    return {
        "rethrow": f"throw up to {dice_count(offer.dice or 1)} again",
        "turn": f"turn one die to a {offer.face}",
        "second_chance": "make this throw again",
        "double": "double this keep",
    }.get(offer.effect, "add to this bank")


def used(event: Charmed, who: str) -> str:
    did = {
        "turn": f"turns a die to a {event.face}",
        "double": "doubles this keep",
        "bonus": f"adds {event.points}",
    }.get(event.effect, "throws again")
    return f"{who}'s {kind_name(event.charm)} {did}."
