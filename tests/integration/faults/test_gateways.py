"""Two gateways at one table, and one that dies, goes deaf, or finds that the state went back."""

import pytest

from farkle.protocol.internal import Attach, Detach, Request, Sweep
from farkle.protocol.internal.address import Address
from farkle.store.data.entries import add_entry
from farkle.store.data.keys import Keys
from tests.integration.faults.steps import deaf, finish, frozen, gateway_of, mid_turn
from tests.support.player import in_step, insist, next_move

KEYS = Keys(0)


async def test_a_killed_gateways_player_is_shown_away_and_returns_by_another(start, connect):
    stack = start(gateways=2, timeout_scale=0.5)
    mover, other = await mid_turn(stack, connect)
    gateway_of(mover, stack).kill()
    stack.processes.sort(key=lambda service: service.process.poll() is not None)
    state = await other.until(lambda state: not other.seat(mover.id)["connected"])
    assert state["countdown"]["seat"] == mover.id
    assert other.seat()["connected"]

    back = await connect(stack.url, token=mover.token)
    assert back.state["turn"] == mover.state["turn"]
    await other.until(lambda state: other.seat(mover.id)["connected"])
    await finish(stack, [back, other])


async def test_a_move_published_while_the_link_was_down_still_arrives(server, start, connect):
    stack = start(gateways=2)
    mover, other = players = await mid_turn(stack, connect)
    with deaf(gateway_of(other, stack), server):
        moved = await insist(mover, id="unheard", **next_move(mover.state))
    await other.caught_up_with(mover)
    assert (other.update["events"], other.state) == ([], moved["state"])
    await finish(stack, players)


@pytest.mark.parametrize("found", ["lower", "the same but different", "by a later update"])
async def test_players_start_over_from_a_seq_that_is_found(server, start, connect, found):
    """As after a failover to a replica that was behind."""
    stack = start(gateways=2)
    mover, other = await mid_turn(stack, connect)
    room, before = KEYS.room(mover.room), mover.state
    older = server.client.hgetall(room)
    await mover.move()
    await in_step([mover, other])

    # Both gateways must have noticed, or the one that hasn't would close the new socket too.
    async def close_codes():
        return [await player.wait_closed() for player in (mover, other)]

    if found == "by a later update":
        server.client.hset(room, mapping=older)
        await mover.send(id="after", type="chat", text="Hello again")
        assert await close_codes() == [1012, 1012]
    else:
        # The lobby would record the first hang-up, and so raise the seq that is to be found.
        with frozen(stack.all("lobby")[0]):
            with frozen(gateway_of(mover, stack)), deaf(gateway_of(other, stack), server):
                same = {"seq": other.update["seq"]} if found != "lower" else {}
                server.client.hset(room, mapping=older | same)
            assert await close_codes() == [1012, 1012]
    back = await connect(stack.url, token=other.token)
    assert (back.state["step"], back.state["turn"]) == (before["step"], before["turn"])


async def test_a_table_that_went_back_and_overtook_its_gateway_is_shown(server, start, connect):
    stack = start(gateways=2)
    mover, other = players = await mid_turn(stack, connect)
    room, before = KEYS.room(mover.room), mover.state
    older = server.client.hgetall(room)
    await mover.move()
    await in_step(players)

    overtaken = other.update["seq"] + 1
    with frozen(gateway_of(mover, stack)), deaf(gateway_of(other, stack), server):
        server.client.hset(room, mapping=older | {"seq": overtaken})
    for player in players:
        await player.until(lambda state: state["step"] == before["step"])
        assert (player.update["seq"], player.state) == (overtaken, before)


@pytest.mark.parametrize("ending", [Detach(), Sweep(boot="dead")], ids=lambda order: order.type)
async def test_a_late_copy_of_an_arrival_leaves_nobody_connected(server, start, connect, ending):
    stack = start()
    mover, other = await mid_turn(stack, connect)
    await mover.close()
    await other.until(lambda state: not other.seat(mover.id)["connected"])
    for order in (Attach(), ending, Attach()):
        request = Request(Address.room(other.room), order, mover.id, "dead.1")
        server.client.execute_command(*add_entry(KEYS.lobby, request))
    await other.do("chat", text="Anyone there?")
    assert not other.seat(mover.id)["connected"]


async def test_silence_ends_a_socket(start, connect):
    silent = await connect(start(timeouts={"hello": 0.2}).url, hello=False)
    assert await silent.wait_closed() == 1008
    assert "hello" in silent.heard[0]["message"]
