"""From a player's `create` to the table of the day: once, and the same for everyone."""

from farkle.daily.diary import Diary
from farkle.protocol.commands import Create
from farkle.protocol.internal import Request
from farkle.protocol.internal.address import Address
from farkle.protocol.internal.daily import BeginDaily, CallOffDaily, OpenDaily
from farkle.protocol.internal.letters import Letter
from farkle.rules.refusals import Refusal
from farkle.rules.ten_turns import PRESET, TEN_TURNS
from farkle.text import tidy_name

_THE_PLAYERS_CHOICE = {
    "type", "id", "name", "daily", "pace", "crest", "entropy", "passphrase", "start",
}  # fmt: skip


def check_create(command: Create) -> None:
    """Whatever the table would refuse is refused here, before the day's one try is used."""
    tidy_name(command.name)
    for name, value in command:
        if name not in _THE_PLAYERS_CHOICE and (value or value == []):
            message = f"The daily game is the same for everyone, so it takes no '{name}'."
            raise Refusal(message, "daily_game")


def begin(diary: Diary, request: Request, command: BeginDaily) -> tuple[Diary, Letter]:
    """The table answers the player, whether it opens or refuses."""
    create = Create(
        id=command.id,
        name=command.name,
        crest=command.crest,
        preset=PRESET,
        rules=dict(TEN_TURNS),
        locked=True,  # so nobody can watch the dice
        patient=True,  # so the house never plays a turn
    )
    opening = OpenDaily(id=command.id, command=create, day=command.day, seed=command.seed)
    to_table = request._replace(to=Address.room(command.table), command=opening)
    call_off = Request(request.to, CallOffDaily(table=command.table))
    return diary.with_attempt(command.day, command.table), Letter(to_table, call_off)
