"""A table for a stake, or for the daily game, plays one game, and its rules and seats are fixed."""

from farkle.protocol.internal import WorkerCommand
from farkle.room.roster import Roster
from farkle.rules.refusals import Refusal

# Listed by what is allowed, so that a command added later is refused here until it is thought of.
_ALLOWED = {
    "join", "watch", "leave", "pause", "chat", "toast", "set_crest", "set_pace", "stir",
    "attach", "detach", "sweep", "close", "expire",
}  # fmt: skip


def refuse_changes_to_fixed_table(roster: Roster, command: WorkerCommand) -> None:
    if command.type in _ALLOWED:
        return
    if roster.stake:
        message = "A table with a stake sees one game, as it was set. For another, open a new one."
        raise Refusal(message, "for_a_stake")
    if roster.daily:
        raise Refusal("The daily game is played once, alone, and as it was set.", "daily_game")
