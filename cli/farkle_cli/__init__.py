"""The `farkle` command. `commands.py` lists its subcommands."""
