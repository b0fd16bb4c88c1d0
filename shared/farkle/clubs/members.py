"""A club's names, and the players who have picked them."""

from dataclasses import replace

from farkle.clubs.club import MOST_MEMBERS, MOST_NAMES, Club, KeeperCode, Member
from farkle.protocol.clubs import JoinClub
from farkle.rules.refusals import Refusal
from farkle.text import spelling_of, tidy_name

KEEPER_CODE_MS = 24 * 3600 * 1000
_PLAYERS_KEPT = 20  # for one name; each browser that forgets its token comes back as another


def add(club: Club, typed: str, player: str | None = None) -> Club:
    name = _free_name(club, typed)
    member = Member(id=f"m{len(club.members) + 1}", name=name)
    club = club.with_member(member)
    _require_below_limit(club)
    return _pick(club, member, player) if player else club


def add_all(club: Club, typed: list[str]) -> Club:
    for name in typed:
        club = club if club.named(name) else add(club, name)
    return club


def require_allowed(club: Club) -> None:
    """For members who were added together. Checking each against the rest would be slow."""
    _require_below_limit(club)
    if len({spelling_of(each.name) for each in club.present} - {""}) < len(club.present):
        raise Refusal("Each member needs a name of their own.", "name_taken")


def join(club: Club, player: str, command: JoinClub, now: int) -> Club:
    if command.keeper_code:
        return _use_keeper_code(club, player, command.keeper_code, now)
    name = command.member_name or ""
    member = club.member(command.member) if command.member else club.named(name)
    return _pick(club, member, player) if member else add(club, name, player)


def leave(club: Club, player: str) -> Club:
    if (member := club.picked_by(player)) and member.keeper:
        _require_another_keeper(club, member)
    return forget(club, player)


def forget(club: Club, player: str) -> Club:
    """Frees the player's name. The last keeper's stays locked until the operator restores it."""
    member = club.picked_by(player)
    if member is None:
        return club
    keeper = member.keeper and not _has_another_keeper(club, member)
    others = tuple(each for each in member.players if each != player)
    return club.with_member(replace(member, players=others, keeper=keeper, locked=keeper))


def lock(club: Club, player: str, locked: bool) -> Club:
    member = club.require_member(player)
    if member.keeper and not locked:
        raise Refusal("A keeper's name is always locked.", "needs_keeper")
    players = (player,) if locked else member.players
    return club.with_member(replace(member, locked=locked, players=players))


def unlock(club: Club, member: Member) -> Club:
    _require_no_keeper(member)
    return club.with_member(replace(member, locked=False, players=()))


def rename(club: Club, member: Member, typed: str) -> Club:
    return club.with_member(replace(member, name=_free_name(club, typed, member)))


def remove(club: Club, member: Member, now: int) -> Club:
    _require_no_keeper(member)
    gone = replace(
        member, removed=club.present_place(now), put_out=member.players, players=(), locked=False
    )
    return club.with_member(gone).revised()


def merge(club: Club, member: Member, into: Member) -> Club:
    """`into` gets the games, and the devices too unless its name is locked."""
    if member.id == into.id:
        raise Refusal("Name two different members.", "no_such_member")
    _require_no_keeper(member)
    if not into.locked:
        players = member.players if member.locked else (*into.players, *member.players)
        into = replace(into, players=players[-_PLAYERS_KEPT:], locked=member.locked)
    gone = replace(member, merged_into=into.id, players=(), locked=False)
    return club.with_member(into).with_member(gone).revised()


def set_keeper(club: Club, member: Member, keeper: bool) -> Club:
    if keeper == member.keeper:
        return club
    if not keeper:
        _require_another_keeper(club, member)
    elif len(member.players) != 1:
        message = f"{member.name} must first pick and lock that name on their own device."
        raise Refusal(message, "needs_device")
    return club.with_member(replace(member, keeper=keeper, locked=True))


def require_keeper_in_reach(before: Club, after: Club, locked_out: list[str]) -> None:
    def in_reach(club: Club) -> list[Member]:
        return [one for one in club.present if one.keeper and one.id not in locked_out]

    if (last := in_reach(before)) and not in_reach(after):
        message = f"{last[0].name} is the only keeper who can still sign in. Appoint another first."
        raise Refusal(message, "needs_keeper")


def offer_keeper_code(club: Club, member: Member, digest: str, now: int) -> Club:
    code = KeeperCode(digest=digest, member=member.id, until=now + KEEPER_CODE_MS)
    return replace(club, keeper_code=code)


def _use_keeper_code(club: Club, player: str, digest: str, now: int) -> Club:
    code = club.keeper_code
    # One that ends much later was made while the clock was ahead.
    if code is None or code.digest != digest or not 0 <= code.until - now < 2 * KEEPER_CODE_MS:
        raise Refusal("That keeper's link is used up or too old.", "bad_keeper_code")
    keeper = replace(club.member(code.member), players=(), keeper=True, locked=True)
    # The player may hold another keeper's name, which `forget` frees only if a second keeper
    # has a device. So this keeper is given a placeholder for one first.
    club = forget(club.with_member(replace(keeper, players=("-",))), player)
    return replace(club.with_member(replace(keeper, players=(player,))), keeper_code=None)


def _pick(club: Club, member: Member, player: str) -> Club:
    if player in member.players:
        return club
    if member.locked:
        raise Refusal(f"The name {member.name} is locked to its owner's devices.", "name_locked")
    players = (*member.players, player)[-_PLAYERS_KEPT:]
    return leave(club, player).with_member(replace(member, players=players))


def _require_below_limit(club: Club) -> None:
    if len(club.present) > MOST_MEMBERS or len(club.members) > MOST_NAMES:
        message = f"A club has at most {MOST_MEMBERS} members, and {MOST_NAMES} over the years."
        raise Refusal(message, "club_full")


def _free_name(club: Club, typed: str, owner: Member | None = None) -> str:
    name = tidy_name(typed)
    if club.named(name) not in (None, owner):
        raise Refusal(f"Someone in the club is already called {name}.", "name_taken")
    return name


def _has_another_keeper(club: Club, keeper: Member) -> bool:
    return any(one.keeper and one.players and one.id != keeper.id for one in club.present)


def _require_another_keeper(club: Club, keeper: Member) -> None:
    if not _has_another_keeper(club, keeper):
        message = f"{keeper.name} is the club's only keeper. Appoint another first."
        raise Refusal(message, "needs_keeper")


def _require_no_keeper(member: Member) -> None:
    if member.keeper:
        raise Refusal(f"{member.name} is a keeper, and must step down first.", "needs_keeper")
