"""Changing an earlier typed turn.

Only that seat's totals are reckoned again. Every later turn stands as it was played, so no die is
thrown again, and the ending is weighed as after a correction.
"""

from collections.abc import Iterator
from dataclasses import replace

from farkle.rules import entries
from farkle.rules.book import Book, Line
from farkle.rules.ending import after_correction
from farkle.rules.events import Banked, Corrected, Farkled, GameEvent, Mended, Overtime, Rolled
from farkle.rules.game import Game, Outcome, Player, Turn
from farkle.rules.refusals import CannotMend
from farkle.rules.ruleset import Rules
from farkle.rules.totals import after_bank, after_farkle, after_setting
from farkle.rules.turn import why_not_bank

MOST_LINES = 200
"""Of one book. Every move stores the books, so an endless game must not grow them for ever."""


def mend(game: Game, seat: str, turn: int, points: int) -> Outcome:
    book, rules = game.book(seat), game.rules
    numbers = [line.turn for line in book.lines] if book else []
    if not (book and turn and turn in numbers):
        raise CannotMend("That is not a typed turn that can be mended. Correct the total instead.")
    entries.require_turn_points(points)
    place = numbers.index(turn)
    then = game.with_player(standings(book, rules)[place])
    if points and (refusal := why_not_bank(then, Turn(seat), points)):
        raise refusal

    was, lines = book.lines[place], book.lines
    book = replace(book, lines=(*lines[:place], Line(points, turn), *lines[place + 1 :]))
    now, before = standings(book, rules)[-1], game.player(seat)
    entries.require_within_target(game, now.score)
    player = replace(before, opened=now.opened, farkles=now.farkles)
    game = replace(_with_book(game, book).with_score(player, now.score), step=game.step + 1)
    is_latest = all(line.kind != "turn" for line in lines[place + 1 :])
    if game.turn and is_latest and game.after(seat)[:1] == game.waiting_for:
        # The turn that was on offer is now a whole one, whose last dice are not known.
        game = replace(game, turn=replace(game.turn, offer=None))
    outcome = Outcome(game) if now.score == before.score else after_correction(game, seat)
    entries.require_a_keep(outcome.game)
    return outcome.following(Mended(seat, turn, points, was.points, now.score))


def standings(book: Book, rules: Rules) -> list[Player]:
    """The player before the book's first line, and after each."""
    players = [Player(book.seat, book.score, opened=book.opened, farkles=book.farkles)]
    for line in book.lines:
        players.append(_after(players[-1], line, rules))
    return players


def ends_typed_turn(before: Game, events: tuple[GameEvent, ...]) -> bool:
    """The turn was entered whole, or its last throw was typed. The server's dice are final."""
    typed = bool(before.turn and before.turn.typed)
    for event in events:
        if isinstance(event, Rolled):
            typed = bool(event.typed)
        elif isinstance(event, Banked | Farkled):
            return typed or bool(event.whole)
    return False


def write_up(before: Game, outcome: Outcome) -> Outcome:
    """Enters a move in the books."""
    game, events = outcome
    turn = game.typed if ends_typed_turn(before, events) else 0
    for seat, line in _lines_of(events, turn):
        if book := game.book(seat) or (_opened_for(before.player(seat)) if line.turn else None):
            game = _with_book(game, _with_line(book, line, game.rules))
    return Outcome(game, events)


def _lines_of(events: tuple[GameEvent, ...], turn: int) -> Iterator[tuple[str, Line]]:
    for event in events:
        match event:
            case Banked(seat, points):
                yield seat, Line(points, turn)
            case Farkled(seat):
                yield seat, Line(0, turn)
            case Corrected(seat, score):
                yield seat, Line(score, kind="correction")
            case Overtime(seats, score):
                yield from ((seat, Line(score, kind="overtime")) for seat in seats)


def _after(player: Player, line: Line, rules: Rules) -> Player:
    match line.kind:
        case "turn":
            return after_bank(player, line.points) if line.points else after_farkle(player, rules)
        case "correction":
            return after_setting(player, line.points, rules)
        case "overtime":
            return replace(player, score=line.points, opened=True)


def _opened_for(player: Player) -> Book:
    return Book(seat=player.id, score=player.score, opened=player.opened, farkles=player.farkles)


def _with_line(book: Book, line: Line, rules: Rules) -> Book:
    if len(book.lines) < MOST_LINES:
        return replace(book, lines=(*book.lines, line))
    dropped = replace(book, lines=book.lines[:1])
    later = _opened_for(standings(dropped, rules)[-1])
    return replace(later, lines=(*book.lines[1:], line), best_dropped=dropped.best_typed)


def _with_book(game: Game, book: Book) -> Game:
    books = {each.seat: each for each in game.books} | {book.seat: book}
    return replace(game, books=tuple(books.values()))
