"""Charms: what each does, the catalogue, and their use in a turn. docs/charms.md has the rules."""
