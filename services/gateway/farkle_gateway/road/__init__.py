"""Games for coins: a stake against a regular, or a wager between friends."""
