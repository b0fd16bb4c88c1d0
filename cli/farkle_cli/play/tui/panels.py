"""The score sheet and the clock, as styled text. Names go in as text, never as markup."""

from rich.text import Text

from farkle.protocol.state import HighRollState, SeatState
from farkle.rules.high_roll import ROUND_MS
from farkle.text import tidy
from farkle_cli.play.narration import faces, seat_notes
from farkle_cli.play.rule_words import house_rule_lines
from farkle_cli.play.view import View
from farkle_cli.play.visit import Visit

CRESTS = ("#f0766a", "#7db4f0", "#8fd17f", "#f2cb5c", "#c9a0f0", "#f2a25c", "#6fd6cb", "#f09ec6")
FADED, TRACK, EMBER = "#b09c7c", "#4a3826", "#ff9d3c"
FUSE_WIDTH = 30


def score_sheet(view: View, width: int, height: int) -> Text:
    rows: list[Text] = []
    roomy = len(view.seats) * 3 + 2 * bool(view.guests) <= height
    for seat in view.seats:
        notes = Text("  " + ", ".join(seat_notes(seat, view)), FADED)
        progress = _progress(seat, view, width)
        rows.append(_name_and_score(seat, view, width))
        unusual = seat.out or seat.house or seat.next_game or not (seat.connected or seat.bot)
        rows += [notes, progress] if roomy else [notes if unusual else progress]
    for row in rows:
        row.truncate(width, overflow="ellipsis")
    if view.guests:
        rows += [Text(), Text(f"Watching: {view.names(tuple(view.guests))}", FADED)]
    return Text("\n").join(rows)


def _name_and_score(seat: SeatState, view: View, width: int) -> Text:
    state, points = view.state, f" {seat.score}"
    if isinstance(state, HighRollState) and seat.id not in state.thrown:
        points = ""
    mark = "★" if seat.id in state.winners else "▶" if seat.id in state.waiting_for else " "
    name = Text(f"{mark} {view.name(seat.id)}", FADED if seat.out else f"bold {crest(seat)}")
    name.truncate(width - len(points), overflow="ellipsis", pad=True)
    return Text.assemble(name, (points, "bold"))


def _progress(seat: SeatState, view: View, width: int) -> Text:
    if isinstance(view.state, HighRollState):
        return Text(f"  {faces(view.state.thrown.get(seat.id, ())) or '-'}")
    if view.state.phase == "ordering":
        return Text(f"  {faces(seat.opening_dice or ()) or '-'}")
    length = width - 2
    done = min(length, max(0, seat.score) * length // view.state.target)
    return Text.assemble("  ", ("━" * done, crest(seat)), ("─" * (length - done), TRACK))


def crest(seat: SeatState) -> str:
    return CRESTS[seat.crest % len(CRESTS)]


def notice(view: View, visit: Visit) -> str:
    """What lies on the table between games."""
    if view.farkle and view.state.phase == "finished":
        lines = ["Review the game at", visit.review(view.farkle)]
    else:
        lines = ["Invite your friends with", visit.invitation, visit.invitation_caveat]
    return "\n".join(map(tidy, [*lines, " · ".join(house_rule_lines(view.state))]))


def clock(view: View, now: float) -> Text | None:
    """High Roll's fuse, or the countdown after which the house plays."""
    state = view.state
    if isinstance(state, HighRollState):
        if state.deadline is None:
            return None
        left = min(ROUND_MS, max(0.0, state.deadline - now))
        length = round(FUSE_WIDTH * left / ROUND_MS)
        fuse = ("━" * length, FADED), ("✸", EMBER), ("·" * (FUSE_WIDTH - length), TRACK)
        return Text.assemble("● ", *fuse, f" {left / 1000:.1f} s")
    if state.countdown is None or state.paused:
        return None
    seconds = max(0, round((state.countdown.until - now) / 1000))
    return Text(f"The house plays for {view.name(state.countdown.seat)} in {seconds} s", EMBER)
