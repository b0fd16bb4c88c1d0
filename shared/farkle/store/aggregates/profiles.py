"""What a change to a profile writes."""

from collections.abc import Mapping
from dataclasses import replace

from farkle.clock import date_of
from farkle.daily.table import begin
from farkle.players.history import Career
from farkle.players.profile import DELETED, NAMELESS, Profile, edited
from farkle.protocol.internal import CountResult, Request, WorkerCommand
from farkle.protocol.internal.daily import BeginDaily, CallOffDaily
from farkle.protocol.internal.letters import Letter
from farkle.protocol.internal.profiles import (
    AnswerPuzzle,
    CallToTable,
    DeleteProfile,
    EditProfile,
    GamesCommand,
    RememberClub,
)
from farkle.protocol.internal.stakes import AskAfterStake, CallOffStake, PlaceStake
from farkle.protocol.internal.wagers import ForAPurse
from farkle.road import pledging, staking
from farkle.road.purse import Road, settle
from farkle.store.aggregates.profile_games import amend_games, count_game
from farkle.store.clubs.memberships import membership_writes
from farkle.store.data.lifetimes import keep_for
from farkle.store.data.writes import delete_fields
from farkle.store.players.lifetimes import lifetimes
from farkle.store.players.push import queue_calls
from farkle.store.players.stored import FIELDS, game_fields, profile_fields, read_profile
from farkle.store.redis.connection import Command
from farkle.store.shard import Shard
from farkle.store.space import require_space
from farkle.store.worker.aggregate import Aggregate, Effects, Stored, Write


class Profiles(Aggregate[Career]):
    fields = FIELDS

    def __init__(self, shard: Shard) -> None:
        self._shard = shard
        self._keys = shard.keys
        self._lifetimes = lifetimes(shard.settings)

    def key(self, name: str) -> str:
        return self._keys.player(name)

    def read(self, fields: Mapping[bytes, bytes]) -> Career:
        return read_profile(fields)

    def look_up(self, request: Request) -> list[Command]:
        is_call = isinstance(request.command, CallToTable)
        return [("HKEYS", self._keys.push(request.to.id))] if is_call else []

    def decide(self, before: Stored[Career], request: Request, now: int) -> Write[Career] | Effects:
        old, name = before.value or Career(NAMELESS), request.to.id
        if old.profile.deleted:
            return []
        if isinstance(command := request.command, RememberClub):
            return membership_writes(self._shard, name, command.tag, command.link)
        if isinstance(command, CallToTable):
            (devices,) = before.looked_up
            return queue_calls(self._keys, name, devices, command.table, now + command.wait_ms)
        if before.value is None and not isinstance(request.command, DeleteProfile):
            require_space(self._shard)
        if isinstance(request.command, PlaceStake | AskAfterStake | CallOffStake):
            return self._move_coins(old, request, *staking.decide(old.profile.road, request, now))
        if isinstance(request.command, ForAPurse):
            return self._move_coins(old, request, *pledging.decide(old.profile.road, request, now))
        if isinstance(request.command, BeginDaily):
            diary, letter = begin(old.profile.daily, request, request.command)
            return self._write_with_letters(
                old, replace(old.profile, daily=diary), request, [letter]
            )
        write = self._decide(name, old, request.command, now)
        return self._write(name, old, write) if write else []

    def _decide(
        self, name: str, old: Career, command: WorkerCommand, now: int
    ) -> Write[Career] | None:
        match command:
            case CountResult(result=result):
                paid = _with_road(old, settle(old.profile.road, result.stake))
                if not result.seats:
                    return _becomes(paid)
                return count_game(self._keys, name, paid, result)
            case EditProfile(changes=changes):
                return _becomes(old._replace(profile=edited(old.profile, changes)))
            case AnswerPuzzle(number=number, solved=solved):
                ladder = old.profile.puzzles.with_answer(number, solved)
                return _becomes(old._replace(profile=replace(old.profile, puzzles=ladder)))
            case CallOffDaily(table=table):
                diary = old.profile.daily.without(table)
                return _becomes(old._replace(profile=replace(old.profile, daily=diary)))
            case DeleteProfile():
                return _becomes(Career(DELETED))
            case _ if isinstance(command, GamesCommand):
                return amend_games(self._keys, name, old, command, date_of(now))
        raise ValueError(f"a profile has no command {command.type}")

    def _move_coins(
        self, old: Career, request: Request, road: Road, letters: list[Letter]
    ) -> Write[Career] | Effects:
        if road is old.profile.road:
            return letters
        return self._write_with_letters(old, replace(old.profile, road=road), request, letters)

    def _write_with_letters(
        self, old: Career, profile: Profile, request: Request, letters: list[Letter]
    ) -> Write[Career]:
        """For a command with an id. The profile must remember that, to recognise a repeat."""
        write = _becomes(old._replace(profile=profile))
        write.letters += letters
        seen = self._keys.seen(str(request.to))
        write.also.append(keep_for(self._keys, seen, self._lifetimes.seated))
        return self._write(request.to.id, old, write)

    def _write(self, name: str, old: Career, write: Write[Career]) -> Write[Career]:
        """Adds what every change writes. A game that has left the list takes its fields along."""
        key, new = self.key(name), write.value
        write.fields |= profile_fields(new)
        ttl = self._lifetimes.seated if new.profile.deleted else self._lifetimes.profile
        write.also.append(keep_for(self._keys, key, ttl))
        if dropped := {each.game for each in old.history} - {each.game for each in new.history}:
            write.also.append(delete_fields(key, (f for g in dropped for f in game_fields(g))))
        return write


def _becomes(career: Career) -> Write[Career]:
    return Write(value=career, fields={})


def _with_road(stored: Career, road: Road) -> Career:
    return stored._replace(profile=replace(stored.profile, road=road))
