"""Taking a seat, by joining or by the host's command, and choosing its crest and dice."""

from dataclasses import replace

from farkle.games.abilities import equip, most_seats
from farkle.games.kind import MOST_SEATS
from farkle.protocol.commands import (
    CRESTS,
    AddSeat,
    BotLevel,
    DrawChair,
    GiveSeat,
    SetCrest,
    SetLoadout,
)
from farkle.protocol.events import Joined
from farkle.room.change import Change
from farkle.room.claims import hand_over, pass_on
from farkle.room.match import Room
from farkle.room.playing import as_player, table_for, take_step
from farkle.room.roster import Member, PlayerId, Roster, Seat, SeatId
from farkle.rules.refusals import Refusal, RoomFull, WrongPhase
from farkle.text import distinct_name, same_name, tidy_name

BOT_NAMES: dict[BotLevel, str] = {
    "novice": "Tam the Stableboy",
    "steady": "Marta the Miller",
    "master": "Old Corvin",
}
_MOST_SEATS_IN_ONE_GAME = 2 * MOST_SEATS  # those who left stay on its scoreboard


def require_free_seat(room: Room) -> None:
    seated = len(room.roster.seated)
    if seated >= room.capacity:
        raise RoomFull(f"All {seated} seats are taken. You can watch.")
    if room.game.in_play and room.roster.wager:
        raise WrongPhase("A game for coins is under way. You can watch.")
    if room.game.in_play:
        raise WrongPhase("A game is under way. You can watch, and the host can draw up a chair.")


def take_seat(
    change: Change,
    owner: PlayerId | None,
    name: str,
    *,
    bot: BotLevel | None = None,
    crest: int | None = None,
    alias: str | None = None,
    for_another: bool = False,
) -> Seat:
    roster, in_play = change.roster, change.game.in_play
    name = unmistakable(change.room, name, owner)
    person = None if for_another else owner
    former = next((seat for seat in roster.seats if seat.left and seat.person == person), None)
    if person and former and not in_play:
        # The result on the table still shows the seat that they left, so they sit there again.
        crest = _free_crest(roster, former.crest if crest is None else crest)
        seat = replace(former, name=name, crest=crest, since=change.now, left=False)
        change.put_seat(seat)
    else:
        seat = Seat(
            id=_new_seat_id(change, person),
            owner=owner,
            for_another=for_another,
            name=name,
            crest=_free_crest(roster, crest),
            since=change.now,
            bot=bot,
            alias=alias,
        )
        change.roster = replace(roster, seats=(*roster.seats, seat))
    change.events.append(Joined(seat.id, seat.name))
    if not in_play:
        _join_game(change, seat)
    return seat


def gives_own_name(sender: Member, name: str) -> bool:
    """Asking for a seat in one's own name is asking for one's own seat."""
    return same_name(name, sender.name)


def unmistakable(room: Room, name: str, player: PlayerId | None) -> str:
    roster = room.roster
    others = [member.name for member in roster.members if member.id != player]
    seats = roster.seats if room.game.in_play else roster.seated
    return distinct_name(name, [*others, *(seat.name for seat in seats)])


def set_crest(change: Change, sender: Member, command: SetCrest) -> None:
    roster = change.roster
    seat = next((s for s in roster.seats_of(sender.id) if command.seat in (None, s.id)), None)
    if seat is None:
        raise Refusal("You can choose a crest only for a seat of your own.", "not_seated")
    if any(each.crest == command.crest and each is not seat for each in roster.seated):
        raise WrongPhase("Someone at this table wears that crest.")
    change.put_seat(replace(seat, crest=command.crest))


def set_loadout(change: Change, sender: Member, command: SetLoadout) -> None:
    roster = change.roster
    seat = next((s for s in roster.seats_of(sender.id) if command.seat in (None, s.id)), None)
    if seat is None and sender.id == roster.host:
        seat = next((s for s in roster.seated if s.bot and s.id == command.seat), None)
    if seat is None:
        raise Refusal("You can pick dice only for a seat of your own.", "not_seated")
    take_step(change, equip(change.game, seat.id, command.dice, command.charm))


def add_seat(change: Change, sender: Member, command: AddSeat) -> None:
    late = command.late and change.game.in_play
    if not late:
        require_free_seat(change.room)
    elif sender.id == change.roster.host:
        _require_chair(change.room)
    else:
        raise Refusal("Only the host can seat a latecomer.", "not_host")
    typed = command.name and command.name.strip()
    name = tidy_name(typed) if typed else f"Player {len(change.roster.seated) + 1}"
    own = not change.roster.own_seat(sender.id) and gives_own_name(sender, name)
    seat = take_seat(change, sender.id, name, crest=command.crest, for_another=not own)
    if late:
        _join_game(change, seat)


def draw_chair(change: Change, command: DrawChair) -> None:
    watcher = find_watcher(change.roster, command.player, present=not change.roster.is_slow)
    _require_chair(change.room)
    seat = take_seat(change, watcher.id, watcher.name or "Guest")
    change.put_member(replace(watcher, name=seat.name, claim=None))
    if change.game.in_play and command.when == "now":
        _join_game(change, seat)


def give_seat(change: Change, command: GiveSeat) -> None:
    roster = change.roster
    seat, heir = find_seat(roster, command.seat), find_watcher(roster, command.player)
    former = roster.member(seat.owner)
    claimed = roster.claimed_seat(heir) == seat
    if former and seat.for_another and (former.id == roster.host or (claimed and former.sockets)):
        pass_on(change, seat, heir)
    elif former is None or (former.sockets and not claimed):
        raise WrongPhase(f"{seat.name} is here, and keeps the seat.")
    else:
        hand_over(change, former, heir)


def find_seat(roster: Roster, seat_id: str) -> Seat:
    for seat in roster.seated:
        if seat.id == seat_id:
            return seat
    raise Refusal("There is no such seat at this table.", "no_such_seat")


def find_watcher(roster: Roster, player: str, present: bool = True) -> Member:
    for watcher in roster.watchers:
        if watcher.id == player and (watcher.sockets or not present):
            return watcher
    raise Refusal("Nobody like that is watching this table.", "no_such_seat")


def _new_seat_id(change: Change, person: PlayerId | None) -> SeatId:
    """An own seat takes its player's id if it can, as the manual's bot seeks that in `winners`."""
    if person and all(seat.id != str(person) for seat in change.roster.seats):
        return SeatId(person)
    return SeatId(change.world.new_seat_id())


def _require_chair(room: Room) -> None:
    roster, most = room.roster, max(room.capacity, most_seats(room.game))
    if len(roster.seated) >= most or len(roster.seats) >= _MOST_SEATS_IN_ONE_GAME:
        raise RoomFull(f"There is no room for another chair: a table seats {most}.")


def _join_game(change: Change, seat: Seat) -> None:
    take_step(change, change.game.arrive(as_player(seat), table_for(change)))


def _free_crest(roster: Roster, wish: int | None) -> int:
    """The one wished for if it is free; else preferably one that no leaver's row still shows."""
    free = set(range(CRESTS)) - {seat.crest for seat in roster.seated}
    shown = {seat.crest for seat in roster.seats}
    return min(free, key=lambda crest: (crest != wish, crest in shown, crest))
