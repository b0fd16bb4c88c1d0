"""A real-dice game that was finished on a device, while its table still plays it."""

from farkle.room.change import Change
from farkle.room.departures import close_and_tell
from farkle.room.roster import Member
from farkle.rules.refusals import Refusal


def close_for_sheet(change: Change, sender: Member, game: str) -> None:
    """The table goes, so that it can't end the game a second time. If it has ended it, it stays."""
    roster = change.roster
    if change.match.game_id != game or not (change.game.in_play and roster.settings.real_dice):
        return
    may_stand_in = roster.seats_of(sender.id) and roster.host not in roster.connected
    if not (sender.id in (roster.host, roster.absent_host) or may_stand_in):
        raise Refusal("The host is still at that table. Only they can close it.", "not_host")
    close_and_tell(change)
