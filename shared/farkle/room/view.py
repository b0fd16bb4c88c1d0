"""The one place where a room becomes public. No seed, key or socket passes through it."""

from dataclasses import replace

from farkle.games.abilities import HouseRules, Rounds
from farkle.games.kind import Scene, SharedFields
from farkle.protocol.http import Listing
from farkle.protocol.state import Countdown, SeatState, TableState, WatcherState
from farkle.protocol.tournament_views import Fixture
from farkle.room.change import Pace
from farkle.room.deadlines import choice_deadline, claim_deadline, game_deadlines
from farkle.room.match import Room
from farkle.room.roster import Member, Roster
from farkle.rules.dice import seed_hash


def public_state(room: Room, pace: Pace) -> TableState:
    roster, match = room
    settings = roster.settings
    shown = (one for one in roster.watchers if one.sockets or roster.awaits_chair(one))
    shared: SharedFields = {
        "preset": match.preset,
        "host": roster.host,
        "step": match.step,
        "seed_hash": seed_hash(match.seed),
        "waiting_for": match.game.waiting_for,
        "game": match.game_id,
        "countdown": _countdown(room, pace),
        "paused": roster.paused or None,
        "quick": roster.quick or None,
        "watchers": [_watcher(roster, one, pace) for one in shown] or None,
        "listed": settings.listed or None,
        "seats": _seats_shown(room),
        "grows": room.grows or None,
        "locked": settings.locked or None,
        "patient": settings.patient or settings.real_dice or None,
        "real_dice": settings.real_dice or None,
        "rules_name": settings.rules_name or None,
        "rules_note": settings.rules_note or None,
        "club_name": roster.club_name or None,
        "club_tag": roster.club_tag or None,
        "pace": None if settings.pace == "normal" else settings.pace,
        "stake": roster.stake,
        "wager": roster.wager,
        "daily": roster.daily,
        "fixture": _fixture(roster, pace),
    }
    scene = Scene(
        shared=shared,
        seats=_seat_states(roster),
        date_of=pace.date_of,
        choice_at=_told(choice_deadline(room), pace),
        hints=settings.hints,
    )
    return match.game.view(scene)


def listing(room: Room) -> Listing | None:
    """What the front door shows, if the host chose to list the table and a guest could come in."""
    roster = room.roster
    host = roster.member(roster.host)
    if not (host and roster.settings.listed and roster.awake) or roster.settings.locked:
        return None
    return Listing(
        room=roster.code,
        host=host.name,
        preset=room.match.preset,
        house_rules=isinstance(room.game, HouseRules) and room.game.has_house_rules,
        players=len(roster.seated),
        seats=_seats_shown(room),
        playing=room.game.in_play,
    )


def headcount(room: Room) -> int:
    """What this room adds to the front door's count: the seats of connected people."""
    roster = room.roster
    if not isinstance(room.game, Rounds):
        return 0
    return sum(seat.owner in roster.connected for seat in roster.seated)


def _seats_shown(room: Room) -> int:
    """Chairs that the host drew up count too, so that no table reads "5 of 4"."""
    return max(room.capacity, len(room.roster.seated))


def _seat_states(roster: Roster) -> dict[str, SeatState]:
    # At a tournament's real-dice table, one phone stands for everyone.
    by_scorer = bool(roster.fixture and roster.settings.real_dice and roster.awake)
    return {
        seat.id: SeatState(
            id=seat.id,
            owner=seat.owner or seat.id,
            for_another=seat.for_another or None,
            name=seat.name,
            score=0,
            out=False,
            connected=not seat.left
            and (seat.owner is None or seat.owner in roster.connected or by_scorer),
            wins=seat.wins,
            crest=seat.crest,
            bot=seat.bot,
            house=seat.house or None,
            left=seat.left or None,
            walked_out=seat.walked_out or None,
            alias=seat.alias,
            member=seat.member,
            regular=seat.regular,
        )
        for seat in roster.seats
    }


def _watcher(roster: Roster, watcher: Member, pace: Pace) -> WatcherState:
    claimed = roster.claimed_seat(watcher)
    return WatcherState(
        id=watcher.id,
        name=watcher.name,
        claims=claimed.id if claimed else None,
        away=not watcher.sockets or None,
        granted_at=_told(claim_deadline(roster, watcher, pace), pace),
    )


def _countdown(room: Room, pace: Pace) -> Countdown | None:
    for deadline in sorted(game_deadlines(room, pace)):
        if deadline.kind == "away" or deadline.kind == "turn_clock":
            since, until = pace.date_of(deadline.since), pace.date_of(deadline.at)
            return Countdown(seat=deadline.who, reason=deadline.kind, since=since, until=until)
    return None


def _fixture(roster: Roster, pace: Pace) -> Fixture | None:
    if not (fixture := roster.fixture):
        return None
    starts_at = _told(fixture.starts_at, pace) if roster.starts_by_itself else None
    return replace(fixture, bell_at=_told(fixture.bell_at, pace), starts_at=starts_at)


def _told(deadline: int | None, pace: Pace) -> int | None:
    return None if deadline is None else pace.date_of(deadline)
