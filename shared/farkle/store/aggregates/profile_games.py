"""What a change to a profile's games writes. Each is counted once, and queued to be graded."""

from dataclasses import replace

from farkle.players.bests import with_bests
from farkle.players.games import from_table, seat_of
from farkle.players.history import Career, HistoryEntry
from farkle.players.profile import named_after
from farkle.protocol.encoding import encode
from farkle.protocol.internal.profiles import (
    AnswerDrill,
    DisownGame,
    GamesCommand,
    KeepGames,
    NoteFindings,
)
from farkle.protocol.internal.results import GameResult
from farkle.protocol.players import MyGame
from farkle.store.data.keys import Keys
from farkle.store.players import chores
from farkle.store.players.stored import game_fields
from farkle.store.worker.aggregate import Write


def count_game(keys: Keys, player: str, career: Career, result: GameResult) -> Write[Career]:
    game, carried = from_table(player, result), career.find(result.game)
    listed = HistoryEntry(
        game.ended, game.game, game.won, answers=carried.answers if carried else ()
    )
    profile = named_after(career.profile, seat_of(player, result))
    career = career._replace(profile=with_bests(profile, result))
    field = game_fields(game.game).result
    return Write(
        value=career.with_game(listed),
        fields={field: encode(replace(result, origin=""))},
        unless_field=field,
        also=[] if game.gone else [chores.grade_new(keys, player, game.game, result.origin)],
    )


def amend_games(
    keys: Keys, player: str, career: Career, command: GamesCommand, date: int
) -> Write[Career] | None:
    if isinstance(command, KeepGames):
        return _keep(keys, player, career, command.games, date)
    match command, career.find(command.game):
        case NoteFindings(won=won, findings=findings) as note, HistoryEntry() as listed:
            if note.carried != listed.carried:
                return None
            fields: dict[str, bytes | str] = {game_fields(listed.game).findings: encode(findings)}
            return Write(value=career.with_game(listed._replace(won=won)), fields=fields)
        case DisownGame(), HistoryEntry(carried=True):
            return Write(value=career.without(command.game), fields={})
        case AnswerDrill(move=move, solved=solved), HistoryEntry() as listed:
            return Write(value=career.with_game(listed.with_answer(move, solved)), fields={})
    return None


def _keep(
    keys: Keys, player: str, career: Career, games: list[MyGame], date: int
) -> Write[Career] | None:
    write, kept = Write(value=career, fields={}), []
    for told in games:
        # A browser's clock may be wrong, and a game from the future would stay on top.
        game = replace(told, ended=min(told.ended, date), won=told.won and bool(told.rivals))
        if write.value.find(game.game):
            if game.grade:  # it says which drills were solved in that browser
                kept.append(game)
        elif not write.value.is_too_old(game.ended):
            write.value = write.value.with_game(HistoryEntry(game.ended, game.game, game.won, True))
            write.also.append(chores.grade_past(keys, player, game.game))
            kept.append(game)
    for game in kept:
        if write.value.find(game.game):  # unless a later one has pushed it out again
            write.fields[game_fields(game.game).kept] = encode(game)
    return write if write.fields else None
