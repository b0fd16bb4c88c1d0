"""The draw is fair in all the ways that it promises."""

import random
from collections import Counter
from itertools import combinations

import pytest

from farkle.tournaments.draw import draw, mended


def names(count):
    return [f"m{number}" for number in range(1, count + 1)]


def night(count, size, rounds, seed=0):
    chance, played = random.Random(seed).random, []
    for _ in range(rounds):
        played.append(draw(names(count), size, played, chance))
    return played


def repeats(played):
    met = Counter(frozenset(two) for r in played for table in r for two in combinations(table, 2))
    return sum(met.values()) - len(met)


def spread(counts, count):
    each = [counts[name] for name in names(count)]
    return max(each) - min(each)


@pytest.mark.parametrize("size", range(2, 13))
def test_tables_are_no_bigger_than_asked_and_differ_by_at_most_one(size):
    for count in (4, 5, 7, 13, 25, 47):
        for tables in night(count, size, 2):
            sizes = [len(table) for table in tables]
            assert sorted(each for table in tables for each in table) == sorted(names(count))
            assert max(sizes) <= size
            assert max(sizes) - min(sizes) <= 1
            assert len(tables) == -(-count // size)


@pytest.mark.parametrize(
    ("count", "size", "rounds"),
    [
        *((6, 2, 5), (9, 3, 4), (12, 3, 4), (15, 4, 5), (16, 4, 5), (20, 4, 5), (22, 4, 5)),
        *((24, 4, 5), (25, 5, 6), (40, 5, 4), (200, 4, 5), (199, 6, 5)),
    ],
)
def test_nobody_meets_twice_where_that_can_be_avoided(count, size, rounds):
    assert repeats(night(count, size, rounds)) == 0


def test_where_it_cannot_they_meet_as_seldom_as_can_be():
    assert repeats(night(8, 4, 2)) == 4


@pytest.mark.parametrize(
    ("count", "size", "rounds"), [(16, 4, 4), (24, 4, 4), (22, 4, 4), (50, 4, 6)]
)
def test_throwing_first_and_the_smaller_tables_go_round(count, size, rounds):
    tables = [table for each in night(count, size, rounds) for table in each]
    assert spread(Counter(table[0] for table in tables), count) <= 1
    assert spread(Counter(m for table in tables if len(table) < size for m in table), count) <= 1


def test_a_latecomer_moves_nobody_if_a_table_has_room():
    chance = random.Random(1).random
    before = draw(names(22), 4, [], chance)
    after = mended(before, names(23), 4, [], chance)
    assert [set(table) - {"m23"} for table in after] == [set(table) for table in before]


def test_people_who_come_and_go_leave_the_tables_even():
    chance, played = random.Random(2).random, night(24, 4, 2)
    drawn = draw(names(24), 4, played, chance)
    for players in names(25), names(25)[6:], names(25)[7:]:
        drawn = mended(drawn, players, 4, played, chance)
        assert sorted(each for table in drawn for each in table) == sorted(players)
        assert max(map(len, drawn)) - min(map(len, drawn)) <= 1
        assert repeats([*played, drawn]) == 0
