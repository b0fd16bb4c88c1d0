"""A sheet in which a row is a game: a date, and a column for each player."""

import re
from collections.abc import Collection

from farkle.club_files.faults import Faults
from farkle.club_files.reading.dates import Dates
from farkle.club_files.reading.found import Found, FoundGame, FoundSeat, Who
from farkle.club_files.reading.tables import Line, Table, whole_number
from farkle.club_files.reading.words import folded, role_of

_BETWEEN_NAMES = re.compile(r"[,;&/+]| (?:and|und|y|et) ")


def player_columns(table: Table, members: Collection[str]) -> dict[int, str]:
    """`members` are folded names. A member's column is theirs even if they are called Total."""
    headings = {column: str(each) for column, each in table.header.items()}
    if any(role_of(re.sub(r"\d", "", each)) == "score" for each in headings.values()):
        return {}  # as in "Player 1, Score 1", where the headings are nobody's names
    return {
        column: heading
        for column, heading in headings.items()
        if column != table.columns["date"]
        and (folded(heading) in members or (not role_of(heading) and _has_scores(table, column)))
    }


def read_games(
    table: Table, players: dict[int, str], dates: Dates, found: Found, faults: Faults
) -> None:
    used = {*players, *(table.columns.get(role) for role in ("date", "won", "game"))}
    found.unread += [str(each) for column, each in table.header.items() if column not in used]
    for row in table.rows:
        line = Line(table, row, faults)
        scores = {column: line.cells[column] for column in players if column in line.cells}
        winner = "" if table.columns.get("won") in players else line.text("won")
        if not scores and not winner:
            continue
        for column, cell in line.cells.items():
            if column > table.columns["date"] and column not in table.header and whole_number(cell):
                faults.add(line.where, "no_name", cell)
        if (written := line.cell("date")) is None:
            faults.add(line.where, "no_date")
        game = FoundGame(line.where, None if written is None else dates.read(written, line.where))
        playing = {folded(players[column]) for column in scores}
        winners = _winners(winner, playing)
        if winners - playing:
            faults.add(line.where, "no_winner")
        for column, cell in scores.items():
            won = folded(players[column]) in winners
            game.seats.append(FoundSeat(line.where, Who(players[column]), line.score(cell), won))
        found.games.append(game)


def _winners(written: str, playing: set[str]) -> set[str]:
    if folded(written) in playing:
        return {folded(written)}
    return {folded(name) for name in _BETWEEN_NAMES.split(written)} - {""}


def _has_scores(table: Table, column: int) -> bool:
    """A column of notes has no number in it, and mostly starts with letters."""
    cells = [row[column] for _, row in table.rows if column in row]
    numeric = sum(bool(re.match(r"\W?\d", str(cell))) for cell in cells)
    return 2 * numeric > len(cells) or any(whole_number(cell) is not None for cell in cells)
