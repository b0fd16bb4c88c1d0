"""What a change to a club writes: the club, its list of games, its link, and chores for later."""

from collections.abc import Mapping

from farkle.clock import date_of
from farkle.clubs import tables
from farkle.clubs.amending import Decision
from farkle.clubs.club import Club
from farkle.clubs.decide import decide
from farkle.clubs.games import Correction, Game, Listed, Note
from farkle.protocol.clubs import CorrectGame, VoidGame
from farkle.protocol.internal import CountResult, Request, WorkerCommand
from farkle.protocol.internal.club_imports import ImportCommand
from farkle.protocol.internal.club_tables import TableGone, Vouch
from farkle.protocol.internal.clubs import NoteGame
from farkle.protocol.internal.tournaments import Rescore
from farkle.store.aggregates import club_imports, club_tournaments
from farkle.store.clubs import chores
from farkle.store.clubs.links import link_for
from farkle.store.clubs.order import put_in_order
from farkle.store.clubs.stored import decode_club, encode_club, encode_game, listed_in, read_games
from farkle.store.data.documents import to_document
from farkle.store.data.entries import nudge
from farkle.store.data.lifetimes import keep_for
from farkle.store.data.writes import KeyWrite
from farkle.store.redis.connection import Command
from farkle.store.shard import Shard
from farkle.store.store import Store
from farkle.store.worker.aggregate import Aggregate, Effects, Stored, Write
from farkle.store.worker.commit import forget_id
from farkle.timeouts import in_ms

_DELETED_LINK_MS = 120_000


class Clubs(Aggregate[Club]):
    fields = (b"club",)

    def __init__(self, store: Store, shard: Shard) -> None:
        self._store = store
        self._shard = shard
        self._keys = shard.keys

    def key(self, name: str) -> str:
        return self._keys.club(name)

    def read(self, fields: Mapping[bytes, bytes]) -> Club:
        return decode_club(fields.get(b"club", b""))

    def look_up(self, request: Request) -> list[Command]:
        key, command = self.key(request.to.id), request.command
        if isinstance(command, ImportCommand):
            return club_imports.look_up(key, command)
        games = [read_games(key, [game])] if (game := _game_named_by(command)) else []
        return [*games, *club_tournaments.look_up(key, command)]

    def decide(self, before: Stored[Club], request: Request, now: int) -> Write[Club] | Effects:
        keys, old, command, tag = self._keys, before.value, request.command, request.to.id
        living = old if old and not old.deleted else None
        if isinstance(command, ImportCommand):
            return club_imports.decide(keys, before, request.player, command, date_of(now))
        if isinstance(command, Vouch):
            return tables.pass_on(living, request, command)
        if isinstance(command, CountResult) and not (
            living and tables.accepts_result(living, command)
        ):
            # The game doesn't count. Let its record expire, and detach the table from the club.
            release = [tables.release(tag, command.table)] if command.table else []
            return [chores.queue(keys, "record", tag, command.result.game), *release]

        def new_link() -> str:
            return link_for(self._store, self._shard, request.player, request.id or "")

        listed = listed_in(before.looked_up[0]) if _game_named_by(command) else []
        if living and club_tournaments.is_about_one(command):
            decision, fields = club_tournaments.decision_on(
                self._store, living, before, request, now, listed
            )
        else:
            decision, fields = decide(old, request, date_of(now), new_link, *listed), {}
        if decision is None and isinstance(command, CountResult):
            return [chores.queue(keys, "record", tag, command.result.game)]
        if decision is None:
            return []
        club = decision.club
        write = Write(
            value=club, fields={"club": encode_club(club), "tables": " ".join(club.tables)}
        )
        write.fields |= fields
        write.letters += (*decision.letters, *club_tournaments.rescore_letters(request, listed))
        write.letters += club_tournaments.redraw_letters(club, request)
        write.also += self._link_writes(old, club)
        write.also += (chores.queue(keys, "standings", tag), nudge(self.key(tag)))
        ids_kept_ms = in_ms(self._shard.settings.game_ttl)
        write.also.append(keep_for(keys, keys.seen(str(request.to)), ids_kept_ms))
        if isinstance(command, TableGone) and command.refused:
            write.also.append(forget_id(keys, request.to, request.player, command.refused))
        self._write_games(write, request, decision, listed)
        if isinstance(decision.addition, Game) and _game_named_by(command) and not listed:
            club_imports.replace_hidden(keys, write, before.looked_up[0])
        return write

    def _link_writes(self, old: Club | None, club: Club) -> list[KeyWrite]:
        keys, link = self._keys, self._keys.club_link(club.link)
        if old is None:
            return [("SET", link, club.tag), ("HSET", keys.clubs, club.tag, club.origin)]
        if club.deleted:
            return [keep_for(keys, link, _DELETED_LINK_MS), ("HDEL", keys.clubs, club.tag)]
        if club.link != old.link:
            mark = keys.replaced_link(old.link)
            return [
                ("SET", link, club.tag),
                ("DEL", keys.club_link(old.link)),
                ("SET", mark, "1"),
                keep_for(keys, mark, in_ms(self._shard.settings.profile_ttl)),
            ]
        return []

    def _write_games(
        self, write: Write[Club], request: Request, decision: Decision, listed: list[Listed]
    ) -> None:
        keys, tag = self._keys, decision.club.tag
        match decision.addition, request.command:
            case Game() as game, _:
                write.unless_field = f"game:{game.id}"
                write.fields[write.unless_field] = encode_game(game)
                write.also += put_in_order(keys.club_games(tag), game.id, game.when.place)
                if game.preset:
                    write.also.append(chores.queue(keys, "record", tag, game.id))
                    write.also.append(chores.queue(keys, "accuracy", tag, game.id))
                if origin := _still_to_charge(request.command):
                    write.also.append(chores.queue(keys, "charge", tag, game.id, origin))
            case Note() as note, NoteGame(game=game_id, topic=topic):
                write.unless_field = f"{topic}:{game_id}"
                write.fields[write.unless_field] = to_document(note, Note)
                write.fields[f"note:{note.number}"] = game_id
            case Correction() as correction, CorrectGame(game=game_id):
                write.fields[f"correction:{game_id}"] = to_document(correction, Correction)
                if correction.when:
                    write.also += put_in_order(keys.club_games(tag), game_id, correction.when.place)
            case _, VoidGame(game=game_id):
                write.fields[f"void:{game_id}"] = "1"
                if listed[0].game.preset:  # an imported game may bear the id of another's record
                    write.also.append(chores.queue(keys, "record", tag, game_id))


def _game_named_by(command: WorkerCommand) -> str | None:
    if isinstance(command, CorrectGame | VoidGame | NoteGame | Rescore):
        return command.game
    return command.result.game if isinstance(command, CountResult) else None


def _still_to_charge(command: WorkerCommand) -> str:
    """The origin of a game from a table. Any other game was charged for as it was sent in."""
    return command.result.origin if isinstance(command, CountResult) and command.table else ""
