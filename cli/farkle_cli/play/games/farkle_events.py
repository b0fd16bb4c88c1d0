"""What happens in a game of Farkle, in words."""

from farkle.protocol.events import Event
from farkle.rules import events
from farkle_cli.play.dice import faces, faces_and_kinds, jokers_as
from farkle_cli.play.view import View
from farkle_cli.play.words.charms import used

_UNDONE = {
    "roll": "throw",
    "bank": "bank",
    "score": "turn",
    "pass": "passed turn",
    "correct": "correction",
    "mend": "mended turn",
}


def _which_farkle(view: View) -> str:
    if view.rules and view.rules.every_farkle:
        return "That"
    return "Another in a row" if view.rules and view.rules.penalty_repeats else "The third in a row"


def tell(event: Event, view: View) -> str:
    who = view.name(getattr(event, "player", ""))
    typed = " (typed)" if getattr(event, "typed", None) or getattr(event, "whole", None) else ""
    match event:
        case events.Rolled(opening=True):
            return f"{who}'s opening die is a {event.dice[0]}{typed}."
        case events.Rolled(kinds=tuple(kinds)):
            return f"{who} throws {faces_and_kinds(event.dice, kinds)}."
        case events.Rolled():
            return f"{who} throws {faces(event.dice)}{typed}."
        case events.Tied():
            return f"A tie, to be thrown again by {view.names(event.players)}."
        case events.Ordered():
            return f"The order is {view.names(event.players)}."
        case events.Kept():
            return f"{who} keeps {faces(event.dice)}{jokers_as(event.jokers)} for {event.points}."
        case events.Charmed():
            return used(event, who)
        case events.HotDice():
            return f"Hot dice for {who}!"
        case events.Piggybacked():
            return f"{who} takes over the turn, with its {event.points}."
        case events.Farkled():
            lost = f"loses {event.lost}" if event.lost else "scores nothing"
            penalty = f" {_which_farkle(view)} costs {event.penalty}." if event.penalty else ""
            return f"Farkle! {who} {lost}{typed}.{penalty}"
        case events.Banked():
            return f"{who} banks {event.points}{typed} and has {event.score}."
        case events.Missed():
            return f"{who}'s last die misses, and may be thrown again."
        case events.Passed():
            return f"{who}'s turn is passed over."
        case events.Corrected():
            return f"The host corrects {who}'s total from {event.was} to {event.score}."
        case events.Mended():
            was, now = event.was or "a farkle", event.points or "a farkle"
            return f"The host mends a turn of {who}'s from {was} to {now}. {who} has {event.score}."
        case events.Undone():
            return f"{who}'s {_UNDONE[event.move]} is taken back. {who} has {event.score}."
        case events.LastRound():
            return f"Last round! {who} has {event.score}."
        case events.LastRoundOff():
            return "The last round is off, and the game goes on."
        case events.BellRang():
            return "The bell! Finish this round of turns. The best score wins."
        case events.Overtime():
            return f"Overtime! {view.names(event.players)} play on from {event.score}."
        case events.Won(instant=True):
            return f"{who} wins the game with that one throw!"
        case events.Won() if len(view.state.players) == 1:
            return f"{who} ends on {view.state.players[0].score}."
        case events.Won() if len(view.state.winners) > 1:
            return f"{view.names(view.state.winners)} share the win!"
        case events.Won():
            return f"{who} wins the game!"
    return ""
