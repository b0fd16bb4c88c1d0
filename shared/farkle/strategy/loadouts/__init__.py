"""What a loadout is worth, and which is best. docs/programming/library.md gives the limits."""
