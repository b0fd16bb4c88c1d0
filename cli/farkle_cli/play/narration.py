"""The game in words. Every sentence stands alone, so that it can be heard as well as read."""

from collections.abc import Iterable

from farkle.protocol import events as table
from farkle.protocol.analysis import Advice
from farkle.protocol.events import Event
from farkle.protocol.state import FarkleState, HighRollState, SeatState
from farkle.rules import events as game
from farkle.text import tidy
from farkle_cli.play.rule_words import game_title
from farkle_cli.play.view import View

CHEER_WORDS = {
    "cheers": "Cheers!",
    "well_thrown": "Well thrown!",
    "bad_luck": "Bad luck!",
    "roll_on": "Roll on!",
    "bank_it": "Bank it!",
    "good_game": "Good game!",
}


def faces(dice: Iterable[int]) -> str:
    return " ".join(map(str, dice))


def dice_count(count: int) -> str:
    return "1 die" if count == 1 else f"{count} dice"


def narrate(event: Event, view: View) -> str:
    """One safe line, or nothing for an event that needs no words."""
    who = view.name(getattr(event, "player", ""))
    return tidy(_game_event(event, view, who) or _table_event(event, view, who))


def _game_event(event: Event, view: View, who: str) -> str:
    match event:
        case game.Rolled(opening=True):
            return f"{who}'s opening die is a {event.dice[0]}."
        case game.Rolled():
            total = "" if view.farkle else f", making {sum(event.dice)}"
            return f"{who} throws {faces(event.dice)}{total}."
        case game.Tied():
            return f"A tie, to be thrown again by {view.names(event.players)}."
        case game.Ordered():
            return f"The order is {view.names(event.players)}."
        case game.Kept():
            return f"{who} keeps {faces(event.dice)} for {event.points}."
        case game.HotDice():
            return f"Hot dice for {who}!"
        case game.Piggybacked():
            return f"{who} takes over the turn, with its {event.points}."
        case game.Farkled():
            lost = f"loses {event.lost}" if event.lost else "scores nothing"
            penalty = f" The third in a row costs {event.penalty}." if event.penalty else ""
            return f"Farkle! {who} {lost}.{penalty}"
        case game.Banked():
            return f"{who} banks {event.points} and has {event.score}."
        case game.LastRound():
            return f"Last round! {who} has {event.score}."
        case game.LastRoundOff():
            return "The last round is off, and the game goes on."
        case game.Overtime():
            return f"Overtime! {view.names(event.players)} play on from {event.score}."
        case game.Won():
            return f"{who} wins the game!"
        case game.DiceSet():
            return f"Everyone throws {dice_count(event.dice)}."
        case game.RoundOpened():
            return f"Round {event.round}: the five-second fuse is lit."
        case game.RoundEnded():
            return f"{winners(view, event.winners)} the round."
    return ""


def _table_event(event: Event, view: View, who: str) -> str:
    match event:
        case table.Joined():
            return f"{event.name} sits down."
        case table.Left():
            return f"{event.name or 'A watcher'} {'is sent away' if event.removed else 'leaves'}."
        case table.Watching() if event.name:
            return f"{event.name} is watching."
        case table.Away():
            return f"{who} is away."
        case table.Returned():
            return f"{who} is back."
        case table.HostChanged():
            return f"{who} is now the host."
        case table.SeatGiven():
            return f"The host has handed a seat back to {who}."
        case table.HousePlays():
            return f"The house plays for {who}."
        case table.Configured():
            hints = ", with hints" if view.farkle and view.farkle.hints else ""
            listed = ", listed at the door" if view.state.listed else ""
            return f"The table is set for {game_title(view.state)}{hints}{listed}."
        case table.Started():
            return "The game begins."
        case table.Paused():
            return "The host pauses the game." if event.paused else "The game goes on."
        case table.Said():
            return f"{event.name or 'A watcher'} says: {event.text}"
        case table.Toasted():
            return f"{event.name or 'A watcher'} toasts: {CHEER_WORDS[event.cheer]}"
        case table.Closed():
            return "The server's operator has closed this table."
    return ""


def winners(view: View, seats: tuple[str, ...]) -> str:
    return f"{view.names(seats)} {'share' if len(seats) > 1 else 'wins'}"


def headline(view: View) -> str:
    """What the table is waiting for."""
    state, mover = view.state, view.mover
    host, waited_for = view.name(state.host), view.names(state.waiting_for)
    if view.paused:
        return "The game is paused."
    match state.phase:
        case "lobby" | "waiting" if len(view.seats) < 2:
            return "Waiting for a second player."
        case "lobby":
            return (
                "Start when everyone is here." if view.is_host else f"{host} will start the game."
            )
        case "setup":
            return f"{'Pick' if view.is_host else f'{host} is picking'} how many dice to throw."
        case "ordering" if mover:
            return f"{view.name(mover.id)}, throw the opening die."
        case "playing" | "rolling" if mover:
            return f"Your turn, {view.name(mover.id)}."
        case "playing":
            return f"It is {waited_for}'s turn."
        case "finished":
            return f"{winners(view, state.winners)}!"
        case "ready":
            return "Anyone may throw to open a round."
    return f"Waiting for {waited_for} to throw."


def stakes(view: View) -> str:
    """What hangs on this turn beyond its own points."""
    state = view.state
    if not isinstance(state, FarkleState) or state.phase != "playing":
        return ""
    seat = next(seat for seat in state.players if seat.id in state.waiting_for)
    if last := state.last_round:
        needed = last.to_survive - seat.score
        return f"Last round: {last.to_beat} leads. {view.name(seat.id)} must bank {needed}."
    if seat.farkles == 2:
        return f"A third farkle in a row would cost {view.name(seat.id)} points."
    if seat.must_open:
        return f"{view.name(seat.id)} must bank {seat.must_open} to open."
    return ""


def seat_notes(seat: SeatState, view: View) -> list[str]:
    notes = {
        "you": seat.owner == view.me,
        "host": seat.id == view.state.host,
        f"{seat.bot} bot": seat.bot,
        "away": not (seat.connected or seat.bot),
        "house plays": seat.house,
        "next game": seat.next_game,
        "out": seat.out and not seat.next_game,
        f"{seat.wins} {'win' if seat.wins == 1 else 'wins'}": seat.wins,
    }
    return [note for note, holds in notes.items() if holds]


def scores(view: View) -> list[str]:
    lines = []
    for seat in view.seats:
        notes = ", ".join(seat_notes(seat, view))
        has_thrown = not isinstance(view.state, HighRollState) or seat.id in view.state.thrown
        points = seat.score if has_thrown else "no throw"
        lines.append(f"{view.name(seat.id)}: {points}" + (f" ({notes})." if notes else "."))
    if view.guests:
        lines.append(f"Watching: {view.names(tuple(view.guests))}.")
    return lines


def advice_lines(advice: Advice) -> list[str]:
    kind = "" if advice.exact else " (an estimate)"
    lines = [f"The chance of winning is {advice.win:.1%}{kind}."]
    for move in (advice.moves or ())[:3]:
        first = f"Keep {faces(move.keep)}" if move.keep else "Start afresh"
        then = f"roll {dice_count(move.throws)} ({move.farkle:.0%} farkle)"
        lines.append(
            f"{'Take over' if move.piggyback else first} and "
            f"{f'bank {move.points}' if move.then == 'bank' else then}: {move.win:.1%}."
        )
    return lines
