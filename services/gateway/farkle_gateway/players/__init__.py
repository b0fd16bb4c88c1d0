"""A player's own routes: their profile, their devices, and their ways of coming back."""
