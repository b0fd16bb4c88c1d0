"""Time as data: a room's deadlines follow from its fields, and no process holds a timer."""

from dataclasses import replace
from typing import Literal, NamedTuple

from farkle.games.abilities import OwnTimer, Rounds, Undoing, pending_choice, turn_clock_ms
from farkle.room.change import Change, Pace
from farkle.room.match import Room
from farkle.room.roster import Member, Roster, Seat, SeatId

CHOICE_MS = 20_000
"""How long a stranger in quick play waits for its host to choose, before the house does."""

_SLOW_HOST_GRACE_MS = 24 * 3_600_000
_MOVE_AFTER_THE_BELL_MS = 60_000
_CLEARING_MS = 30 * 60_000
"""How long a tournament's table stays after its game, unless the next round starts."""

# An absent host who has yet to choose holds up strangers, so their place is kept more briefly.
_HOLDING_UP_STRANGERS = 6
# Bots vary their pause by these factors, because an even beat would sound like a machine.
_THINKING = (1.0, 0.8, 1.25, 0.9, 1.4, 0.75, 1.1)
_PACES = {"slow": 1.8, "normal": 1.0, "fast": 0.35}
# A bot's throw makes the move before it final, so it waits this many pauses for an undo.
_PAUSES_FOR_UNDO = 2
_PAUSES_FOR_UNDO_WITH_REAL_DICE = 5


class Deadline(NamedTuple):
    at: int
    kind: Literal[
        "game",
        "move",
        "away",
        "turn_clock",
        "host",
        "absence",
        "claim",
        "choice",
        "bell",
        "no_shows",
        "clearing",
    ]
    who: str = ""
    """A seat for `move`, `away` and `turn_clock`; a person for `host`, `absence` and `claim`."""
    since: int = 0


def next_deadline(room: Room, pace: Pace) -> Deadline | None:
    deadlines = game_deadlines(room, pace)
    if room.roster.absent:
        deadlines += _absence_deadlines(room, pace)
    if at := choice_deadline(room):
        deadlines.append(Deadline(at, "choice"))
    if room.roster.fixture:
        deadlines += _tournament_deadlines(room)
    return min(deadlines, default=None)


def game_deadlines(room: Room, pace: Pace) -> list[Deadline]:
    """When the game's own timer runs out, a bot moves, or the house steps in for a person."""
    roster, game = room.roster, room.game
    goes_on = roster.awake or roster.is_slow or _is_rung(roster)
    if game.in_play and (roster.paused or not goes_on):
        return []
    deadlines = []
    if isinstance(game, OwnTimer) and game.deadline is not None:
        deadlines.append(Deadline(game.deadline, "game"))
    for seat in room.waiting_for:
        deadlines += _seat_deadlines(room, roster.seat(seat), pace)
    return deadlines


def choice_deadline(room: Room) -> int | None:
    """When the house chooses the rules that a quick-play table is waiting for."""
    roster = room.roster
    if not (roster.quick and pending_choice(room.game)):
        return None
    waiting = [seat.since for seat in roster.seated if seat.owner not in (None, roster.host)]
    return min(waiting) + CHOICE_MS if waiting else None


def claim_deadline(roster: Roster, watcher: Member, pace: Pace) -> int | None:
    """When a claim is granted unconfirmed. Otherwise a table whose people have all lost their
    tokens, as when its address changes, could never be played again."""
    former = roster.claimed_by(watcher)
    if not (watcher.claim and watcher.sockets and former) or former.sockets:
        return None
    # A tournament's scorer has no seat that a host could give, so nobody confirms that claim.
    only_scores = not roster.seats_of(former.id)
    if not only_scores and (roster.awake or not roster.claimed_seat(watcher)):
        return None
    # Someone who was here when the claim was made may only be reloading the page.
    if former.away_since is not None and former.away_since > watcher.claim.at:
        return former.away_since + pace.away_ms
    # A lone person at an unlisted table has nobody to wait for, and no stranger has their code.
    alone = len(roster.people) == 1 and not roster.settings.listed
    return watcher.claim.at + (0 if alone or only_scores else pace.away_ms)


def restart_clocks(change: Change) -> None:
    """After a standstill, every countdown starts afresh rather than all firing at once."""
    members = tuple(_away_afresh(change, member) for member in change.roster.members)
    change.roster = replace(change.roster, members=members)
    change.match = replace(change.match, asked_at=change.now, stalled_step=change.match.step)


