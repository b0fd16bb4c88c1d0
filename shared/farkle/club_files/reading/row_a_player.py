"""A sheet in which a row is one player of a game, as in our export."""

from contextlib import suppress
from datetime import UTC, date, datetime
from typing import cast, get_args

from farkle.club_files.faults import Faults
from farkle.club_files.reading.cells import Cell
from farkle.club_files.reading.dates import Dates, readings
from farkle.club_files.reading.found import Found, FoundGame, FoundSeat, Who
from farkle.club_files.reading.tables import Line, Table
from farkle.club_files.reading.words import folded
from farkle.protocol.commands import BotLevel
from farkle.protocol.internal.clubs import SeatFigures


def fits(table: Table) -> bool:
    return "name" in table.columns and bool({"score", "won"} & table.columns.keys())


def read_games(table: Table, dates: Dates, found: Found, faults: Faults) -> None:
    """Rows are of one game if they have its date and its number, which may restart each evening."""
    lines = [Line(table, row, faults) for row in table.rows]
    names_members = any(line.text("member") for line in lines)
    games: dict[tuple[str, object], FoundGame] = {}
    last_dates: dict[str, Cell] = {}
    for line in lines:
        label = line.text("game")
        if all(line.cell(role) is None for role in ("name", "score", "won")):
            continue
        written = line.cell("date") or line.cell("ended_utc") or last_dates.get(label)
        if written is None:
            faults.add(line.where, "no_date")
            continue
        if label:
            last_dates[label] = written
        played = dates.read(written, line.where)
        key = folded(label), (played.date() if label else played) if played else written
        if key not in games:
            games[key] = _game(line, table, played)
        games[key].seats.append(_seat(line, names_members))
    found.games += games.values()


def who_in(line: Line, names_members: bool = False) -> Who:
    """Earlier releases exported a guest only by leaving `member` empty."""
    member, removed, guest = line.text("member"), line.text("removed"), line.yes("guest")
    if guest is None:
        guest = names_members and not (member or removed)
    return Who(line.text("name"), member or removed or None, bool(removed), guest)


def _game(line: Line, table: Table, played: datetime | None) -> FoundGame:
    game = FoundGame(line.where, played, label=line.text("game"), order=line.count("order"))
    game.exported = "ended_utc" in table.columns
    if played and table.columns["date"] == table.columns.get("ended_utc"):
        game.played = played.replace(tzinfo=played.tzinfo or UTC)
    if played and (ended := _ended(line.cell("ended_utc"), played.date())):
        game.ended = round(ended.replace(tzinfo=ended.tzinfo or UTC).timestamp() * 1000)
    return game


def _ended(cell: Cell | None, day: date) -> datetime | None:
    """If somebody has since changed the day, the time no longer goes with it."""
    times = readings(cell) if cell else ()
    return next((each for each in times if each and abs((each.date() - day).days) <= 1), None)


def _seat(line: Line, names_members: bool) -> FoundSeat:
    bot = line.text("bot").lower()
    if bot and bot not in get_args(BotLevel):
        line.fault("bot")
    figures = SeatFigures(
        best_turn=line.count("best_turn"),
        turns=line.count("turns"),
        farkles=line.count("farkles"),
        accuracy=_accuracy(line),
    )
    return FoundSeat(
        line.where,
        who_in(line, names_members),
        line.score(line.cell("score")),
        won=line.yes("won"),
        left=bool(line.yes("left")),
        bot=cast(BotLevel, bot) if bot else None,
        figures=None if figures == SeatFigures() else figures,
    )


def _accuracy(line: Line) -> float | None:
    if text := line.text("accuracy"):
        with suppress(ValueError):
            if 0 <= (accuracy := float(text.replace(",", "."))) <= 100:
                return accuracy
        line.fault("accuracy")
    return None
