"""A game in which someone decides often, and badly."""

from tests.support.player import in_step, play_until, to_move

_BAD_DECISIONS = 6


async def play_timidly(timid, rival):
    """`timid` banks the least that she can several times, before both play on as usual.

    Gives the id of the finished game. The rival never banks, so that it can't end too soon.
    """
    players, made = [timid, rival], 0
    while made < _BAD_DECISIONS:
        state = await in_step(players)
        if options := state["turn"]["options"]:
            mover, least = to_move(players, state), min(options, key=lambda each: each["points"])
            made += mover is timid
            move = "bank" if mover is timid else "roll"
            await mover.do(move, keep=least["keep"], step=state["step"])
        else:
            await to_move(players, state).move()
    return (await play_until(players))["game"]
