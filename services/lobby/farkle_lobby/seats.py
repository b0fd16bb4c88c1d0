"""Taking a seat, by joining or at the host's word."""

from farkle.protocol.commands import BotLevel, DrawChair, GiveSeat
from farkle.protocol.events import Joined, SeatGiven
from farkle.room.change import Change
from farkle.room.departures import depart, forget, make_host, vacate
from farkle.room.model import Member, Room, Seat
from farkle.room.playing import apply_high_roll, make_move
from farkle.rules import Refusal, RoomFull, Sit, WrongPhase
from farkle.rules.ruleset import MOST_SEATS
from farkle.text import distinct_name

BOT_NAMES: dict[BotLevel, str] = {
    "novice": "Pip the Potboy",
    "steady": "Marta the Miller",
    "master": "Old Corvin",
}
_MOST_SEATS_IN_ONE_GAME = 2 * MOST_SEATS  # those who left stay on its scoreboard


def require_free_seat(room: Room) -> None:
    if len(room.seated) >= room.capacity:
        raise RoomFull(f"All {len(room.seated)} seats are taken. You can watch.")
    if room.in_play:
        raise WrongPhase("A game is under way. You can watch, and the host can draw up a chair.")


def take_seat(
    change: Change,
    owner: str | None,
    name: str,
    bot: BotLevel | None = None,
    alias: str | None = None,
) -> Seat:
    """A person's first seat has their id. With no `owner`, the seat owns itself."""
    room = change.room
    if not room.in_play and any(seat.id == owner and seat.left for seat in room.seats):
        clear_table(change)
        room = change.room
    taken = {seat.id for seat in room.seats}
    seat_id = owner if owner and owner not in taken else change.world.new_seat_id()
    worn = [seat.crest for seat in room.seats]
    free = set(range(MOST_SEATS)) - {seat.crest for seat in room.seated}
    seat = Seat(
        id=seat_id,
        owner=owner or seat_id,
        name=unmistakable(room, name, owner),
        crest=min(free, key=lambda crest: (crest in worn, crest)),
        bot=bot,
        alias=alias,
    )
    change.set(seats=(*room.seats, seat))
    change.events.append(Joined(seat.id, seat.name))
    if room.high_roll:
        apply_high_roll(change, room.high_roll.sit(seat.id))
    return seat


def unmistakable(room: Room, name: str, player: str | None) -> str:
    others = [member.name for member in room.members if member.id != player]
    seats = room.seats if room.in_play else room.seated
    return distinct_name(name, [*others, *(seat.name for seat in seats)])


def clear_table(change: Change) -> None:
    """Puts a finished game away, and with it the seats of those who left."""
    change.set(game=None, game_id=None, seats=tuple(change.room.seated))


def draw_chair(change: Change, command: DrawChair) -> None:
    room = change.room
    watcher = _watcher(room, command.player)
    most = room.capacity if room.high_roll else MOST_SEATS
    if len(room.seated) >= most or len(room.seats) >= _MOST_SEATS_IN_ONE_GAME:
        raise RoomFull(f"There is no room for another chair: a table seats {most}.")
    seat = take_seat(change, watcher.id, watcher.name or "Guest")
    change.set_member(watcher.id, name=seat.name)
    if room.game and room.in_play and command.when == "now":
        make_move(change, room.game, Sit(seat.id))


def give_seat(change: Change, command: GiveSeat) -> None:
    room = change.room
    seat, heir = _seat(room, command.seat), _watcher(room, command.player)
    former = room.member(seat.owner)
    if former is None or former.sockets:
        raise WrongPhase(f"{seat.name} is here, and keeps the seat.")
    for each in room.seats_of(former.id):
        change.set_seat(each.id, owner=heir.id, house=False)
        change.events.append(SeatGiven(each.id, heir.id))
    change.set_member(heir.id, name=former.name)
    if former.id in (room.host, room.absent_host):
        make_host(change, heir.id)
    forget(change, former.id)
    if any(each.id in room.waiting_for for each in room.seats_of(former.id)):
        change.set(asked_at=change.now)


def remove(change: Change, sender: Member, target: str) -> None:
    room = change.room
    is_seat = any(seat.id == target for seat in room.seated)
    owner = _seat(room, target).owner if is_seat else _watcher(room, target, present=False).id
    if owner != sender.id and sender.id != room.host:
        raise Refusal("Only the host can remove somebody else.", "not_host")
    person = room.member(owner)
    if is_seat and (person in (None, sender) or len(room.seats_of(owner)) > 1):
        vacate(change, room.seat(target), removed=owner != sender.id)
    elif person:
        depart(change, person, removed=owner != sender.id)


def _seat(room: Room, seat_id: str) -> Seat:
    for seat in room.seated:
        if seat.id == seat_id:
            return seat
    raise Refusal("There is no such seat at this table.", "no_such_seat")


def _watcher(room: Room, player: str, present: bool = True) -> Member:
    member = room.member(player)
    if member is None or room.seats_of(player) or (present and not member.sockets):
        raise Refusal("Nobody like that is watching this table.", "no_such_seat")
    return member
