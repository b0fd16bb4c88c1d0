"""A day's seed, a player's game of that day, and how their clubs did."""

import asyncio
from datetime import date

from farkle.daily.diary import Attempt, Diary
from farkle.protocol.club_views import MyClub
from farkle.protocol.daily import ClubDay, DailyScore
from farkle.protocol.internal.address import Address
from farkle.store.clubs.stored import StoredClub
from farkle.store.players.stored import load_profile, read_profile
from farkle.store.rooms.public import table_state
from farkle.store.store import Store
from farkle.store.worker.deliveries import until_delivered


def seed_of(store: Store, day: date) -> str:
    return store.keyed_hash(f"daily {day}").hex()


async def read_diary(store: Store, player: str, day: date) -> tuple[Diary, str | None]:
    """With the table at which that day's game is still being played."""
    diary = await _stored_diary(store, player)
    attempt = diary.on(day)
    if attempt is None or attempt.game:
        return diary, None
    if not await _is_in_play(store, attempt):  # its opening, or its result, may be on its way
        await until_delivered(store, Address.player(player), Address.room(attempt.table))
        diary = await _stored_diary(store, player)
    return diary, attempt.table if await _is_in_play(store, attempt) else None


async def club_day(store: Store, mine: MyClub, day: date) -> ClubDay:
    club = await StoredClub(store, mine.tag).read()
    members = club.devices if club else {}
    found = await asyncio.gather(*(_attempt_of(store, player, day) for player in members))
    # A member with two unlinked devices gets two tries. The lower score counts, since they may
    # have known the dice for the other.
    in_time = [
        (one.score or 0, who) for one, who in zip(found, members.values(), strict=True) if one
    ]
    lowest = {member: score for score, member in sorted(in_time, reverse=True)}
    scores = [
        DailyScore(name=one.name, score=lowest[one.id], you=one.id == mine.member or None)
        for one in (club.present if club else ())
        if one.id in lowest
    ]
    return ClubDay(name=mine.name, scores=sorted(scores, key=lambda each: -each.score))


async def _attempt_of(store: Store, player: str, day: date) -> Attempt | None:
    """Only one that was finished in time. It reads none of the profile's games."""
    shard = store.shard_of_player(player)
    stored = await shard.link.call("HGET", shard.keys.player(player), "profile")
    attempt = read_profile({b"profile": stored}).profile.daily.on(day) if stored else None
    return attempt if attempt and attempt.streak else None


async def _stored_diary(store: Store, player: str) -> Diary:
    career = await load_profile(store, player)
    return career.profile.daily if career else Diary()


async def _is_in_play(store: Store, attempt: Attempt) -> bool:
    state = await table_state(store, attempt.table)
    return bool(state and state.daily == attempt.day and state.waiting_for)
