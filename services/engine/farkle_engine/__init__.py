"""The engine service: moves, deadlines, bots and the solver. It holds no state."""
