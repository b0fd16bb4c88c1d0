"""The shapes of everything on the wire, described in docs/programming/protocol.md.

A field that is None is left out of the JSON, which keeps an update small.
`internal` is what services say to each other. It and `encoding` are not public.
"""
