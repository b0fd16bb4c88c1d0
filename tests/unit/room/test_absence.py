"""Lost connections, the turn clock, pause, and the host's succession."""

from tests.support.tavern import Tavern

A_ONE, FARKLE = "123346", "223346"


def test_the_house_plays_after_sixty_seconds_and_until_they_are_back():
    tavern = Tavern(FARKLE, A_ONE, FARKLE, A_ONE, FARKLE).start("Ada", "Bo")
    tavern.do("bo", "detach")
    tavern.wait(20)
    assert "countdown" not in tavern.state
    tavern.do("ada", "roll")
    assert tavern.state["countdown"]["until"] == tavern.now + 60_000
    assert tavern.wait(59.9) == []
    assert tavern.wait(3) == ["house_plays", "rolled", "kept", "banked"]

    tavern.do("ada", "roll")
    assert tavern.wait(3) == ["rolled", "kept", "banked"]
    assert all(move.house for move in tavern.log[1:] if move.seat == "bo")

    assert tavern.do("bo", "attach") == ["returned"]
    tavern.do("ada", "roll")
    assert tavern.wait(600) == []
    assert (tavern.seats["bo"]["score"], tavern.state["waiting_for"]) == (200, ["bo"])


def test_a_second_tab_keeps_a_player_present():
    tavern = Tavern().start("Ada", "Bo")
    tavern.do("ada", "attach", socket="boot.tab")
    assert tavern.do("ada", "detach") == []
    assert tavern.do("-", "sweep", boot="boot") == ["away", "away"]


def test_a_detach_that_overtakes_its_attach_leaves_no_ghost():
    tavern = Tavern().start("Ada", "Bo")
    tavern.do("bo", "detach")
    tavern.do("bo", "detach", socket="boot.late")
    tavern.do("bo", "attach", socket="boot.late")
    assert not tavern.seats["bo"]["connected"]


def test_an_attach_handled_again_after_its_detach_or_sweep_leaves_none_either():
    tavern = Tavern().start("Ada", "Bo")
    tavern.do("bo", "detach")
    tavern.do("bo", "attach", socket="boot.bo-0")
    tavern.do("-", "sweep", boot="dead")
    tavern.do("bo", "attach", socket="dead.7")
    assert not tavern.seats["bo"]["connected"]


def test_the_host_can_skip_the_countdown():
    tavern = Tavern(FARKLE, A_ONE).start("Ada", "Bo")
    assert tavern.refused("ada", "skip") == "wrong_phase"
    tavern.do("ada", "roll")
    tavern.do("bo", "detach")
    assert tavern.do("ada", "skip") == ["house_plays"]
    assert "banked" in tavern.wait(3)


def test_a_paused_game_waits_and_its_countdown_starts_afresh():
    tavern = Tavern(FARKLE).start("Ada", "Bo")
    tavern.do("ada", "roll")
    tavern.do("bo", "detach")
    tavern.wait(50)
    tavern.do("ada", "pause", paused=True)
    assert tavern.wait(3600) == []
    assert tavern.refused("bo", "roll") == "paused"
    tavern.do("ada", "pause", paused=False)
    assert tavern.state["countdown"]["until"] == tavern.now + 60_000


def test_with_no_player_connected_the_game_stands_still():
    tavern = Tavern().start("Ada", "Bo", turn_clock=15)
    tavern.watch("TV")
    tavern.do("ada", "detach")
    tavern.do("bo", "detach")
    assert tavern.wait(86_400) == []
    tavern.do("bo", "attach")
    assert tavern.wait(14.9) == []
    assert tavern.state["host"] == "ada"


def test_every_move_gets_its_full_clock_and_a_move_forgives_a_timeout():
    tavern = Tavern(A_ONE, FARKLE, A_ONE).start("Ada", "Bo", turn_clock=15)
    assert tavern.state["countdown"]["reason"] == "turn_clock"
    assert tavern.wait(16.05) == ["timed_out", "rolled"]
    assert tavern.wait(16.2) == []
    tavern.do("ada", "bank", keep=[1])
    tavern.do("bo", "roll")
    assert tavern.wait(19.22) == ["timed_out", "rolled"]
    assert "house" not in tavern.seats["ada"]


def test_after_two_timeouts_in_a_row_the_house_has_the_seat_until_it_is_taken_back():
    tavern = Tavern(A_ONE, FARKLE, A_ONE).start("Ada", "Bo", turn_clock=15)
    assert tavern.wait(32.27) == ["timed_out", "rolled", "house_plays", "kept", "banked"]
    tavern.do("bo", "roll")
    assert tavern.seats["ada"]["house"]
    tavern.now += 5000
    assert tavern.do("ada", "take_back") == ["took_back"]
    assert tavern.wait(14.9) == []
    assert tavern.wait(0.1) == ["timed_out", "rolled"]


def test_a_patient_table_waits_for_the_absent_until_the_host_skips():
    tavern = Tavern(A_ONE, FARKLE).start("Ada", "Bo")
    tavern.do("ada", "configure", patient=True)
    tavern.do("ada", "roll")
    tavern.do("ada", "bank", keep=[1])
    tavern.do("bo", "detach")
    assert "countdown" not in tavern.state
    assert tavern.wait(6 * 24 * 3600) == []
    assert tavern.do("ada", "skip") == ["house_plays"]
    assert tavern.wait(2) == ["rolled", "farkled"]


def test_the_house_picks_two_dice_once_someone_else_has_waited_twenty_seconds():
    tavern = Tavern()
    tavern.do("ada", "quick_play", name="Ada")
    assert tavern.wait(600) == []
    tavern.do("bo", "quick_play", name="Bo")
    assert tavern.state["dice_at"] == tavern.now + 20_000
    assert tavern.wait(19) == []
    tavern.do("cy", "quick_play", name="Cy")
    assert tavern.wait(1) == ["dice_set", "waiting", "ready"]
    assert tavern.state["dice"] == 2
    assert "dice_at" not in tavern.state


def test_a_countdown_that_ran_out_during_downtime_starts_afresh():
    tavern = Tavern().start("Ada", "Bo", turn_clock=30)
    tavern.now += 3_600_000
    assert tavern.do("-", "tick") == []
    assert tavern.state["countdown"]["until"] == tavern.now + 30_000


def test_an_absent_host_is_replaced_and_gets_the_powers_back():
    tavern = Tavern().seat("Ada", "Bo", "Cy")
    tavern.do("bo", "detach")
    tavern.do("ada", "detach")
    assert tavern.wait(59.9) == []
    assert tavern.wait(0.1) == ["host_changed"]
    assert tavern.state["host"] == "cy"
    tavern.do("cy", "configure", preset="rush")
    tavern.do("ada", "attach")
    assert tavern.state["host"] == "ada"


def test_a_host_who_leaves_does_not():
    tavern = Tavern().seat("Ada", "Bo", "Cy")
    tavern.do("ada", "leave")
    tavern.do("ada", "join", room="KXQ7MD", name="Ada")
    assert tavern.state["host"] == "bo"


def test_a_watcher_survives_a_refresh_but_not_a_long_absence():
    tavern = Tavern().seat("Ada")
    tavern.watch("Cy")
    tavern.do("cy", "detach")
    assert "watchers" not in tavern.state
    tavern.do("cy", "attach")
    tavern.do("cy", "detach")
    tavern.wait(60)
    assert tavern.refused("cy", "attach") == "not_seated"
