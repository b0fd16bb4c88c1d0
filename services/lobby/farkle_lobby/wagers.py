"""Two friends put coins on their next game: one offers, and the other puts down as many."""

from dataclasses import replace

from farkle.games.abilities import Rounds
from farkle.protocol import commands as c
from farkle.protocol.internal import WorkerCommand
from farkle.protocol.wagers import Pledge, Wager
from farkle.room.change import Change
from farkle.room.match import Room
from farkle.room.roster import Member, PlayerId, Roster, Seat
from farkle.room.wagers import settle_wager
from farkle.rules.refusals import Refusal, WrongPhase


def put_down(change: Change, sender: Member, pledge: Pledge) -> None:
    """Another amount than is on the table is a new offer, and calls the old one off."""
    seat, wager = _seat_in_a_duel(change, sender), change.roster.wager
    if wager and wager.coins == pledge.coins:
        down = wager.pledges
    else:
        settle_wager(change)
        down = {}
    if seat.id in down:
        raise Refusal("Your coins are already on the table.", "stale")
    wager = Wager(coins=pledge.coins, pledges=down | {seat.id: pledge})
    change.roster = replace(change.roster, wager=wager)


def refuse_stale(change: Change, sender: Member) -> None:
    """For coins that come from no purse. If the table took them before, the commit says so."""
    _seat_in_a_duel(change, sender)
    raise Refusal("The table has moved on, and those coins are not on it.", "stale")


def call_off(change: Change, sender: Member) -> None:
    _require_time(change)
    if not change.roster.own_seat(sender.id):
        raise Refusal("Only its two players can call a wager off.", "not_seated")
    settle_wager(change)


def require_fair_play(room: Room, command: WorkerCommand) -> None:
    """The host's powers must not decide a game that has coins on it."""
    if not (room.roster.wager and room.game.in_play):
        return
    match command:
        case c.GiveSeat() if _is_coming_back(room.roster, command):
            return
        case c.AddBot() | c.AddSeat() | c.DrawChair() | c.GiveSeat() | c.Remove(seat=str()):
            raise Refusal("The seats stay as they are while coins are on the game.", "for_a_stake")
        case c.Configure(real_dice=True):
            raise Refusal("A game for coins is played with the tavern's dice.", "for_a_stake")
        case c.Pause(paused=True) | c.Configure(patient=True):
            raise Refusal("A game for coins can't be made to wait.", "for_a_stake")


def confirm(room: Room | None, pledge: str) -> None:
    wager = room.roster.wager if room else None
    if not (wager and any(each.id == pledge for each in wager.pledges.values())):
        raise Refusal("Those coins are on no table.", "no_such_room")


def _is_coming_back(roster: Roster, command: c.GiveSeat) -> bool:
    """Someone who is away has claimed their seat from another browser."""
    heir = roster.member(PlayerId(command.player))
    seat = roster.claimed_seat(heir) if heir else None
    return bool(seat and seat.id == command.seat and seat.owner not in roster.connected)


def _seat_in_a_duel(change: Change, sender: Member) -> Seat:
    roster = change.roster
    _require_time(change)
    seat = roster.own_seat(sender.id)
    if not seat or len(roster.seated) != 2 or not all(each.person for each in roster.seated):
        raise WrongPhase("A wager is between the two players of a table, each on their own device.")
    if roster.settings.real_dice or roster.fixture or isinstance(change.game, Rounds):
        raise WrongPhase("A wager is on a friendly game of Farkle, with the tavern's dice.")
    return seat


def _require_time(change: Change) -> None:
    if change.game.in_play:
        raise WrongPhase("A wager is made, or called off, before the game starts.")
