"""The scorer's pad: the digits typed so far for a turn or a throw of real dice."""

from dataclasses import dataclass

from farkle_cli.play.dice import Face, dice_count

_MOST_DIGITS = 7


@dataclass
class Pad:
    order: str = ""
    """What the digits will follow. With none, they may be a turn's points or its first throw."""
    dice: int = 0
    """How many faces are wanted, where only faces will do."""
    digits: str = ""

    def press(self, digit: str) -> None:
        if (not self.dice or digit in "123456") and len(self.digits) < (self.dice or _MOST_DIGITS):
            self.digits += digit

    @property
    def is_whole(self) -> bool:
        return len(self.digits) >= (self.dice or 1)

    @property
    def line(self) -> str:
        """As an order. Up to four digits are taken for points, as no first throw is so few dice."""
        return f"{self.order or ('score' if len(self.digits) < 5 else '')} {self.digits}".strip()

    @property
    def faces(self) -> list[Face]:
        return [Face(int(digit) or None) for digit in self.digits.ljust(self.dice, "0")]

    def prompt(self, name: str) -> str:
        if self.dice:
            return f"Type the {'face' if self.dice == 1 else 'faces'} of {dice_count(self.dice)}"
        return f"{name}: {'farkle' if self.digits == '0' else self.digits + '_'}"
