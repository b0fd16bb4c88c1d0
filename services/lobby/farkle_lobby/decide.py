"""Every lobby command for a room, as a pure function of that room."""

from dataclasses import replace

from farkle.games.abilities import equip
from farkle.protocol import commands as c
from farkle.protocol.events import Paused, Said, Toasted
from farkle.protocol.internal import (
    Attach,
    CarrySeats,
    Close,
    CloseForSheet,
    Detach,
    Expire,
    LegacyJoin,
    Request,
    Sweep,
    WorkerCommand,
)
from farkle.protocol.internal.club_tables import AtClubTable, FoundAtTable, FromClub
from farkle.protocol.internal.daily import OpenDaily
from farkle.protocol.internal.stakes import ConfirmStake, ForAStake
from farkle.protocol.internal.tables import OpenTable
from farkle.protocol.internal.wagers import ConfirmPledge, PutDownPledge
from farkle.room import house
from farkle.room.change import Change, World, no_such_room, sender_of
from farkle.room.claims import carry_seats, refuse_claim
from farkle.room.departures import close_and_tell, depart
from farkle.room.match import Room
from farkle.room.playing import take_step
from farkle.room.roster import Member, PlayerId, Roster
from farkle.rules.refusals import Refusal, WrongPhase
from farkle.text import tidy_chat
from farkle_lobby import (
    arrivals,
    daily,
    presence,
    removal,
    seats,
    sheets,
    skipping,
    stakes,
    table_setup,
    wagers,
)
from farkle_lobby.clubs import club_seats, club_ties, kept_seats, tournament_seats
from farkle_lobby.fixed_tables import refuse_changes_to_fixed_table

_HOST_ONLY = (
    c.Configure,
    c.Start,
    c.AddBot,
    c.Pause,
    c.Skip,
    c.DrawChair,
    c.GiveSeat,
    c.RefuseClaim,
    c.Arrange,
)


def decide(room: Room | None, request: Request, now: int, world: World) -> Change | None:
    command = request.command
    if isinstance(command, ConfirmStake):
        stakes.confirm(room, command.stake)
        return None
    if isinstance(command, ConfirmPledge):
        wagers.confirm(room, command.pledge)
        return None
    if isinstance(command, AtClubTable) and room and room.roster.club_tag != command.tag:
        # The table has left the club since the club was asked.
        return decide(room, request._replace(command=command.command), now, world)
    if isinstance(command, OpenTable):
        change = kept_seats.open_table(arrivals.new_room(room, request, now, world), command)
    elif isinstance(command, AtClubTable):
        change = _decide(room, request._replace(command=command.command), now, world, command)
        club_seats.apply_vouching(change, PlayerId(request.player), command)
    elif isinstance(command, ForAStake):
        change = arrivals.create(room, request, command.command, now, world)
        stakes.play_for_stake(change, command)
    elif isinstance(command, OpenDaily):
        change = arrivals.create(room, request, command.command, now, world)
        daily.start_daily(change, command)
    else:
        change = _decide(room, request, now, world)
        if change.roster.club_tag:
            club_seats.name_members(change)
    kept_seats.start_if_all_have_come(change)
    return change


