"""What a keeper can do with a tournament, and what the standings make of it."""

import random
from dataclasses import replace

import pytest

from farkle.clubs import members
from farkle.protocol import tournaments as c
from farkle.protocol.club_frames import EnteredSeat
from farkle.protocol.internal import Address, Request
from farkle.protocol.internal.club_tables import TableGone
from farkle.protocol.internal.tournaments import TableRefused
from farkle.rules import Refusal
from farkle.tournaments.decide import World, decide
from farkle.tournaments.tournament import as_known_today
from farkle.tournaments.view import view_of
from tests.unit.clubs.books import Books, seats

SIX = [f"m{number}" for number in range(1, 7)]


class Hall:
    def __init__(self, entrants=SIX, **format):
        self.club, self.tournament = members.add(Books().club, "Gus", "gus"), None
        self.world = World(0, 1_900_000_000_000, random.Random(1).random, str)
        self.send(c.OpenTournament(id="1", club="t", name="Cup", members=entrants, **format))

    def send(self, command, by="ada"):
        request = Request(Address.club("t"), command, by)
        decision, self.tournament = decide(self.club, self.tournament, request, self.world)
        self.club, self.letters = decision.club, decision.letters

    def do(self, command, by="ada", **fields):
        self.send(command(id="1", club="t", tournament="t1", **fields), by)

    def play(self, **scores):
        self.do(c.StartRound, round=self.view.round + 1)
        for table in self.view.tables:
            result = seats(**{member: scores.get(member, 0) for member in table.members})
            self.do(c.EnterTableResult, round=self.view.round, table=table.number, seats=result)

    @property
    def view(self):
        return view_of(self.club, as_known_today(self.club, self.tournament), str, int)

    @property
    def drawn(self):
        return sorted(member for table in self.view.next_tables for member in table.members)

    @property
    def places(self):
        return {row.member: row.place for row in self.view.standings}


def refused(act, *arguments, **fields):
    with pytest.raises(Refusal) as caught:
        act(*arguments, **fields)
    return caught.value.code


@pytest.mark.parametrize(("rank_by", "leader"), [("points", "m2"), ("wins", "m1")])
def test_it_ranks_by_points_or_by_wins_and_shares_what_is_level(rank_by, leader):
    hall = Hall(table_size=6, rank_by=rank_by)
    hall.play(m1=500, m2=400)
    hall.play(m1=500, m2=400)
    hall.play(m2=900, m3=100, m4=100)
    places = hall.places
    assert (places[leader], places["m3"], places["m4"], places["m5"]) == (1, 3, 3, 5)


def test_equal_points_go_to_the_one_with_more_wins():
    hall = Hall(table_size=6, rounds=2)
    hall.play(m1=600, m2=300, m3=100)
    hall.play(m2=300, m3=400)
    assert [hall.places[each] for each in ("m1", "m2", "m3")] == [1, 2, 3]


def test_latecomers_and_leavers_count_from_the_next_draw_and_a_leaver_misses_the_final():
    hall = Hall(rounds=2, final=2, table_size=7)
    assert refused(hall.do, c.EnterTournament, by="gus") == "not_keeper"
    hall.play(m1=100, m2=5000)
    hall.do(c.EnterTournament, members=["m7"])
    hall.do(c.LeaveTournament, members=["m2"])
    assert hall.drawn == ["m1", "m3", "m4", "m5", "m6", "m7"]
    hall.play(m7=300)
    assert (hall.drawn, hall.places["m2"]) == (["m1", "m7"], 1)
    hall.play(m1=50)
    assert [hall.places[each] for each in ("m1", "m7", "m2")] == [1, 2, 3]


def test_a_swap_holds_until_the_round_starts_and_a_tie_for_the_final_is_told():
    hall = Hall(rounds=1, final=2, table_size=3)
    one, other = (table.members for table in hall.view.next_tables)
    hall.do(c.SwapPlayers, member=one[0], other=other[0])
    hall.play()
    assert hall.view.tables[0].members == [other[0], *one[1:]]
    assert hall.view.final_by_lot
    outsider = next(each for each in SIX if each not in hall.drawn)
    hall.do(c.SwapPlayers, member=hall.drawn[0], other=outsider)
    hall.play()
    assert (outsider in hall.view.tables[0].members, hall.view.changed_final) == (True, None)


