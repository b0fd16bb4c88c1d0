"""Farkle Tavern's library. Start with `farkle.rules`, `farkle.strategy` or `farkle.client`."""

__version__ = "0.1.0"
