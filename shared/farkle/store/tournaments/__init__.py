"""A club's tournaments, each of which is one field of the club's hash."""
