"""Dice drawn in block characters. Their look is never told by colour alone."""

from dataclasses import dataclass

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.message import Message
from textual.widgets import Static

from farkle.rules.dice import JOKER
from farkle_cli.play.dice import Face

MOST_DICE = 6
_PIPS = {
    None: ("   ", "   ", "   "),
    JOKER: ("\\|/", "-J-", "/|\\"),
    1: ("   ", " ● ", "   "),
    2: ("●  ", "   ", "  ●"),
    3: ("●  ", " ● ", "  ●"),
    4: ("● ●", "   ", "● ●"),
    5: ("● ●", " ● ", "● ●"),
    6: ("● ●", "● ●", "● ●"),
}
_BONE_AND_INK = {
    "plain": ("#efe3c4", "#2a1a0e"),
    "lifted": ("#ffc94d", "#2a1a0e"),
    "garbage": ("#857a69", "#3a3027"),
    "farkled": ("#c9705f", "#3a120c"),
}


def draw(face: Face) -> Text:
    """Nine columns by seven rows, and one more for its kind. A lifted die stands one row higher."""
    bone, ink = _BONE_AND_INK[face.look]
    rows = [Text("▗▄▄▄▄▄▄▄▖", bone)]
    for pips in _PIPS[face.pips]:
        middle = (f" {' '.join(pips)} ", f"{ink} on {bone}")
        rows.append(Text.assemble(("▐", bone), middle, ("▌", bone)))
    rows.append(Text("▝▀▀▀▀▀▀▀▘", bone))
    rows.insert(len(rows) if face.look == "lifted" else 0, Text())
    for words in (face.kind, face.caption) if face.kind else (face.caption,):
        rows.append(caption := Text(words, bone))
        caption.truncate(8, overflow="ellipsis")
        caption.align("center", 9)
    return Text("\n", no_wrap=True).join(rows)


class Die(Static):
    ALLOW_SELECT = False

    @dataclass
    class Tapped(Message):
        place: int

    def __init__(self, place: int) -> None:
        super().__init__()
        self.place = place
        self.face: Face | None = None

    def show(self, face: Face | None) -> None:
        self.display = face is not None
        if face and face != self.face:
            self.update(draw(face), layout=False)
        self.face = face

    def on_click(self) -> None:
        self.post_message(self.Tapped(self.place))


class DiceRow(Horizontal):
    def compose(self) -> ComposeResult:
        return (Die(place) for place in range(MOST_DICE))

    def show(self, faces: list[Face]) -> None:
        for die in self.query(Die):
            die.show(faces[die.place] if die.place < len(faces) else None)
