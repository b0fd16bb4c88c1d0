"""A club's files: spreadsheets in and out, and the whole club as one.

The libraries for them are imported where they are used, since only a child process needs them.
"""
