"""How a table drives each game. docs/programming/adding-a-game.md walks through a new one."""
