"""Work that a request can make slow, done in a child process so that no move waits for it."""
