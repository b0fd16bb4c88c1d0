"""Every key and channel, declared once. What a backup holds and what counts as a leak follow.

A shard's tag keeps all of its keys in one cluster slot.
"""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial
from typing import Literal

Stream = Literal["lobby", "engine"]
GROUP = "workers"


class Lifetime(Enum):
    PERMANENT = auto()
    EXPIRES = auto()
    """Has a Redis expiry, which runs on while the tavern is off. For what nobody would miss."""
    OPEN_TIME = auto()
    """Has a lifetime from `lifetimes.keep_for`, after which the janitor removes it."""
    UNTIL_EMPTY = auto()
    """An index or a queue, whose entries are removed along with what they stand for."""
    UNTIL_DELETED = auto()
    """Lasts until its owners delete it."""


DECLARED: dict[str, "Declaration"] = {}


@dataclass
class Declaration:
    lifetime: Lifetime
    backed_up_as: Literal["string", "hash", "list", "zset"] | None = None
    """Its type in Redis, if a backup holds it."""
    noun: str = ""
    """The key's name after the shard's prefix, up to any colon. By default, the attribute's."""
    lost_in_a_restore: bool = False
    """No backup holds it, yet it belongs to the data that a restore replaces."""

    def __set_name__(self, owner: type, name: str) -> None:
        self.noun = self.noun or name
        DECLARED[self.noun] = self


class Key(Declaration):
    def __get__(self, keys: "Keys", owner: type) -> str:
        return keys.prefix + self.noun


class KeyFamily(Declaration):
    """One key for each of many things, as in `keys.room(code)`."""

    def __get__(self, keys: "Keys", owner: type) -> Callable[[str], str]:
        return partial(str.__add__, f"{keys.prefix}{self.noun}:")


