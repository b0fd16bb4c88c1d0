"""Joins, leaves, clocks and moves in any order: the game can always go on, and its log holds."""

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from farkle.protocol.record import RecordedMove, RecordStart
from farkle.rules import PRESETS, Bank, Leave, Refusal, Roll, SeededDice, Sit, new_game, play
from tests.support.player import next_move
from tests.support.tavern import Tavern

PEOPLE = st.sampled_from(["ada", "bo", "cy", "di", "ed"])
ROOM = {"room": "KXQ7MD"}
RULES = st.fixed_dictionaries(
    {"target": st.just(500), "opening": st.just(0)},
    optional={
        "turn_clock": st.just(15),
        "piggyback": st.just(True),
        "ending": st.sampled_from(["overtime", "overtime_on_two", "highest"]),
    },
)


class AnyOrder(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.tavern = Tavern().seat("Ada", "Bo", "Cy")
        self.step = 0

    def attempt(self, player, /, type, **fields):
        tavern, before = self.tavern, self.tavern.room
        try:
            tavern.do(player, type, **fields)
        except Refusal:
            if _must_succeed(before, player, type, fields):
                raise
        else:
            assert _did_its_job(before, tavern.room, player, type, fields)

    def as_host(self, type, **fields):
        self.attempt(self.tavern.room.roster.host, type, **fields)

    def some_seat(self, number):
        seats = self.tavern.room.roster.seats
        return seats[number % len(seats)].id if seats else "nobody"

    @initialize(preset=st.sampled_from(list(PRESETS)), rules=RULES)
    def open(self, preset, rules):
        self.choose_and_start(preset, rules)

    @rule(preset=st.sampled_from(list(PRESETS)), rules=RULES)
    def choose_and_start(self, preset, rules):
        self.as_host(
            "configure", preset=preset, rules={"dice": 2} if preset == "high_roll" else rules
        )
        self.as_host("start")

    @rule(player=PEOPLE, type=st.sampled_from(["join", "watch"]))
    def come(self, player, type):
        self.attempt(player, type, name=player, **ROOM)

    @rule(player=PEOPLE, type=st.sampled_from(["leave", "attach", "detach", "add_seat"]))
    def come_and_go(self, player, type):
        self.attempt(player, type)

    @rule(player=PEOPLE, seat=st.integers(0, 7), what=st.integers(0, 7))
    def host_acts(self, player, seat, what):
        commands = [
            {"type": "draw_chair", "player": player, "when": "now"},
            {"type": "draw_chair", "player": player, "when": "next"},
            {"type": "give_seat", "seat": self.some_seat(seat), "player": player},
            {"type": "remove", "seat": self.some_seat(seat)},
            {"type": "add_bot", "level": "steady"},
            {"type": "pause", "paused": True},
            {"type": "pause", "paused": False},
            {"type": "skip"},
        ]
        self.as_host(**commands[what])

    @rule(seconds=st.sampled_from([1, 5, 16, 61]))
    def time_passes(self, seconds):
        self.tavern.wait(seconds)

    @precondition(lambda self: self.tavern.room.waiting_for and not self.tavern.room.roster.paused)
    @rule(moves=st.integers(1, 6))
    def people_move(self, moves):
        for _ in range(moves):
            if self.tavern.room.waiting_for:
                _move_on(self.tavern)

    @invariant()
    def the_table_is_in_order(self):
        room, state = self.tavern.room, self.tavern.state
        assert state["step"] >= self.step
        self.step = state["step"]
        if not room.roster.closed:
            assert room.roster.member(room.roster.host)
            assert all(seat.bot or room.roster.member(seat.owner) for seat in room.roster.seated)
            assert len({seat.crest for seat in room.roster.seated}) == len(room.roster.seated) <= 12
            assert set(room.waiting_for) <= {seat.id for seat in room.roster.seated}
            assert bool(room.waiting_for) or not room.game.in_play

    @invariant()
    def scores_follow_from_the_log(self):
        if self.tavern.room.game.kind == "farkle" and (game := self.tavern.room.game.game):
            assert _replayed(self.tavern.log) == game

    def teardown(self):
        tavern = self.tavern
        if tavern.room.game.in_play:
            tavern.do(tavern.room.roster.host, "pause", paused=False)
        for _ in range(5000):
            if not tavern.room.game.in_play:
                return
            _move_on(tavern)
        raise AssertionError("the game never ended")


def _must_succeed(room, player, type, fields):
    roster, member = room.roster, room.roster.member(player)
    between = not room.game.in_play
    return not roster.closed and {
        "join": between and len(roster.seated) < room.capacity,
        "watch": True,
        "leave": member,
        "attach": member,
        "detach": True,
        "add_bot": between and len(roster.seated) < room.capacity,
        "remove": any(seat.id == fields.get("seat") for seat in roster.seated),
        "pause": not between,
        "start": between and room.game.kind == "farkle" and len(roster.seated) > 1,
    }.get(type)


def _did_its_job(before, after, player, type, fields):
    """What the command promised is so, and nobody else's seat has gone or changed hands."""
    old, new = ({seat.id: seat.owner for seat in room.roster.seated} for room in (before, after))
    gone = {seat for seat in old if seat not in new}
    added = [owner for seat, owner in new.items() if seat not in old]
    handed_on = {seat for seat in old if new.get(seat, old[seat]) != old[seat]}
    own, member = {seat for seat in old if old[seat] == player}, after.roster.member(player)
    match type:
        case "leave":
            return member is None and gone == (set(old) if after.roster.closed else own)
        case "remove":
            named = fields["seat"]
            if named not in old or (named in new and before.roster.member(named)):
                return not gone and after.roster.member(named) is None
            return gone == (set(old) if after.roster.closed else {named})
        case "give_seat":
            theirs = {seat for seat in old if old[seat] == old[fields["seat"]]}
            return handed_on == theirs and {new[seat] for seat in theirs} == {fields["player"]}
    expected = {
        "join": [] if own else [player],
        "add_seat": [player],
        "add_bot": [None],
        "draw_chair": [fields.get("player")],
    }
    promised = {
        "join": lambda: member.sockets,
        "watch": lambda: member.sockets,
        "attach": lambda: member.sockets,
        "configure": lambda: after.match.preset == fields["preset"] and not after.game.in_play,
        "start": lambda: after.game.in_play and after.match.game_id != before.match.game_id,
        "pause": lambda: after.roster.paused == fields["paused"],
        "skip": lambda: any(after.roster.seat(seat).house for seat in after.waiting_for),
    }
    kept = not gone and not handed_on and added == expected.get(type, [])
    return kept and (type not in promised or promised[type]())


def _move_on(tavern):
    seat = tavern.room.roster.seat(tavern.room.waiting_for[0])
    if not seat.bot:
        move = {"type": "roll"} if "thrown" in tavern.state else next_move(tavern.state)
        tavern.do(seat.owner, seat=seat.id, **move)
        return
    for member in tavern.room.roster.members:
        tavern.do(member.id, "attach", socket=f"boot.{member.id}.{tavern.now}")
    tavern.wait(2)


def _replayed(log):
    first = max(place for place, entry in enumerate(log) if isinstance(entry, RecordStart))
    start = log[first]
    dice = SeededDice.mix(start.seed, [each.entropy for each in start.entropy])
    game = new_game(start.rules, [player.id for player in start.players])
    for move in log[first:]:
        if isinstance(move, RecordedMove):
            kinds = {
                "roll": Roll(move.seat, move.keep or (), bool(move.piggyback)),
                "bank": Bank(move.seat, move.keep or ()),
                "leave": Leave(move.seat),
                "sit": Sit(move.seat),
            }
            game = play(game, kinds[move.type], dice).game
    return game


TestAnyOrder = AnyOrder.TestCase
TestAnyOrder.settings = settings(
    max_examples=80,
    stateful_step_count=40,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
