"""Restoring within the test's own process."""

from farkle.store.backup.checking import checked
from farkle.store.backup.loading import put_in_place


async def load(store, items):
    """Takes what `dump` gave. True if what has been revoked since stays revoked."""
    return await put_in_place(store, checked(items), present=store)