class Keys:
    lobby = Key(Lifetime.PERMANENT)
    engine = Key(Lifetime.PERMANENT)
    set_aside = Key(Lifetime.EXPIRES)
    """The last commands that could not be carried out."""
    lifetimes = Key(Lifetime.UNTIL_EMPTY, backed_up_as="zset")
    """The names of keys, by the open time at which each is to go."""
    last_commit = Key(Lifetime.PERMANENT)
    """In open time, to within a second."""

    room = KeyFamily(Lifetime.OPEN_TIME, backed_up_as="hash")
    """A hash, and the channel of the room's updates."""
    seen = KeyFamily(Lifetime.OPEN_TIME, backed_up_as="list")
    """Digests of the commands that an aggregate has carried out lately."""
    updates = KeyFamily(Lifetime.OPEN_TIME, backed_up_as="list")
    """A quick-play room's last updates."""
    log = KeyFamily(Lifetime.OPEN_TIME, backed_up_as="list")
    """A game's start, moves and end. Once it has ended, its record, which a club may keep."""
    results = KeyFamily(Lifetime.OPEN_TIME, backed_up_as="list")
    """A room's latest results, in case a club is founded at it."""
    chat = KeyFamily(Lifetime.OPEN_TIME, lost_in_a_restore=True)
    """A room's latest chat, which no backup may hold."""
    due = Key(Lifetime.UNTIL_EMPTY, backed_up_as="zset")
    """Every room, by its next deadline or else its expiry."""
    listed = Key(Lifetime.UNTIL_EMPTY, backed_up_as="hash")
    headcounts = Key(Lifetime.UNTIL_EMPTY, backed_up_as="hash", noun="high_roll")
    """By room, the players that the front door counts."""
    records = Key(Lifetime.UNTIL_EMPTY, backed_up_as="zset")
    """Finished games with their rooms' origins, by when their records expire."""

    outbox = Key(Lifetime.UNTIL_EMPTY, backed_up_as="list", noun="letters")
    """The letters that this shard's commits have sent and that are still on their way."""
    receipts = Key(Lifetime.UNTIL_EMPTY, backed_up_as="zset")
    """The letters that this shard's aggregates have had lately, by when."""
    format_2_outbox = Key(Lifetime.UNTIL_EMPTY, backed_up_as="hash", noun="outbox")
    """Games' results, which the upgrade turns into letters."""
    deadlines = Key(Lifetime.UNTIL_EMPTY, backed_up_as="zset")
    """Aggregates other than rooms, by when a lobby is to send them a tick."""

    token = KeyFamily(Lifetime.OPEN_TIME, backed_up_as="string")
    player = KeyFamily(Lifetime.OPEN_TIME, backed_up_as="hash")
    """A profile, with a field for each game that it has counted."""
    grading = Key(Lifetime.UNTIL_EMPTY, backed_up_as="zset")
    """The games that profiles are waiting to have graded."""
    push = KeyFamily(Lifetime.OPEN_TIME, backed_up_as="hash")
    """By token's digest, the push subscriptions of a player's devices."""
    calls = Key(Lifetime.UNTIL_EMPTY)
    """The calls to a turn that are still to be pushed."""
    devices = KeyFamily(Lifetime.OPEN_TIME, backed_up_as="hash")
    """By token's digest, when each of a player's devices was added and used, and what it is."""
    tables_of = KeyFamily(Lifetime.OPEN_TIME, backed_up_as="zset")
    """The rooms that a player has come to, by when. Some may have closed since."""
    signed_out = KeyFamily(Lifetime.OPEN_TIME, backed_up_as="string")
    """Marks a token that no longer works, so that its device can be told why."""
    key_of = KeyFamily(Lifetime.UNTIL_DELETED, backed_up_as="string")
    """The digest of a player's present key."""
    player_key = KeyFamily(Lifetime.UNTIL_DELETED, backed_up_as="string")
    """By digest, whose key it is."""
    device_code = KeyFamily(Lifetime.EXPIRES)
    code_taken = KeyFamily(Lifetime.EXPIRES)
    unused_token = KeyFamily(Lifetime.EXPIRES)
    tokens_given = KeyFamily(Lifetime.EXPIRES)
    """The latest tokens given to one origin, oldest first."""
    rooms_opened = KeyFamily(Lifetime.EXPIRES)
    """The rooms that one origin has opened. Some may have closed since."""
    stored_by = KeyFamily(Lifetime.OPEN_TIME)
    """How many bytes one origin has stored for good."""
    snapshots = Key(Lifetime.EXPIRES)
    """The snapshots that are open, one for each backup that is being made."""
    snapshot = KeyFamily(Lifetime.EXPIRES)
    """The keys that have changed since a snapshot opened, and a copy of each from before."""
    restoring = KeyFamily(Lifetime.EXPIRES)
    """A backup's keys, before they take the place of the present ones."""
    rooms_of = KeyFamily(Lifetime.EXPIRES)
    """The rooms in which a gateway has sockets."""

    clubs = Key(Lifetime.UNTIL_EMPTY, backed_up_as="hash")
    """By tag, the origin that founded each club."""
    club = KeyFamily(Lifetime.UNTIL_DELETED, backed_up_as="hash")
    """A club, with its games and all that has been said of them."""
    club_link = KeyFamily(Lifetime.UNTIL_DELETED, backed_up_as="string")
    """The tag of the club that a link opens."""
    replaced_link = KeyFamily(Lifetime.OPEN_TIME, backed_up_as="string")
    """Marks a club's former link, so that restoring an older backup doesn't bring it back."""
    club_games = KeyFamily(Lifetime.UNTIL_DELETED, backed_up_as="zset")
    """A club's games, by their places: see `farkle.clubs.places`."""
    club_standings = KeyFamily(Lifetime.UNTIL_DELETED, backed_up_as="hash")
    format_2_club_tables = KeyFamily(Lifetime.OPEN_TIME, backed_up_as="zset", noun="club_tables")
    """Its open tables, which the upgrade moves into the club."""
    tv_code = KeyFamily(Lifetime.EXPIRES)
    club_chores = Key(Lifetime.UNTIL_EMPTY, backed_up_as="zset")
    clubs_of = KeyFamily(Lifetime.OPEN_TIME, backed_up_as="hash")
    """By tag, the link by which a player knows each of their clubs."""

    # Used in shard 0 only.
    meta = Key(Lifetime.PERMANENT, backed_up_as="hash")
    calendar = Key(Lifetime.PERMANENT, backed_up_as="list")
    """Each period that the tavern has been open for: see `farkle.wrong_dates`."""
    leases = Key(Lifetime.PERMANENT)
    tunnel = Key(Lifetime.EXPIRES)
    sign_outs = Key(Lifetime.EXPIRES)
    """The last day's signed-out tokens, by when."""
    notices = Key(Lifetime.PERMANENT)
    """The latest notices for devices."""
    innkeepers = Key(Lifetime.UNTIL_DELETED)
    """The digests of the innkeeper's devices."""
    innkeeper_code = KeyFamily(Lifetime.EXPIRES)
    knocks = Key(Lifetime.EXPIRES)
    quick = Key(Lifetime.UNTIL_EMPTY, backed_up_as="zset")
    """Quick-play rooms with a free place, oldest first."""
    questions = Key(Lifetime.PERMANENT)
    worth_questions = Key(Lifetime.PERMANENT)
    """Apart from the rest, since a player who picks dice asks many, and hints must not wait."""
    jobs = KeyFamily(Lifetime.EXPIRES)
    """For each of the solver's lanes, the jobs that are waiting or claimed."""
    job_questions = KeyFamily(Lifetime.EXPIRES)
    job_results = KeyFamily(Lifetime.EXPIRES)
    job_ages = KeyFamily(Lifetime.EXPIRES)
    """A lane's results, by when they were stored."""
    job_costs = KeyFamily(Lifetime.EXPIRES)
    """How much one address has lately asked of a lane."""

    def __init__(self, shard: int) -> None:
        self.prefix = f"farkle:{{{shard}}}:"
        # Several names are needed for every move, so each is put together only once.
        for name, declared in vars(Keys).items():
            if isinstance(declared, Declaration):
                setattr(self, name, getattr(self, name))

    def stream(self, name: Stream) -> str:
        return self.lobby if name == "lobby" else self.engine

    def replies(self, ticket: str) -> str:
        """The channel of the gateway that issued a ticket."""
        return f"{self.prefix}replies:{ticket.partition('.')[0]}"


def noun_of(key: str) -> str:
    """What kind of key this is: "room" for "farkle:{0}:room:KXQ7MD"."""
    return key.partition("}:")[2].partition(":")[0]


def id_in(key: str) -> str:
    """Which one of its kind it is: "KXQ7MD" for "farkle:{0}:room:KXQ7MD"."""
    return key.rpartition(":")[2]


def declaration_of(key: str) -> Declaration | None:
    """None for a key that this version doesn't know."""
    return DECLARED.get(noun_of(key))
