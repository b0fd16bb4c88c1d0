"""`farkle play`: the terminal client, full screen or line by line."""
