"""Takes a socket's club commands to the lobby, and answers them."""

from functools import partial

from farkle.clubs.club import Club
from farkle.protocol import clubs as c
from farkle.protocol import tournaments as t
from farkle.protocol.encoding import encode
from farkle.protocol.internal import Request, WorkerCommand
from farkle.protocol.internal.address import Address
from farkle.protocol.internal.clubs import MayCostAKeeper
from farkle.store.clubs import memberships
from farkle.store.clubs.links import (
    keeper_code_digest,
    link_for,
    link_in,
    tag_behind,
)
from farkle.store.clubs.stored import StoredClub
from farkle.store.tournaments.stored import opened_by
from farkle.store.worker.deliveries import until_delivered
from farkle_gateway import limits
from farkle_gateway.clubs.following import change_following
from farkle_gateway.clubs.founding import found_club
from farkle_gateway.clubs.last_keeper import with_locked_out_keepers
from farkle_gateway.clubs.lookup import find_club
from farkle_gateway.routing.retry import retry_until
from farkle_gateway.sockets.v1.player import Player
from farkle_gateway.storage_quota import charge, save_token

# These count against the address's share of storage.
_TakesSpace = (
    c.FoundClub
    | c.AddMembers
    | c.EnterResult
    | c.CorrectGame
    | t.OpenTournament
    | t.StartRound
    | t.EnterTableResult
)
_ForClub = c.JoinClub | c.MemberCommand | c.KeeperCommand
# These are answered only once the letters that they send have arrived.
_SendsLetters = (
    c.CloseTable
    | c.DetachTable
    | c.RemoveMember
    | c.DeleteClub
    | c.CorrectGame
    | c.VoidGame
    | t.StartRound
    | t.RingBell
    | t.EnterTableResult
)


async def run_club_command(player: Player, command: c.ClubCommand, deadline: float) -> None:
    if isinstance(command, c.Following):
        await change_following(player, command, deadline)
        return
    hub, store = player.hub, player.hub.store
    hub.limits.spend(limits.CLUB_COMMANDS, player.address)
    if isinstance(command, c.FoundClub | c.JoinClub):
        await save_token(hub, player.address, player.identity, deadline)
    if isinstance(command, _TakesSpace):
        await charge(hub, player.address, command.model_dump_json().encode(), deadline)
    if isinstance(command, c.FoundClub):
        stored = await found_club(player, command, deadline)
        link = link_for(store, stored.shard, player.id, command.id)
    else:
        stored, link = await _send(player, command, deadline)
    club = await retry_until(deadline, stored.read)
    member = _member_in(club, player.id, command)
    if club and member and link == club.link:
        await retry_until(
            deadline, lambda: memberships.remember(store, player.id, stored.tag, link)
        )
    tournament = await retry_until(deadline, lambda: _tournament_of(stored, player.id, command))
    answer = c.ClubAnswer(cause=command.id, club=link, member=member, tournament=tournament)
    player.output.send(encode(answer))


async def _send(player: Player, command: _ForClub, deadline: float) -> tuple[StoredClub, str]:
    """Gives the club, and the link that the sender may know."""
    hub, store, link = player.hub, player.hub.store, link_in(command.club)
    answer = link
    if isinstance(command, c.ReplaceLink):
        answer = link_for(store, store.shard_of(link), player.id, command.id)
        if await retry_until(deadline, lambda: tag_behind(store, answer)):
            link = answer  # a repeat, whose own link no longer works
    stored = await find_club(hub, link, deadline)
    without_secrets = {"club": stored.tag}
    if isinstance(command, c.JoinClub) and command.keeper_code:
        without_secrets["keeper_code"] = keeper_code_digest(command.keeper_code)
    sent: WorkerCommand = command.model_copy(update=without_secrets)
    if isinstance(sent, MayCostAKeeper):
        sent = await retry_until(deadline, partial(with_locked_out_keepers, store, stored, sent))
    club_address = Address.club(stored.tag)
    await hub.pending.send(Request(club_address, sent, player.id), deadline)
    if isinstance(command, _SendsLetters):
        await retry_until(deadline, lambda: until_delivered(store, club_address))
    return stored, answer


async def _tournament_of(stored: StoredClub, player: str, command: c.ClubCommand) -> str | None:
    if isinstance(command, t.OpenTournament):
        return await opened_by(stored, player, command.id)
    return command.tournament if isinstance(command, t.ForTournament) else None


def _member_in(club: Club | None, player: str, command: c.ClubCommand) -> str | None:
    """A resent `join_club` is answered as it was, even if the sender has picked anew since."""
    if club is None:
        return None
    if isinstance(command, c.JoinClub):
        named = club.named(command.member_name or "")
        return command.member or (named.id if named else club.devices.get(player))
    return club.devices.get(player)