def _decide(
    room: Room | None, request: Request, now: int, world: World, vouched: AtClubTable | None = None
) -> Change:
    command = request.command
    if isinstance(command, c.Create):
        return arrivals.create(room, request, command, now, world, vouched.seats if vouched else ())
    if isinstance(command, c.QuickPlay | LegacyJoin):
        return arrivals.quick_play(room, request, command, now, world)
    if room is None or room.roster.closed:
        raise no_such_room(request.to.id)

    refuse_changes_to_fixed_table(room.roster, command)
    wagers.require_fair_play(room, command)
    change = Change(*room, now, world)
    if room.roster.fixture:
        tournament_seats.admit(change, PlayerId(request.player), command)
    match command:
        case c.Join():
            arrivals.join(change, request, command, vouched.sender if vouched else None)
        case c.Watch():
            arrivals.watch(change, request, command)
        case Detach():
            presence.detach(change, request.socket)
        case Sweep(boot=gateway):
            presence.detach(change, gateway)
        case Close() | Expire():
            close_and_tell(change, called_off=command.type == "close")
        case FoundAtTable():
            club_ties.found_here(change, request, command)
        case _ if isinstance(command, FromClub):
            club_ties.apply_club_command(change, command)
        case CarrySeats(player=player, names=names):
            carry_seats(change, sender_of(request, room.roster), PlayerId(player), names)
        case Attach():
            presence.require_welcome(room.roster, PlayerId(request.player))
            presence.attach(change, sender_of(request, room.roster), request.socket)
        case _ if isinstance(command, _HOST_ONLY):
            if sender_of(request, room.roster).id != change.roster.host:
                raise Refusal("Only the host can do that.", "not_host")
            _as_host(change, command)
        case _:
            _as_member(change, sender_of(request, room.roster), command)
    return change


def _as_member(change: Change, sender: Member, command: WorkerCommand) -> None:
    roster = change.roster
    match command:
        case c.Leave():
            depart(change, sender)
        case c.Remove():
            removal.remove(change, sender, command)
        case CloseForSheet():
            sheets.close_for_sheet(change, sender, command.game)
        case c.AddSeat():
            _require_seat(roster, sender)
            seats.add_seat(change, sender, command)
        case c.TakeBack():
            _require_seat(roster, sender)
            for seat in roster.seats_of(sender.id):
                if seat.house:
                    house.give_back(change, seat)
        case c.SetCrest():
            seats.set_crest(change, sender, command)
        case c.SetLoadout():
            seats.set_loadout(change, sender, command)
        case c.SetPace():
            _require_seat(roster, sender)
            table_setup.set_pace(change, command.pace)
        case PutDownPledge():
            wagers.put_down(change, sender, command.pledge)
        case c.SetWager(coins=0):
            wagers.call_off(change, sender)
        case c.SetWager():
            wagers.refuse_stale(change, sender)
        case c.Stir():
            if change.game.in_play:
                raise WrongPhase("The dice of this game are already mixed.")
            _require_seat(roster, sender)
            table_setup.stir(change, sender.id, command.entropy)
        case c.Chat():
            change.events.append(Said(sender.id, sender.name, tidy_chat(command.text)))
        case c.Toast():
            change.events.append(Toasted(sender.id, sender.name, command.cheer))
        case _:
            raise ValueError(f"the lobby has no command {command.type}")


def _as_host(change: Change, command: WorkerCommand) -> None:
    match command:
        case c.Configure():
            table_setup.configure(change, command)
        case c.Start():
            table_setup.start(change, command)
        case c.Arrange():
            table_setup.arrange(change, command)
        case c.AddBot():
            seats.require_free_seat(change.room)
            bot = seats.take_seat(change, None, seats.BOT_NAMES[command.level], bot=command.level)
            if command.loadout is not None:
                take_step(change, equip(change.game, bot.id, command.loadout))
        case c.DrawChair():
            seats.draw_chair(change, command)
        case c.RefuseClaim():
            refuse_claim(change, seats.find_watcher(change.roster, command.player, present=False))
        case c.GiveSeat():
            seats.give_seat(change, command)
        case c.Pause():
            if not change.game.in_play:
                raise WrongPhase("There is no game to pause.")
            change.roster = replace(change.roster, paused=command.paused)
            change.restart_turn_clock()
            change.events.append(Paused(command.paused))
        case c.Skip():
            skipping.skip(change, command)


def _require_seat(roster: Roster, sender: Member) -> None:
    if not roster.seats_of(sender.id) and sender.id != roster.host:
        raise Refusal("You are watching, and have no seat.", "not_seated")
