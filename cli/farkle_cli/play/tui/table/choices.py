"""What a player can do just now: the buttons under the dice, and the menu. Each is an order."""

from typing import NamedTuple

from farkle_cli.play.dice import dice_count
from farkle_cli.play.orders.base import WATCHER
from farkle_cli.play.tui.table.scene import Scene
from farkle_cli.play.view import View
from farkle_cli.play.words.narration import CHEER_WORDS

PACES = [
    *((f"On a clock of {seconds} seconds", f"pace {seconds}") for seconds in (15, 30, 60)),
    ("At ease", "pace easy"),
    ("Over days", "pace slow"),
]
BOTS = [
    ("Steady: knows a sound rule of thumb", "bot steady"),
    ("Master: plays the solver's move", "bot master"),
    ("Novice: makes mistakes", "bot novice"),
]
LEAVING = [("No, stay", ""), ("Yes, leave the table", "leave now")]
ENDING = [("No, go back", ""), ("Yes, end the game", "yes")]


class Action(NamedTuple):
    key: str
    label: str
    order: str
    """One that ends in a space is left for the player to finish. "pad" is the screen's own."""
    ready: bool = True


def actions(scene: Scene) -> list[Action]:
    view, option = scene.view, scene.option
    if view.paused:
        return [Action("s", "Resume", "resume")] if view.is_host else []
    if view.house_plays_for_me:
        return [Action("s", "Take my seat back", "back")]
    if view.scoring_for and (not view.turn.dice or view.turn.typed):
        return _for_the_scorer(scene)
    charm = [Action("x", "Use the charm", "charm")] if view.turn.charm else []
    if view.mover and charm and not view.turn.options:
        return [*charm, Action("y", "Give the turn up", "forgo")]
    if view.mover and view.turn.dice:
        return [
            Action("r", scene.roll_label, "roll", bool(option and option.can_roll is not False)),
            Action("b", scene.bank_label, "bank", bool(option and option.can_bank is not False)),
            *charm,
        ]
    if view.mover and (offer := view.turn.offer):
        taken = f"Take over {offer.points} with {dice_count(offer.dice)}"
        return [Action("r", "Roll afresh", "roll"), Action("p", taken, "take")]
    if view.mover:
        return [Action("r", "Roll", "roll")]
    if view.dice_choices:
        return [Action(f"{n}", "die" if n == 1 else "dice", f"dice {n}") for n in view.dice_choices]
    if view.is_host and view.state.phase == "waiting":
        return [Action("o", "Add bot", "bot")]
    if view.may_start:
        start = "Start" if view.state.phase == "lobby" else "Play again"
        return [
            Action("s", start, "start", view.has_enough_players),
            Action("o", "Add bot", "bot"),
            Action("n", "Add seat", "seat "),
            Action("g", "Game", "game"),
        ]
    if view.state.phase in ("lobby", "finished"):
        return [
            Action("n", "Add seat", "seat ") if view.my_seats else Action("s", "Sit down", "sit")
        ]
    if view.is_host and (countdown := view.countdown):
        waits = [Action("s", "Skip the wait", "skip"), Action("p", "Pause", "pause")]
        return waits if countdown.reason == "away" else []
    return _skipping(view)


def _for_the_scorer(scene: Scene) -> list[Action]:
    view, option, turn = scene.view, scene.option, scene.view.turn
    if pad := scene.pad:
        return [
            Action("enter", "Write it", "pad enter", pad.is_whole),
            Action("esc", "Cancel", "pad cancel"),
        ]
    if turn.dice:
        label = (
            f"Type {dice_count(view.throws_after(option.keep))}"
            if option
            else "Type the next throw"
        )
        return [
            Action("d", label, "pad threw", bool(option) or not scene.picked),
            Action("b", scene.bank_label, "bank", bool(option and option.can_bank is not False)),
        ]
    found = [Action("d", "Dice", "pad threw")]
    if view.state.phase == "playing" and not turn.tries_left:
        found.insert(0, Action("f", "Farkle", "pad farkle"))
    if turn.offer:
        found.append(Action("p", f"Take {turn.offer.points}", "pad take"))
    if view.mover:
        return [*found, Action("r", "Roll" if turn.offer else "Server's dice", "roll")]
    return [*found, *_skipping(view)]


