"""What each step of an import writes. No step is bigger than one part, so none holds up Redis."""

from typing import Any

from farkle.clubs import importing
from farkle.clubs.club import Club, no_such_club
from farkle.clubs.games import Game
from farkle.games.registry import find_preset
from farkle.protocol.internal import club_imports as i
from farkle.store.aggregates.club_tournaments import brought_in
from farkle.store.clubs import chores
from farkle.store.clubs.order import entry_of
from farkle.store.clubs.stored import ABOUT_A_GAME, HIDDEN, decode_game, encode_club, part_field
from farkle.store.data.entries import nudge
from farkle.store.data.keys import Keys
from farkle.store.data.writes import KeyWrite, append, delete_fields
from farkle.store.redis.connection import Command
from farkle.store.worker.aggregate import Effects, Stored, Write

_ENTRIES_AT_ONCE = 1000  # a script's call takes at most 8000 arguments


def look_up(key: str, command: i.ImportCommand) -> list[Command]:
    """Whatever the club has under the ids of a part's games."""
    ids = []
    if isinstance(command, i.StagePart):
        ids = [game.id for game in command.games]
    elif isinstance(command, i.SweepPart):
        ids = command.games
    return [("HMGET", key, *(f"game:{each}" for each in ids))] if ids else []


def decide(
    keys: Keys, before: Stored[Club], player: str, command: i.ImportCommand, now: int
) -> Write[Club] | Effects:
    club = before.value
    if club is None or club.deleted:
        raise no_such_club()
    if not isinstance(command, i.AbandonImport | i.SweepPart):
        club.require_keeper(player)
    found = [decode_game(each) for reply in before.looked_up for each in reply if each]
    match command:
        case i.StagePart():
            return _stage(keys, club, command, found, now)
        case i.SweepPart():
            return _sweep(keys, club, command, found)
        case i.FinishImport():
            if command.whole_club:
                rules = command.whole_club.rules
                preset, kind = find_preset(rules.preset)
                kind.set_out(preset, rules.rules or {}, ())  # refuses what no table would take
            after = importing.finish(club, command, now)
            if after and command.whole_club:
                after, tournaments = brought_in(after, command.whole_club.tournaments)
                write = _write(keys, after, shows=True)
                write.fields |= tournaments
                return write
        case i.AbandonImport():
            after = importing.abandon(club, command.of)
        case i.TakeBackImport():
            going = importing.find(club, command.of)
            if going is None or not importing.can_take_back(going):
                return []
            after = importing.take_back(club, going, command.playing, now)
    return _write(keys, after, shows=True) if after else []


def replace_hidden(keys: Keys, write: Write[Club], looked_up: list[Any]) -> None:
    """A game from its table replaces any copy in an unfinished import, which may never count."""
    if stored := looked_up[1]:
        game = decode_game(stored)
        write.value = importing.without_a_game(write.value, game.imported)
        write.fields["club"] = encode_club(write.value)
        write.unless_field = ""
        write.also.append(_forget_game(keys, write.value.tag, game.id, but={"game"}))


def _forget_game(keys: Keys, tag: str, game: str, but: set[str]) -> KeyWrite:
    return delete_fields(keys.club(tag), (f"{x}:{game}" for x in ABOUT_A_GAME if x not in but))


def _stage(
    keys: Keys, club: Club, command: i.StagePart, found: list[Game], now: int
) -> Write[Club] | Effects:
    hidden = importing.hidden(club)
    counting = {game.id for game in found if game.imported not in hidden}
    left_over = {game.id for game in found} - counting
    games = [game for game in command.games if game.id not in counting]
    after = importing.stage(club, command, len(games), now)
    if after is None:
        return []
    write = _write(keys, after)
    write.fields[part_field(command.of, command.part)] = " ".join(game.id for game in games)
    for game in games:
        write.fields |= {f"{about}:{game.id}": each for about, each in game.documents.items()}
        write.also.append(("ZADD", keys.club_games(club.tag), game.place, entry_of(game.id)))
        if game.id in left_over and len(game.documents) < len(ABOUT_A_GAME):
            write.also.append(_forget_game(keys, club.tag, game.id, but=set(game.documents)))
        for start in range(0, len(game.record), _ENTRIES_AT_ONCE):
            entries = game.record[start : start + _ENTRIES_AT_ONCE]
            write.also.append(append(keys.log(game.id), entries))
    return write


def _sweep(
    keys: Keys, club: Club, command: i.SweepPart, found: list[Game]
) -> Write[Club] | Effects:
    after = importing.swept(club, command.of, command.part)
    if after is None:
        return []
    write = _write(keys, after)
    write.also.append(delete_fields(keys.club(club.tag), [part_field(command.of, command.part)]))
    for game in found:
        if game.imported == command.of:
            write.also.append(_forget_game(keys, club.tag, game.id, but=set()))
            write.also.append(("ZREM", keys.club_games(club.tag), entry_of(game.id)))
            if game.preset:
                write.also.append(("DEL", keys.log(game.id)))
    return write


def _write(keys: Keys, club: Club, shows: bool = False) -> Write[Club]:
    """`shows` means that members can see the change, so the standings must follow."""
    hidden = importing.hidden(club)
    also = [chores.queue(keys, "imports", club.tag)] if hidden else []
    if shows or not hidden:
        also += (chores.queue(keys, "standings", club.tag), nudge(keys.club(club.tag)))
    return Write(
        value=club, fields={"club": encode_club(club), HIDDEN: " ".join(hidden)}, also=also
    )
