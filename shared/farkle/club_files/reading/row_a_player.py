"""A sheet in which a row is one player of a game, as in our export."""

from collections.abc import Collection
from contextlib import suppress
from datetime import UTC, date, datetime
from typing import cast, get_args

from farkle.club_files.faults import Faults
from farkle.club_files.reading.cells import Cell
from farkle.club_files.reading.dates import Dates, readings
from farkle.club_files.reading.found import Found, FoundGame, FoundSeat, Who
from farkle.club_files.reading.tables import Line, Table
from farkle.club_files.reading.words import NO, YES, folded
from farkle.protocol.commands import BotLevel
from farkle.protocol.internal.clubs import SeatFigures


def fits(table: Table) -> bool:
    return "name" in table.columns and bool({"score", "won"} & _with_outcome(table).columns.keys())


def _with_outcome(table: Table) -> Table:
    """A "Result" is either a score or a word such as "Won", and a "Total" may be the score."""
    columns = dict(table.columns)
    if (result := columns.get("result")) is not None:
        in_words = (folded(str(row.get(result, ""))) in YES - {"1"} for _, row in table.rows)
        columns.setdefault("won" if any(in_words) else "score", result)
    if "total" in columns:
        columns.setdefault("score", columns["total"])
    return table._replace(columns=columns)


def read_games(table: Table, dates: Dates, found: Found, faults: Faults) -> None:
    """Rows are of one game if they have its date, table and number, which may restart each day."""
    table = _with_outcome(table)
    lines = [Line(table, row, faults) for row in table.rows]
    names_members = any(line.text("member") for line in lines)
    names = {folded(line.text("name")) for line in lines} - {""}
    games: dict[tuple[str, str, object], FoundGame] = {}
    above: FoundGame | None = None
    last_dates: dict[str, Cell] = {}
    for line in lines:
        label = line.text("game")
        if all(line.cell(role) is None for role in ("name", "score", "won")):
            continue
        if above and _goes_on(line, last_dates.get(above.label)):
            above.seats.append(_seat(line, names_members, names))
            continue
        written = line.cell("date") or line.cell("ended_utc") or last_dates.get(label)
        if written is None:
            faults.add(line.where, "no_date")
            above = None
            continue
        if label:
            last_dates[label] = written
        played = dates.read(written, line.where)
        when = (played.date() if label else played) if played else written
        key = folded(label), folded(line.text("table")), when
        if key not in games:
            games[key] = _game(line, table, played)
        above = games[key]
        above.seats.append(_seat(line, names_members, names))
    found.games += games.values()


def _goes_on(line: Line, date_above: Cell | None) -> bool:
    """Some people number a game only in its first row."""
    unnamed = not any(map(line.text, ("game", "table", "ended_utc")))
    return unnamed and date_above is not None and line.cell("date") in (None, date_above)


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
    times = readings(cell).values() if cell else ()
    return next((each for each in times if abs((each.date() - day).days) <= 1), None)


def _won(line: Line, names: Collection[str]) -> bool | None:
    """The column holds a yes or a no, or else the winner's name."""
    written = folded(line.text("won"))
    if written in names and written not in YES | NO:
        return written == folded(line.text("name"))
    return line.yes("won")


def _seat(line: Line, names_members: bool, names: Collection[str]) -> FoundSeat:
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
        won=_won(line, names),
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
