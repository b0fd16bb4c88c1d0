"""A sheet in which a row is a game: a date, and a column for each player."""

import re
from collections.abc import Collection

from farkle.club_files.faults import Faults
from farkle.club_files.reading.dates import Dates
from farkle.club_files.reading.found import Found, FoundGame, FoundSeat, Who
from farkle.club_files.reading.tables import Line, Table, whole_number
from farkle.club_files.reading.words import TIE, folded, player_in, role_of

_BETWEEN_NAMES = re.compile(r"[,;&/+]| (?:and|und|y|et) ")
_NUMBER = re.compile(r"\W?\d")
_TIME = re.compile(r"\d ?[:h] ?\d\d|\d ?(h|uhr|[ap]m)$", re.IGNORECASE)


def player_columns(table: Table, members: Collection[str]) -> dict[int, str]:
    """`members` are folded names. A member's column is theirs even if they are called Total."""
    headings = {column: str(each) for column, each in table.header.items()}
    numbered = (re.sub(r"\d", "", each) for each in headings.values() if re.search(r"\d", each))
    if any(role_of(each) in ("score", "result") for each in numbered):
        return {}  # as in "Player 1, Score 1", where the headings are nobody's names
    return {
        column: heading if folded(heading) in members else player_in(heading)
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
        if not scores and not (winner and line.cell("date")):
            continue  # a formula for the winner is often filled down past the last game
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
    if folded(written) in TIE:
        return set()
    return {folded(name) for name in _BETWEEN_NAMES.split(written)} - {""}


def _has_scores(table: Table, column: int) -> bool:
    """A column of notes or times has no score in it, and mostly starts like none."""
    cells = [row[column] for _, row in table.rows if column in row]
    numeric = sum(bool(_NUMBER.match(text) and not _TIME.search(text)) for text in map(str, cells))
    return 2 * numeric > len(cells) or any(whole_number(cell) is not None for cell in cells)