def test_merged_names_are_one_player_and_a_removed_one_is_drawn_no_more():
    hall = Hall(table_size=6)
    hall.play(m2=700)
    club = members.merge(hall.club, hall.club.member("m2"), hall.club.member("m7"))
    hall.club = members.remove(club, club.member("m3"), hall.world.date)
    assert hall.drawn == ["m1", "m4", "m5", "m6", "m7"]
    hall.play()
    assert (hall.view.standings[0].member, hall.view.standings[0].points) == ("m7", 700)


def test_the_paper_of_a_table_may_name_someone_who_has_been_removed_since():
    hall = Hall(table_size=6)
    hall.do(c.StartRound, round=1)
    hall.club = members.remove(hall.club, hall.club.member("m3"), hall.world.date)
    hall.do(c.EnterTableResult, round=1, table=1, seats=seats(m3=900, m2=400))
    assert [(s.member, s.won) for s in hall.view.tables[0].scores] == [("m2", False)]


def test_a_table_whose_code_is_taken_opens_under_another_and_one_that_closes_is_done():
    hall = Hall(table_size=6)
    hall.do(c.StartRound, round=1)
    taken = hall.view.tables[0].room
    hall.send(TableRefused(tournament="t1", table=taken))
    room = hall.view.tables[0].room
    assert (room != taken, hall.club.tables, hall.letters[0].request.to.id) == (True, (room,), room)
    hall.send(TableGone(tournament="t1", table=room))
    assert (hall.view.phase, hall.view.tables[0].scores) == ("waiting", [])


def test_what_is_out_of_turn_is_refused():
    assert refused(Hall, SIX[:3]) == "too_few_players"
    assert refused(Hall, ["m99", *SIX]) == "no_such_member"
    hall = Hall()
    assert refused(hall.do, c.StartRound, round=2) == "wrong_phase"
    assert refused(hall.do, c.StartRound, by="gus", round=1) == "not_keeper"
    hall.play(m1=100)
    assert refused(hall.do, c.EnterTableResult, round=1, table=1, seats=[]) == "wrong_phase"
    hall.do(c.EndTournament)
    assert hall.club.tournaments[0].winners == ("m1",)
    assert refused(hall.do, c.StartRound, round=2) == "wrong_phase"


def test_a_full_hall_at_tables_of_two_opens_round_after_round_beside_other_tables():
    hall = Hall(table_size=2, rounds=2)
    club = members.add_all(hall.club, [f"P{number}" for number in range(193)])
    hall.club = replace(club, tables=("KXQ7MD",))
    hall.do(c.EnterTournament, members=[member.id for member in hall.club.members])
    hall.do(c.StartRound, round=1)
    rooms = [table.room for table in hall.view.tables]
    for room in rooms:
        hall.send(TableGone(tournament="t1", table=room))
    hall.club = replace(hall.club, tables=("KXQ7MD", *rooms))  # as after their games
    hall.do(c.StartRound, round=2)
    assert len(hall.club.tables) == 101


@pytest.mark.parametrize(("rank_by", "leader"), [("points", "m2"), ("wins", "m1")])
def test_a_win_with_the_lower_score_brings_only_that_score(rank_by, leader):
    hall = Hall(table_size=6, rank_by=rank_by)
    hall.do(c.StartRound, round=1)
    last_one_left = [EnteredSeat(member="m1", score=500, won=True), *seats(m2=3000)]
    hall.do(c.EnterTableResult, round=1, table=1, seats=last_one_left)
    rows = {row.member: (row.wins, row.points) for row in hall.view.standings}
    assert (rows["m1"], rows["m2"], hall.places[leader]) == ((1, 500), (0, 3000), 1)
