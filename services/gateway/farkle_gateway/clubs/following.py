"""`follow_club` and `unfollow_club`. They change nothing that is stored, so no worker sees them."""

from farkle.protocol.clubs import ClubAnswer, FollowClub, Following
from farkle.protocol.encoding import encode
from farkle.store.clubs import memberships
from farkle.store.clubs.links import link_in
from farkle_gateway import limits
from farkle_gateway.clubs.follower import Follower
from farkle_gateway.clubs.lookup import find_club
from farkle_gateway.routing.retry import retry_until
from farkle_gateway.sockets.v1.player import Player


async def change_following(player: Player, command: Following, deadline: float) -> None:
    link, member = link_in(command.club), None
    if isinstance(command, FollowClub):
        member = await _follow(player, link, deadline)
    elif player.follower and player.follower.link == link:
        player.stop_following()
    player.output.send(encode(ClubAnswer(cause=command.id, club=link, member=member)))


async def _follow(player: Player, link: str, deadline: float) -> str | None:
    hub = player.hub
    hub.limits.spend(limits.LOOKUPS, player.address)
    tag = (await find_club(hub, link, deadline)).tag
    player.stop_following()
    follower = player.follower = Follower(tag, link, player.id, player.output.send)
    await retry_until(deadline, lambda: hub.club_feeds.follow(hub.feeds, follower))
    if follower.member:  # the link may be new to them
        await retry_until(deadline, lambda: memberships.remember(hub.store, player.id, tag, link))
    return follower.member
