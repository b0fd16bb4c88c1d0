"""Charms: what each does, and the catalogue. docs/charms.md has the rules."""
