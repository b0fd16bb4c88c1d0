"""A table and the people at it: pure, and shared by the lobby and the engine."""
