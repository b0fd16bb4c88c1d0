"""Bringing data of formats 1 and 2 up to date, when this version first starts on it."""
