"""What the host may do from a browser: which browsers those are, and who knocks."""
