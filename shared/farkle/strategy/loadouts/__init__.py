"""What a loadout is worth, and which is best. docs/playing/loaded-dice.md has the method."""
