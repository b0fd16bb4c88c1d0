import hmac
from collections import Counter

import pytest

from farkle.rules import BadDice, ScriptedDice, SeededDice, as_dice, seed_hash


@pytest.mark.parametrize("written", ["155", "1, 5, 5", " 1 5 5 ", "1-5-5", "１５５", [1, 5, 5]])
def test_dice_are_read_as_people_write_them(written):
    assert as_dice(written) == (1, 5, 5)


@pytest.mark.parametrize(
    "written", ["107", "one", "1.5", "²", [-1], [7], [True], [1.0], ["1"], 155]
)
def test_anything_else_is_not_dice(written):
    with pytest.raises(BadDice):
        as_dice(written)


def test_the_seed_hash_is_sha256():
    assert seed_hash("abc") == "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"


def test_known_throws():
    """Records depend on these. They were worked out with `openssl dgst -sha256 -mac HMAC`."""
    dice = SeededDice.mix("seed", ["ada", "bo"])
    assert dice.key == "d2037d13baefdc9b59599a20c96ce6a0f922d1bda8fc2eeb88fc7cb3e86588ac"
    assert [dice(0, 6), dice(1, 6), dice(1000, 3)] == [
        (4, 4, 3, 3, 4, 4),
        (2, 4, 3, 4, 4, 1),
        (3, 3, 2),
    ]


def test_each_contribution_and_their_order_change_the_dice():
    mixes = [[], [""], ["a"], ["a", "b"], ["b", "a"], ["ab"]]
    assert len({SeededDice.mix("seed", entropy)(0, 30) for entropy in mixes}) == len(mixes)


def digests(monkeypatch, *blocks):
    remaining = list(blocks)
    monkeypatch.setattr(hmac, "digest", lambda key, message, name: remaining.pop(0))


def test_every_face_has_the_same_number_of_byte_values(monkeypatch):
    digests(monkeypatch, bytes(reversed(range(256))))
    assert Counter(SeededDice("00")(0, 252)) == dict.fromkeys(range(1, 7), 42)


def test_a_digest_with_too_few_fair_bytes_is_followed_by_another(monkeypatch):
    digests(monkeypatch, bytes([252, 253, 254, 255, 251]), bytes([0, 1]))
    assert SeededDice("00")(0, 3) == (6, 1, 2)


def test_faces_fall_evenly():
    dice = SeededDice.mix("even")
    counts = Counter(face for throw in range(10_000) for face in dice(throw, 6))
    chi_squared = sum((counts[face] - 10_000) ** 2 / 10_000 for face in range(1, 7))
    assert chi_squared < 20.5  # fair dice pass this 999 times in 1000


@pytest.mark.parametrize(("throw", "count", "why"), [(1, 3, "ends after 1"), (0, 2, "of 2 dice")])
def test_a_script_that_does_not_fit_the_game_says_so(throw, count, why):
    with pytest.raises(BadDice, match=why):
        ScriptedDice("123")(throw, count)