def _skipping(view: View) -> list[Action]:
    """A patient table has no countdown, but its host can still go on without the absent."""
    waited_for = (seat for seat in view.seats if seat.id in view.state.waiting_for)
    away = any(not (seat.connected or seat.bot or seat.house) for seat in waited_for)
    return [Action("s", "Skip", "skip")] if view.is_host and view.state.patient and away else []


def occasional_keys(view: View) -> dict[str, bool]:
    """Whether each of the keys that come and go is on, by its action."""
    hints = bool(view.hints) or not view.my_seats
    picks = bool(view.picker and view.turn.dice if view.state.real_dice else view.my_seats)
    return {
        "pick_best": view.state.phase == "playing" and picks,
        "order('hint')": view.state.phase == "playing" and hints,
        "copy_link": not view.in_play,
        "order('undo')": view.may_undo,
        "order('sheet')": view.has_sheet and view.state.phase in ("playing", "finished"),
        "order('loadout')": bool(view.dice_budget),
    }


def menu(view: View) -> list[tuple[str, str]]:
    entries = _for_the_host(view) if view.is_host else []
    seats = view.seats if view.is_host else view.my_seats
    removable = {s.id: view.name(s.id) for s in seats if s is not view.own_seat(view.me)}
    if view.is_host:
        removable |= {WATCHER + each: name for each, name in view.guests.items() if each != view.me}
    entries += [(f"Remove {name}", f"remove {each}") for each, name in removable.items()]
    entries += [(f"Toast: {words}", f"toast {cheer}") for cheer, words in CHEER_WORDS.items()]
    return [("Show the invitation", "link"), *entries, ("Leave the table", "leave")]


def _for_the_host(view: View) -> list[tuple[str, str]]:
    entries = []
    absent = [
        s.id for s in view.seats if s is view.own_seat(s.owner) and not (s.connected or s.bot)
    ]
    for watcher, name in view.guests.items():
        guest = WATCHER + watcher
        if not (view.state.wager and view.in_play):  # coins on a game fix its seats
            entries.append((f"Draw up a chair for {name}", f"chair {guest}"))
            if view.state.phase in ("ordering", "playing"):
                entries.append((f"Seat {name} for the next game", f"next {guest}"))
        entries += [
            (f"Give {view.name(seat)}'s seat to {name}", f"give {seat} to {guest}")
            for seat in absent
            if watcher in view.onlookers
        ]
    if view.may_configure:
        entries += [("Change the game or its rules", "game"), ("Add a bot", "bot")]
    if view.may_start and len(view.seats) > 1:
        entries.append(("Arrange the seats", "arrange "))
    if view.state.real_dice and view.state.phase == "playing":
        entries += [
            ("Mend a turn", "mend "),
            ("Correct a total", "correct"),
            ("Write in a latecomer", "seat "),
        ]
        if view.scoring_for:
            entries.append((f"Pass over {view.name(view.scoring_for.id)}'s turn", "skip"))
    if view.has_sheet and not view.dice_budget:
        real = view.state.real_dice
        entries.append(
            ("Put real dice away", "real off") if real else ("Allow real dice", "real on")
        )
    if not view.state.real_dice:
        entries.append(("Set the pace", "pace"))
    if view.can_pause and view.in_play:
        entries.append(("Resume", "resume") if view.paused else ("Pause", "pause"))
    if (hints := view.hints) is not None:
        entries.append(("Forbid hints", "hints off") if hints else ("Allow hints", "hints on"))
    locked = view.state.locked
    entries.append(
        ("Unlock the table", "locked off") if locked else ("Lock the table", "locked on")
    )
    if view.state.listed:
        return [*entries, ("Make the table private", "listed off")]
    return [*entries, ("List the table at the door", "listed on")]
