"""The daily game and the puzzles."""
