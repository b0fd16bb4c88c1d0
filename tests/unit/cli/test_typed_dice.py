"""A list of loaded dice, as people type it."""

import pytest

from farkle.rules import CATALOGUE, BadDice
from farkle.rules.catalogue import CatalogueDie
from farkle_cli.typed_dice import read_kinds

NINE = "9:1:1:1:1:1"


@pytest.mark.parametrize(
    ("typed", "kinds"),
    [
        ("", []),
        (" 2 Candle Stubs,CELLAR-stair", ["candle", "candle", "cellar_stair"]),
        ("glove 2x crown 2crown", ["glove", *["crown"] * 4]),
        ("2*crown;glove die, 2 plain dice", ["crown", "crown", "glove", "plain", "plain"]),
        ("\uff12 crown\uff0cglove\u3001abbot", ["crown", "crown", "glove", "abbot"]),
        (f"2 {NINE} 2x{NINE}", [NINE] * 4),
        (f"2 Lucky=j{NINE}, crown", [f"Lucky=j{NINE}"] * 2 + ["crown"]),
        (f"Lucky  Die = J{NINE}", [f"Lucky Die=j{NINE}"]),
        (f'2 x "Lucky Die"={NINE}', [f"Lucky Die={NINE}"] * 2),
        (f"2 Xavier's 7={NINE}", [f"Xavier's 7={NINE}"] * 2),
        (f"2 Кость удачи={NINE}", [f"Кость удачи={NINE}"] * 2),
        (f"crown Odd one={NINE} Even={NINE}", ["crown", f"Odd one={NINE}", f"Even={NINE}"]),
        (f"Crown Jewel={NINE}, crown", [f"Crown Jewel={NINE}", "crown"]),
        (f"glove, crown 2 Lucky={NINE}", ["glove", "crown", *[f"Lucky={NINE}"] * 2]),
        (f"glove, Crown 2={NINE}", ["glove", f"Crown 2={NINE}"]),
        (f"Jester Die={NINE} Crown={NINE}", [f"Jester Die={NINE}", f"Crown={NINE}"]),
        ("66,7 % : 6,7%:1:1:1:13,3%, glove", ["66.7:6.7:1:1:1:13.3", "glove"]),
        (f"{NINE},2 glove,1:1:1:1:1:2,5", [NINE, "glove", "glove", "1:1:1:1:1:2.5"]),
        (f"{NINE},{NINE}", [NINE, NINE]),
    ],
)
def test_dice_as_people_type_them(typed, kinds):
    assert list(read_kinds(typed)) == kinds


@pytest.mark.parametrize("name", ["Crown Jewel", "7 Sins", "Großer Würfel", "Hans, the Bold"])
def test_a_die_of_the_profile_is_picked_by_its_name(name):
    own = CatalogueDie(f"{name}={NINE}", name, "plain", (9, 1, 1, 1, 1, 1), 0)
    typed = f"{name.lower()} crown 2 {name}"
    assert read_kinds(typed, [*CATALOGUE.values(), own]) == (own.id, "crown", own.id, own.id)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("lantern wizard", "no die 'wizard'"),
        ("Lucky Die, crown", "no die 'Lucky Die'"),
        ("Lucky Die=1:2:3, crown", "six numbers .* not 'Lucky Die=1:2:3'"),
        (f"{NINE}:1", "six numbers"),
        ("9 1 1 1 1 1", "as 10:1:1:1:1:1"),
        ("7 crown", r"3\*crown, not '7 crown'"),
        ("0*crown", r"3\*crown"),
        ("crown, 3*", r"3\*crown, not '3\*'"),
    ],
)
def test_what_is_not_a_die_is_named(typed, cause):
    with pytest.raises(BadDice, match=cause):
        read_kinds(typed)
