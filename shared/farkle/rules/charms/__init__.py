"""Charms: what each does, and the catalogue. docs/playing/charms.md has the rules."""
