"""The table in words. Every sentence stands alone, so that it can be heard as well as read."""

from farkle.protocol import events as table
from farkle.protocol.events import Event
from farkle.protocol.state import SeatState
from farkle.text import tidy
from farkle_cli.play.view import View
from farkle_cli.play.words.loadouts import loadout_lines
from farkle_cli.play.words.rules import house_rule_lines
from farkle_cli.play.words.wagers import wager_lines

CHEER_WORDS = {
    "cheers": "Cheers!",
    "well_thrown": "Well thrown!",
    "bad_luck": "Bad luck!",
    "roll_on": "Roll on!",
    "bank_it": "Bank it!",
    "good_game": "Good game!",
}


def narrate(event: Event, view: View) -> str:
    """One safe line, or nothing for an event that needs no words."""
    who = view.name(getattr(event, "player", ""))
    return tidy(view.narrate(event) or _table_event(event, view, who))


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
        case table.ClaimRefused():
            return f"The seat that {who} claimed stays with its owner."
        case table.HousePlays():
            return f"The house plays for {who}."
        case table.TimedOut():
            return f"{who} ran out of time, so the house makes this move."
        case table.TookBack():
            return f"{who} takes the seat back from the house."
        case table.Configured():
            return f"The table is set for {', '.join([view.title, *_settings(view)])}."
        case table.Arranged():
            return f"The seats are now in this order: {view.names(event.players)}."
        case table.Started():
            return "The game begins."
        case table.Paused():
            return "The host pauses the game." if event.paused else "The game goes on."
        case table.Said():
            return f"{event.name or 'A watcher'} says: {event.text}"
        case table.Toasted():
            return f"{event.name or 'A watcher'} toasts: {CHEER_WORDS[event.cheer]}"
        case table.Closed():
            return "This table has been closed."
    return ""


def _settings(view: View) -> list[str]:
    state = view.state
    settings = {
        "with hints": view.hints,
        "listed at the door": state.listed,
        "with a chair for everyone": state.grows,
        "locked": state.locked,
        "with real dice": state.real_dice,
        "played over days": state.patient and not state.real_dice,
    }
    return [words for words, is_on in settings.items() if is_on]


def arrangements(view: View) -> list[str]:
    """What no event spells out. Each line is told when it first holds."""
    return [*house_rule_lines(view.house_rules), *view.house_words, *loadout_lines(view)]


def seat_questions(view: View, mark: str = "") -> list[str]:
    """What I could do about a seat or a wager. `mark` goes before an order that I must type."""
    lines = wager_lines(view, mark)
    if view.house_plays_for_me:
        lines.append(f"The house is playing for you. Type {mark}back to take your seat back.")
    for watcher in view.claimants:
        seat = view.name(watcher.claims or "")
        if watcher.id == view.me:
            lines.append(f"You have asked for {seat}'s seat.")
        elif view.is_host:
            lines.append(f"A watcher says they are {seat}. Type {mark}confirm if that is so.")
    return lines


def headline(view: View) -> str:
    """What the table is waiting for."""
    state, mover = view.state, view.mover
    host, waited_for = view.name(state.host), view.names(state.waiting_for)
    if view.paused:
        return "The game is paused."
    match state.phase:
        case "lobby" | "waiting" if not view.has_enough_players:
            return "Waiting for a second player." if view.seats else "Waiting for players."
        case "lobby":
            return (
                "Start when everyone is here." if view.is_host else f"{host} will start the game."
            )
        case "setup":
            return f"{'Pick' if view.is_host else f'{host} is picking'} how many dice to throw."
        case "ordering" if mover:
            return f"{view.name(mover.id)}, throw the opening die."
        case "playing" if state.real_dice and len(view.my_seats) > 1:
            return f"It is {waited_for}'s turn."
        case "playing" | "rolling" if mover:
            return f"Your turn, {view.name(mover.id)}."
        case "playing":
            return f"It is {waited_for}'s turn."
        case "finished" if len(state.players) == 1:
            return f"{view.names(state.winners)} ends on {state.players[0].score}."
        case "finished":
            return f"{view.winners(state.winners)}!"
        case "ready":
            return "Anyone may throw to open a round."
    return f"Waiting for {waited_for} to throw."


def seat_notes(seat: SeatState, view: View) -> list[str]:
    notes = {
        "you": seat.owner == view.me and not (seat.for_another and view.state.real_dice),
        "host": seat.person == view.state.host,
        "real dice": seat.real_dice,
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
        points = "no throw" if view.points(seat) is None else seat.score
        lines.append(f"{view.name(seat.id)}: {points}" + (f" ({notes})." if notes else "."))
    if view.onlookers:
        lines.append(f"Watching: {view.names(view.onlookers)}.")
    if away := tuple(each for each in view.guests if each not in view.onlookers):
        lines.append(f"Came by for a chair: {view.names(away)}.")
    return lines
