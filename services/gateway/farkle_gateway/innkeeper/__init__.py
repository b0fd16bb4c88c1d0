"""The routes that only the host's own browsers open."""
