"""The gateway service: it carries messages and holds limits, and decides nothing about a game.

`http/` and `sockets/` are the ways in, to which each feature's folder adds its own routes and
commands. `routing/` lies between them and Redis, and `hub.py` holds what they share.
"""
