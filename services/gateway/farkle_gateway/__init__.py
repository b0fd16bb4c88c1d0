"""The gateway service: sockets, HTTP and limits. It decides nothing about a game."""
