"""The rule sheets that families have published, each as the library plays it."""

import pytest

from farkle.rules import (
    BASIC,
    CLASSIC,
    FARKLE_PRESETS,
    SPRINT,
    BadRules,
    MustRoll,
    OverTarget,
    Score,
    TooFewPlayers,
    keep_table,
    new_game,
    options,
    score,
    scoring_card,
    with_lines,
)
from farkle.rules.ruleset import RULE_NAMES, describe_rule
from tests.unit.rules.table import Table

TRIPLES = {1: 1000, 2: 200, 3: 300, 4: 400, 5: 500, 6: 600}


def enter(table, *turns):
    for points in turns:
        table.play(Score(table.mover, points))
    return table


def offered(table):
    return {"".join(map(str, each.keep)): each.points for each in options(table.game)}


def test_three_ones_are_1100_and_each_further_one_doubles_it():
    rules = SPRINT.but(lines="111=1100, 1111=2200, 11111=4400, 111111=8800")
    assert [score("1" * n, rules) for n in range(1, 7)] == [100, 200, 1100, 2200, 4400, 8800]
    assert score("1115", rules) == 1150


def test_each_die_past_a_triple_adds_1000_and_a_straight_or_three_pairs_is_confirmed():
    lines = {(f,) * (3 + n): TRIPLES[f] + 1000 * n for f in TRIPLES for n in (1, 2, 3)}
    rules = with_lines(BASIC.but(full_straight=1500, three_pairs=1500, confirm=True), lines)
    assert [score(keep, rules) for keep in ("2222", "66666", "111111")] == [1200, 2600, 4000]
    for throw in ("123456", "224466"):
        table = Table(rules).roll(throw)
        with pytest.raises(MustRoll):
            table.bank(throw)
        assert table.roll("523346", keep=throw).bank("5").game.scores["ada"] == 1550


def test_five_of_a_kind_is_1000_times_the_face():
    rules = with_lines(BASIC, {(face,) * 5: face * 1000 for face in TRIPLES})
    assert [score(keep, rules) for keep in ("22222", "66666", "444441")] == [2000, 6000, 4100]


def test_two_triples_each_count_double():
    pairs = [(a, b) for a in TRIPLES for b in TRIPLES if a < b]
    rules = with_lines(BASIC, {(a, b) * 3: 2 * (TRIPLES[a] + TRIPLES[b]) for a, b in pairs})
    assert [score(keep, rules) for keep in ("222333", "111666", "222")] == [1000, 3200, 200]


def test_exactly_10000_wins_and_a_turn_that_would_pass_it_is_lost():
    rules = BASIC.but(exact=True, floor=True, min_bank=300)
    table = Table(rules, ada=9900, bo=9950).roll("115346")
    assert offered(table) == {"5": 50, "1": 100}
    with pytest.raises(OverTarget):
        table.bank("11")
    assert table.bank("1").game.winner == "ada"
    assert Table(rules, ada=9950, bo=0).roll("122346").happened == ["rolled", "farkled"]
    with pytest.raises(OverTarget):
        enter(Table(rules, ada=9900, bo=0), 300)


def test_the_third_farkle_and_each_one_after_it_costs_500_down_to_0():
    table = Table(BASIC.but(farkle_penalty=500, penalty_repeats=True, floor=True), ada=1200, bo=0)
    totals = [enter(table, 0, 50).game.scores["ada"] for _ in range(6)]
    assert totals == [1200, 1200, 700, 200, 0, 0]


def test_the_last_die_has_three_tries():
    table = Table(SPRINT.but(last_die_tries=3)).roll("111552").roll("3", keep="11155")
    assert table.happened == ["kept", "rolled", "missed"]
    twice = table.roll("4").game
    assert table.roll("6").events[-1].lost == 1100
    table.game = twice
    assert table.roll("5").bank("5").game.scores["ada"] == 1150


@pytest.mark.parametrize(
    ("rule", "wins", "does_not"),
    [
        ("six_ones", "111111", "222222"),
        ("six_of_a_kind", "222222", "111112"),
        ("five_of_a_kind", "333233", "111122"),
    ],
)
def test_one_throw_wins_at_once(rule, wins, does_not):
    rules = CLASSIC.but(instant_win=rule)
    assert Table(rules, ada=0, bo=9000).roll(wins).game.winner == "ada"
    assert Table(rules).roll(does_not).game.winner is None


