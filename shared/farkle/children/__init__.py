"""Child processes, which do slow work for a service so that no move waits for it."""
