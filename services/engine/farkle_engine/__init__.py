"""The engine service: throws, keeps, clocks, bots and the solver. It holds no state."""
