"""Who sits where along the road. docs/playing/regulars.md says how often each is beaten."""

from collections import Counter
from collections.abc import Mapping
from types import MappingProxyType

from farkle.protocol.road import Regular, Tavern
from farkle.rules.presets import FARKLE_PRESETS
from farkle.rules.refusals import Refusal
from farkle.rules.ruleset import Rules

PRESET = "loaded"


def _six(**loaded: int) -> tuple[str, ...]:
    """So many of each die, and plain ones for the rest."""
    return (*Counter(loaded).elements(), *["plain"] * (6 - sum(loaded.values())))


_TAVERNS = (
    Tavern(id="wet_goose", name="The Wet Goose", target=2000),
    Tavern(id="ferry_bell", name="The Ferry Bell", target=3000),
    Tavern(id="copper_kettle", name="The Copper Kettle", target=4000),
    Tavern(id="last_lantern", name="The Last Lantern", target=8000),
)
_REGULARS = (
    Regular(
        id="pip",
        name="Pip the Potboy",
        tavern="wet_goose",
        temperament="timid",
        habit="Banks the moment that he has anything.",
        loadout=_six(shepherd=1, turnip=3),
        stake=0,
        winnings=10,
        prize=("shepherd",),
        beaten=0.765,
    ),
    Regular(
        id="hob",
        name="Hob the Drover",
        tavern="wet_goose",
        temperament="reckless",
        habit="Throws on until he has 1000, even with one die.",
        loadout=_six(glove=1, tippler=2, widow=1),
        stake=5,
        winnings=10,
        prize=("glove",),
        beaten=0.716,
    ),
    Regular(
        id="nan",
        name="Nan Thistle",
        tavern="wet_goose",
        temperament="superstitious",
        habit="Will not throw an odd number of dice.",
        loadout=_six(candle=1, widow=1),
        stake=10,
        winnings=15,
        prize=("candle",),
        beaten=0.685,
    ),
    Regular(
        id="wystan",
        name="Wystan the Tollman",
        tavern="ferry_bell",
        temperament="punctual",
        habit="Banks at 350, however many dice are left.",
        loadout=_six(ferryman=1, shepherd=1),
        stake=15,
        winnings=20,
        prize=("ferryman",),
        beaten=0.616,
    ),
    Regular(
        id="isolde",
        name="Isolde the Netmaker",
        tavern="ferry_bell",
        temperament="thrifty",
        habit="Keeps as few dice as she can before a throw.",
        loadout=_six(magpie=4),
        stake=20,
        winnings=30,
        prize=("magpie",),
        beaten=0.568,
    ),
    Regular(
        id="odo",
        name="Brother Odo",
        tavern="ferry_bell",
        temperament="envious",
        habit="Hates to bank while he is behind.",
        loadout=_six(abbot=1, shepherd=1),
        stake=30,
        winnings=45,
        prize=("abbot",),
        beaten=0.535,
    ),
    Regular(
        id="greta",
        name="Greta the Smith",
        tavern="copper_kettle",
        temperament="grasping",
        habit="Keeps every die that scores.",
        loadout=_six(gauntlet=4, ferryman=2),
        charm="clay_horseshoe",
        stake=40,
        winnings=60,
        prize=("gauntlet",),
        beaten=0.487,
    ),
    Regular(
        id="brandt",
        name="Sergeant Brandt",
        tavern="copper_kettle",
        temperament="guarded",
        habit="Banks as soon as that leaves him 1000 ahead.",
        loadout=_six(crown=5, bookend=1),
        charm="clay_cat",
        stake=55,
        winnings=85,
        prize=("crown",),
        beaten=0.466,
    ),
    Regular(
        id="averil",
        name="Dame Averil",
        tavern="copper_kettle",
        temperament="calculating",
        habit="Banks whenever her turn comes to a multiple of 500.",
        loadout=_six(lantern=5, ferryman=1),
        charm="copper_purse",
        stake=75,
        winnings=120,
        prize=("lantern",),
        beaten=0.352,
    ),
    Regular(
        id="rook",
        name="Captain Rook",
        tavern="last_lantern",
        temperament="impatient",
        habit="With 2000 in hand, banks rather than throw hot dice.",
        loadout=_six(lantern=4, abbot=2),
        charm="copper_cat",
        stake=100,
        winnings=180,
        prize=("lantern",),
        beaten=0.336,
    ),
    Regular(
        id="sabine",
        name="Lady Sabine",
        tavern="last_lantern",
        temperament="shrewd",
        habit="Dares more when behind, and less when ahead.",
        loadout=_six(beacon=2, abbot=2, ferryman=1, shepherd=1),
        charm="copper_mirror",
        stake=140,
        winnings=280,
        prize=("beacon",),
        beaten=0.191,
    ),
    Regular(
        id="silas",
        name="Silas Sixfingers",
        tavern="last_lantern",
        temperament="greedy",
        habit="Banks nothing under 12000, even with the game in hand.",
        loadout=_six(beacon=6),
        charm="amber_cat",
        stake=200,
        winnings=600,
        prize=("beacon",),
        beaten=0.091,
    ),
)
TAVERNS: Mapping[str, Tavern] = MappingProxyType({each.id: each for each in _TAVERNS})
REGULARS: Mapping[str, Regular] = MappingProxyType({each.id: each for each in _REGULARS})


def rules_at(regular: Regular) -> Rules:
    return FARKLE_PRESETS[PRESET].but(target=TAVERNS[regular.tavern].target)


def find_regular(typed: str) -> Regular:
    """The regular whom someone means by "pip" or "Pip the Potboy"."""
    words = typed.lower().split()
    for regular in _REGULARS:
        if words in ([regular.id], regular.name.lower().split()):
            return regular
    message = f"There is no regular {typed[:40]!r}. The regulars: {', '.join(REGULARS)}."
    raise Refusal(message, "no_such_regular")
