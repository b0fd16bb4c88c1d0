"""What is sent to a profile. None has an id, since doing one twice changes nothing."""

from typing import Literal

from farkle.protocol.frames import Frame
from farkle.protocol.internal.grades import Findings
from farkle.protocol.players import MyGame, ProfileChanges


class EditProfile(Frame):
    type: Literal["edit_profile"] = "edit_profile"
    changes: ProfileChanges


class KeepGames(Frame):
    """Games that a browser remembers, or that were another profile's."""

    type: Literal["keep_games"] = "keep_games"
    games: list[MyGame]


class NoteFindings(Frame):
    type: Literal["note_findings"] = "note_findings"
    game: str
    won: bool
    """Format 2 counted a game that was played alone as a win."""
    findings: Findings
    carried: bool = False
    """Only a browser had reported the game. If its table has since, these are dropped."""


class DisownGame(Frame):
    """The record shows that a game which a browser told of was someone else's."""

    type: Literal["disown_game"] = "disown_game"
    game: str


class AnswerDrill(Frame):
    type: Literal["answer_drill"] = "answer_drill"
    game: str
    move: int
    solved: bool


class AnswerPuzzle(Frame):
    type: Literal["answer_puzzle"] = "answer_puzzle"
    number: int
    solved: bool


class RememberClub(Frame):
    """From a club that was founded at the player's table."""

    type: Literal["remember_club"] = "remember_club"
    tag: str
    link: str


class CallToTable(Frame):
    """From a table that is waiting for the player."""

    type: Literal["call_to_table"] = "call_to_table"
    table: str
    wait_ms: int


class DeleteProfile(Frame):
    type: Literal["delete_profile"] = "delete_profile"


GamesCommand = KeepGames | NoteFindings | DisownGame | AnswerDrill
ProfileCommand = (
    CallToTable | RememberClub | EditProfile | AnswerPuzzle | GamesCommand | DeleteProfile
)
