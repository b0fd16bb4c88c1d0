"""The scores and the clock, as styled text. Names go in as text, never as markup."""

from rich.text import Text

from farkle.protocol.state import SeatState
from farkle.text import tidy
from farkle_cli.play.dice import faces
from farkle_cli.play.view import View
from farkle_cli.play.visit import Visit
from farkle_cli.play.words.narration import seat_notes
from farkle_cli.play.words.rules import house_rule_lines

CRESTS = ("#f0766a", "#7db4f0", "#8fd17f", "#f2cb5c", "#c9a0f0", "#f2a25c", "#6fd6cb", "#f09ec6")
FADED, TRACK, EMBER = "#b09c7c", "#4a3826", "#ff9d3c"
FUSE_WIDTH = 30


def score_board(view: View, width: int, height: int) -> Text:
    rows: list[Text] = []
    roomy = len(view.seats) * 3 + 2 * bool(view.onlookers) <= height
    tight = len(view.seats) * 2 > height
    for seat in view.seats:
        notes = Text("  " + ", ".join(seat_notes(seat, view)), FADED)
        progress = _progress(seat, view, width)
        unusual = _unusual(seat)
        rows.append(_name_and_score(seat, view, width, unusual if tight else ""))
        rows += [notes, progress] if roomy else [] if tight else [notes if unusual else progress]
    for row in rows:
        row.truncate(width, overflow="ellipsis")
    if view.onlookers:
        rows += [Text(), Text(f"Watching: {view.names(view.onlookers)}", FADED)]
    return Text("\n").join(rows)


def _unusual(seat: SeatState) -> str:
    away = not (seat.connected or seat.bot)
    notes = {"next": seat.next_game, "out": seat.out, "house": seat.house, "away": away}
    return next((f" {note}" for note, holds in notes.items() if holds), "")


def _name_and_score(seat: SeatState, view: View, width: int, note: str) -> Text:
    state, points = view.state, "" if view.points(seat) is None else f" {seat.score}"
    mark = "★" if seat.id in state.winners else "▶" if seat.id in state.waiting_for else " "
    name = Text(f"{mark} {view.name(seat.id)}", FADED if seat.out else f"bold {crest(seat)}")
    name.truncate(width - len(points) - len(note), overflow="ellipsis", pad=True)
    return Text.assemble(name, (note, FADED), (points, "bold"))


def _progress(seat: SeatState, view: View, width: int) -> Text:
    progress = view.progress(seat)
    if isinstance(progress, tuple):
        return Text(f"  {faces(progress) or '-'}")
    length = width - 2
    done = int(length * progress)
    return Text.assemble("  ", ("━" * done, crest(seat)), ("─" * (length - done), TRACK))


def crest(seat: SeatState) -> str:
    return CRESTS[seat.crest % len(CRESTS)]


def notice(view: View, visit: Visit) -> str:
    """What lies on the table between games."""
    if game := view.game_to_review:
        lines = ["Review the game at", visit.review(game)]
    else:
        lines = ["Invite your friends with", visit.invitation, visit.invitation_caveat]
    rules = " · ".join([*house_rule_lines(view.house_rules), *view.house_words])
    limit = "" if view.house_rules.get("own_dice") else f", for up to {view.dice_budget}"
    picking = [f"L picks your dice{limit}."] if view.dice_budget else []
    return "\n".join(map(tidy, [*lines, *picking, rules]))


def clock(view: View, now: float) -> Text | None:
    """A round's fuse, or the countdown after which the house plays."""
    if view.fuse:
        ends, whole = view.fuse
        left = min(whole, max(0.0, ends - now))
        length = round(FUSE_WIDTH * left / whole)
        fuse = ("━" * length, FADED), ("✸", EMBER), ("·" * (FUSE_WIDTH - length), TRACK)
        return Text.assemble("● ", *fuse, f" {left / 1000:.1f} s")
    if view.countdown is None or view.paused:
        return None
    seconds = max(0, round((view.countdown.until - max(now, view.countdown.since)) / 1000))
    return Text(f"The house plays for {view.name(view.countdown.seat)} in {seconds} s", EMBER)
