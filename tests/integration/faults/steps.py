"""What the fault tests do again and again."""

import contextlib
import signal

import psutil

from tests.support.player import play_until, seat_all, to_move
from tests.support.waiting import wait_until


async def mid_turn(stack, connect, **create):
    """Two players with dice on the table, the one to move first. They use different gateways."""
    gateways = stack.all("gateway")
    players = [await connect(gateways[place].url) for place in (0, -1)]
    await seat_all(players, preset="rush", **create)
    await players[0].do("start")
    state = await play_until(players, lambda state: state["turn"]["dice"])
    return players if to_move(players, state) is players[0] else players[::-1]


async def finish(stack, players):
    """Plays the game out, and returns its record."""
    state = await play_until(players)
    record = stack.get(f"/api/v1/games/{state['game']}").json()
    assert record["scores"] == {seat["id"]: seat["score"] for seat in state["players"]}
    return record


def effects_of(command_id, player):
    return [each for each in player.heard if each.get("cause") == command_id and each.get("events")]


def gateway_of(player, stack):
    port = player.socket.remote_address[1]
    return next(each for each in stack.all("gateway") if each.settings["port"] == port)


def wait_frozen(victim):
    wait_until(lambda: psutil.Process(victim.process.pid).status() == psutil.STATUS_STOPPED)


@contextlib.contextmanager
def frozen(victim):
    victim.process.send_signal(signal.SIGSTOP)
    wait_frozen(victim)
    yield
    victim.process.send_signal(signal.SIGCONT)


@contextlib.contextmanager
def deaf(gateway, server):
    """Whatever is published meanwhile never reaches this gateway."""
    with frozen(gateway):
        assert server.client.client_kill_filter(_type="pubsub")
        yield


def said(service, message):
    return any(line["message"] == message for line in service.lines())
