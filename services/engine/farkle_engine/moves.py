"""A person's move or amendment: whose it is, whether it is in time, and what it does."""

from functools import cache

from pydantic import ValidationError

from farkle.games.abilities import RealDice, Rounds, Undoing
from farkle.games.kind import GameKind, Step
from farkle.protocol.commands import Correct, Mend, Undo
from farkle.protocol.frames import Move
from farkle.protocol.internal import AddedMove
from farkle.room import house, tournament
from farkle.room.change import Change, would_end
from farkle.room.match import Room
from farkle.room.playing import table_for, take_step
from farkle.room.roster import PlayerId, Seat
from farkle.rules.refusals import CannotUndo, NotYourTurn, Refusal, WrongPhase


def make_move(change: Change, player: PlayerId, sent: Move) -> None:
    room = change.room
    move = _as_the_games_own(room.game, sent)
    if move.is_typed and not room.roster.settings.real_dice:
        raise _no_real_dice()
    _check_timing(room, move.step)
    seat = _seat_to_move(room, player, move.seat)
    if seat.house or seat.timeouts:
        house.give_back(change, seat)
    tournament.enter_bell(change, move.ago)
    _take(change, change.game.move(seat.id, move, table_for(change)), move.asks_first, move.ago)


def undo(change: Change, player: PlayerId, command: Undo) -> None:
    """Allowed during a pause, which is how a host holds the bots back while sorting things out."""
    roster, game = change.roster, change.game
    _check_timing(change.room, command.step, CannotUndo)
    if not (isinstance(game, Undoing) and game.can_undo):
        raise CannotUndo("There is no move that can be taken back now.")
    if player != roster.host and all(s.id != game.last_mover for s in roster.seats_of(player)):
        raise Refusal("Only the host can take back somebody else's move.", "not_host")
    take_step(change, game.undo())


def correct(change: Change, player: PlayerId, command: Correct | Mend) -> None:
    roster, game = change.roster, change.game
    if not (roster.settings.real_dice and isinstance(game, RealDice)):
        raise _no_real_dice()
    _check_timing(change.room, command.step)
    if player != roster.host:
        raise Refusal("Only the host can correct the score book.", "not_host")
    if command.type == "mend":
        step = game.mend(command.seat, command.turn, command.points, table_for(change))
    else:
        step = game.correct(command.seat, command.score, table_for(change))
    _take(change, step, bool(command.ask_first), command.ago)


def _take(change: Change, step: Step, ask_first: bool, ago: int | None) -> None:
    if ask_first and change.game.in_play and not step.game.in_play:
        raise would_end()
    change.ago = ago or 0
    take_step(change, step)


@cache
def _moves_by_type(kind: type[GameKind]) -> dict[str, type[Move]]:
    return {shape.model_fields["type"].default: shape for shape in kind.moves}


def _as_the_games_own(game: GameKind, move: Move) -> Move:
    if type(move) in game.moves:
        return move
    if not isinstance(move, AddedMove):
        raise WrongPhase("That is not a move of this game.")
    shape = _moves_by_type(type(game)).get(move.name)
    if shape is None:
        raise Refusal("There is no message of that 'type'.", "bad_message")
    try:
        return shape.model_validate_json(move.frame)
    except ValidationError as error:
        fault = error.errors(include_input=False)[0]
        field = f"'{fault['loc'][0]}': " if fault["loc"] else ""
        raise Refusal(f"{field}{fault['msg']}.", "bad_message") from None


def _no_real_dice() -> Refusal:
    return Refusal("At this table the server throws the dice.", "no_real_dice")


def _check_timing(room: Room, step: int, no_game: type[Refusal] = WrongPhase) -> None:
    if not (room.game.in_play or isinstance(room.game, Rounds)):
        raise no_game("The game is over." if room.match.game_id else "The game has not started.")
    if step != room.match.step:
        raise Refusal("The table has moved on since you chose that.", "stale")


def _seat_to_move(room: Room, player: PlayerId, named: str | None) -> Seat:
    roster, game, waiting = room.roster, room.game, room.waiting_for
    if roster.paused:
        raise Refusal("The host has paused the game.", "paused")
    keeps_score = roster.settings.real_dice and player == roster.host
    for seat in map(roster.seat, waiting):
        if seat.owner == player and named in (None, seat.id):
            return seat
        if keeps_score and seat.owner and named == seat.id:
            return seat
    own = [seat for seat in roster.seats_of(player) if named in (None, seat.id)]
    if not own and not (keeps_score and named not in waiting):
        raise NotYourTurn("That is not your seat." if named else "You are watching this game.")
    if game.in_play:
        raise NotYourTurn(f"It is {roster.seat(waiting[0]).name}'s turn.")
    return own[0]  # The game's own rules will say why it can't move.
