"""The daily game and the puzzles: something new for whoever comes alone."""
