"""A club's tournaments: the draw, the rounds and the standings. Pure, like the club itself."""
