"""The daily game: its days, its table, and what a profile keeps of it. Pure."""