def _away_afresh(change: Change, member: Member) -> Member:
    """A slow game's host keeps the grace that they have used, or each visitor would renew it."""
    if member.sockets:
        return member
    used_ms = 0
    if member.id == change.roster.host and member.away_since is not None:
        used_ms = min(change.now - member.away_since, _host_grace_ms(change.roster))
    return replace(member, away_since=change.now - used_ms)


def _host_grace_ms(roster: Roster) -> int:
    """A slow game's host is mostly away. If they never answer, though, someone must skip them."""
    return _SLOW_HOST_GRACE_MS if roster.is_slow else 0


def _seat_deadlines(room: Room, seat: Seat, pace: Pace) -> list[Deadline]:
    roster, match, game = room.roster, room.match, room.game
    asked = max(match.asked_at, seat.since)
    if seat.bot or seat.house:
        since = game.round_started if isinstance(game, Rounds) else asked
        thinking = _THINKING[(match.step + seat.crest) % len(_THINKING)]
        pauses = thinking * _PACES[roster.settings.pace] + _pauses_for_undo(room)
        pause = round(pace.bot_ms * pauses)
        return [] if since is None else [Deadline(since + pause, "move", seat.id)]
    if not game.in_play or roster.settings.real_dice or roster.settings.patient:
        return []
    deadlines = []
    if clock_ms := turn_clock_ms(game) or (_MOVE_AFTER_THE_BELL_MS if _is_rung(roster) else 0):
        since = max(asked, match.shown_at)
        deadlines.append(Deadline(since + clock_ms, "turn_clock", seat.id, since))
    owner = roster.member(seat.owner)
    if owner and owner.away_since is not None:
        since = max(asked, owner.away_since)
        deadlines.append(Deadline(since + pace.away_ms, "away", seat.id, since))
    return deadlines


def _is_rung(roster: Roster) -> bool:
    """A whole hall is waiting for this table, so the house finishes its game if need be."""
    return bool(roster.fixture and roster.fixture.rung and not roster.settings.real_dice)


def _tournament_deadlines(room: Room) -> list[Deadline]:
    roster, fixture = room.roster, room.roster.fixture
    if fixture is None or roster.closed:
        return []
    if room.is_played:
        return [Deadline(room.match.asked_at + _CLEARING_MS, "clearing")]
    if _is_rung(roster) and not room.game.in_play:
        return [Deadline(room.match.asked_at, "clearing")]
    deadlines = []
    if fixture.bell_at is not None and not fixture.rung:
        deadlines.append(Deadline(fixture.bell_at, "bell"))
    if fixture.starts_at is not None and roster.starts_by_itself:
        deadlines.append(Deadline(fixture.starts_at, "no_shows"))
    return deadlines


def _pauses_for_undo(room: Room) -> int:
    roster, game = room.roster, room.game
    if not (isinstance(game, Undoing) and game.can_undo):
        return 0
    mover = roster.seat(SeatId(game.last_mover)) if game.last_mover else None
    if mover and (mover.bot or mover.house):
        return 0
    return _PAUSES_FOR_UNDO_WITH_REAL_DICE if roster.settings.real_dice else _PAUSES_FOR_UNDO


def _absence_deadlines(room: Room, pace: Pace) -> list[Deadline]:
    """An absent host is replaced. Watchers, and strangers in quick play, keep no place."""
    roster = room.roster
    holding_up = roster.quick and pending_choice(room.game)
    # People look in on a slow game's lobby one by one, and it is still the host's to start.
    keeps_host = roster.is_slow and room.match.game_id is None
    deadlines = []
    for member, since in roster.absent:
        at = since + pace.away_ms // (_HOLDING_UP_STRANGERS if holding_up else 1)
        is_host = member.id == roster.host or member in roster.scorers
        keeps_place = is_host or roster.seats_of(member.id) or roster.awaits_chair(member)
        # A watcher who lost their place at a locked table could not come back.
        if roster.quick or not (keeps_place or roster.settings.locked):
            deadlines.append(Deadline(at, "absence", member.id))
        elif member.id == roster.host and roster.next_host and not keeps_host:
            deadlines.append(Deadline(at + _host_grace_ms(roster), "host", member.id))
    for watcher in roster.watchers:
        if granted := claim_deadline(roster, watcher, pace):
            deadlines.append(Deadline(granted, "claim", watcher.id))
    return deadlines