def test_ten_turns_each_alone_or_together():
    rules = SPRINT.but(turns=10)
    alone = enter(Table(rules, ada=0), *[1000] * 9)
    assert alone.game.winner is None
    assert enter(alone, 0).game.winner == "ada"
    level = enter(Table(rules), 100, 500, 400, 0, *[0] * 16).game
    assert (level.scores, level.winner) == ({"ada": 500, "bo": 500}, "bo")
    with pytest.raises(TooFewPlayers):
        new_game(SPRINT, ["ada"])


def test_later_dice_extend_a_triple_until_hot_dice():
    table = Table(SPRINT.but(extend_triples=True)).roll("333246").roll("331", keep="333")
    assert offered(table) == {"1": 100, "3": 300, "13": 400, "33": 900, "133": 1000}
    assert offered(table.roll("3", keep="13")) == {"3": 600}
    assert table.roll("332246", keep="3").happened[-1] == "farkled"


def test_only_who_has_opened_is_offered_a_turn():
    rules = SPRINT.but(piggyback=True, piggyback_opened=True)
    offers = [Table(rules, ada=0, bo=bo).roll("122346").bank("1").game.turn.offer for bo in (0, 50)]
    assert [bool(offer) for offer in offers] == [False, True]


def test_whoever_passes_the_leader_gives_everyone_else_another_turn():
    table = enter(Table(SPRINT.but(ending="unbeaten"), ada=0, bo=0, cy=0), 4000, 4100)
    assert (table.game.closer, table.game.last_turns) == ("bo", ("cy", "ada"))
    assert enter(table, 0, 100).game.winner == "bo"


def test_as_seated_the_opening_die_picks_only_who_starts():
    table = Table()
    table.game = new_game(SPRINT.but(seating="as_seated"), ["ada", "bo", "cy"])
    assert table.opening(ada=5, bo=6, cy=1).events[-1].players == ("bo", "cy", "ada")


NO_SINGLES = "1=0, 5=0"
NO_TRIPLES = ", ".join(f"{face}{face}{face}=0" for face in TRIPLES)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"lines": f"{NO_SINGLES}, {NO_TRIPLES}"}, "nothing that scores"),
        ({"lines": NO_SINGLES, "confirm": True}, "nothing could be banked"),
        ({"lines": f"{NO_SINGLES}, {NO_TRIPLES}, 1234=100", "opening": 500}, "'opening'"),
        ({"exact": True, "target": 4321}, "multiple of 50"),
        ({"exact": True, "lines": "5=0, 35=150"}, "no keep that fits"),
        ({"lines": "111"}, "as 111=1100"),
        ({"lines": "117=100"}, "as 111=1100"),
        ({"lines": "111=1,125"}, "multiple of 50"),
        ({"lines": "35=50, 53=100"}, "two different"),
        ({"lines": "111111=50", "dice": 5}, "six dice"),
        ({"instant_win": "six_ones", "dice": 5}, "six dice"),
    ],
)
def test_rules_that_cannot_be_played_out_are_refused_with_the_cause(changes, cause):
    with pytest.raises(BadRules, match=cause):
        BASIC.but(changes)


def test_lines_are_read_as_people_type_them():
    assert SPRINT.but(lines=" 1-1-1 = 1100;\r\n5 3=150, ").lines == "111=1100, 35=150"


@pytest.mark.parametrize("rules", [*FARKLE_PRESETS.values(), CLASSIC.but(lines="111=200, 35=200")])
def test_the_card_says_what_its_dice_are_worth(rules):
    for line in scoring_card(rules):
        if line.worth:
            assert (line.split_pays or line.worth) == keep_table(rules)[tuple(sorted(line.dice))]


@pytest.mark.parametrize(
    ("lines", "listed"),
    [
        ("111=1100", {"1111": 2000, "11111": 4000, "111111": 8000}),
        ("222=0, 22222=0", {"2222": 400, "22222": 0, "222222": 1600}),
        ("333=300", {}),
    ],
)
def test_the_card_lists_what_does_not_follow_a_changed_triple(lines, listed):
    own = [line for line in scoring_card(SPRINT.but(lines=lines)) if line.name == "own"]
    assert {"".join(map(str, line.dice)): line.worth for line in own} == listed


def test_a_number_is_accepted_just_within_its_described_range():
    for info in map(describe_rule, RULE_NAMES):
        if info.step:
            roomy = SPRINT.but(target=10_000)
            for value in (info.min, info.max):
                assert getattr(roomy.but({info.name: value}), info.name) == value
            for value in (info.min - info.step, info.max + info.step):
                with pytest.raises(BadRules):
                    roomy.but({info.name: value})
