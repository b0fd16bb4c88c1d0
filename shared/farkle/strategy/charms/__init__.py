"""Playing with a charm: what a use is worth keeping, and when to spend it."""
