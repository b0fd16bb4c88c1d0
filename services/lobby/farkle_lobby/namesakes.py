"""Someone gives a name that the table knows, and may be that person in another browser."""

from farkle.protocol.commands import Join
from farkle.room.change import Change
from farkle.room.claims import hand_over
from farkle.room.deadlines import claim_deadline
from farkle.room.departures import stand_in_for_host
from farkle.room.roster import Claim, Member, PlayerId, Roster, Seat
from farkle.rules.refusals import Refusal
from farkle.text import distinct_name, tidy_name


def ask_about_a_namesake(roster: Roster, command: Join) -> None:
    seat, owner = _namesake(roster, tidy_name(command.name)) or (None, None)
    if seat and command.ask_if_known:
        raise Refusal(f"{seat.name} has a seat here.", "name_at_table")
    if owner and command.ask_if_absent and not owner.sockets:
        raise Refusal(f"{owner.name} has a seat here, and is away.", "name_of_absent")


def claim_by_name(roster: Roster, name: str, player: PlayerId, now: int) -> Claim | None:
    if scorer := scorer_named(roster, name, player):
        return Claim(scorer.id, now)
    if not (found := _namesake(roster, name)):
        return None
    seat, owner = found
    return Claim(owner.id, now, seat.id if seat.for_another and owner.sockets else None)


def _namesake(roster: Roster, name: str) -> tuple[Seat, Member] | None:
    """The seat whose name could be mistaken for this one, and who plays it. Never a bot's."""
    for seat in roster.seated:
        owner = roster.member(seat.owner)
        if name and owner and not owner.expected and distinct_name(name, [seat.name]) != name:
            return seat, owner
    return None


def scorer_named(roster: Roster, name: str, asker: PlayerId) -> Member | None:
    """Someone else who keeps the score under this name, which no seat bears."""
    if not name or _namesake(roster, name):
        return None
    others = (each for each in roster.scorers if each.id != asker and roster.can_be_claimed(each))
    return next((each for each in others if distinct_name(name, [each.name]) != name), None)


def find_someone_to_confirm(change: Change, watcher: Member) -> None:
    roster = change.roster
    former = roster.claimed_by(watcher)
    if former is None:
        return
    if claim_deadline(roster, watcher, change.world.pace) == change.now:
        hand_over(change, former, watcher)
    elif roster.next_host and roster.host not in roster.connected:
        stand_in_for_host(change, roster.next_host)
