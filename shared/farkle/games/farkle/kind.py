"""Farkle as a `GameKind`: each command becomes a move of `farkle.rules`, and is recorded."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import cast, get_args

from farkle import rules as farkle
from farkle.games.abilities import (
    Bell,
    HouseRules,
    Loadouts,
    OpeningThrows,
    RealDice,
    Recorded,
    TurnClock,
    Undoing,
)
from farkle.games.farkle.history import History, Made
from farkle.games.farkle.loadouts import Picks, Worn, charm_for, loadout_for, still_allowed
from farkle.games.farkle.moves import as_rules_move
from farkle.games.farkle.record import recorded_move, recorded_start
from farkle.games.farkle.showing import SHOWING_MS
from farkle.games.farkle.view import farkle_state, house_rules
from farkle.games.kind import GameKind, Result, RuleChanges, Scene, Start, Step, Table
from farkle.own_dice import tidy_die
from farkle.protocol.commands import BotLevel, FarkleMove
from farkle.protocol.events import Event
from farkle.protocol.frames import Move
from farkle.protocol.record import RecordedMove, RecordedPlayer
from farkle.protocol.state import BestTurn, FarkleState
from farkle.rules import FARKLE_PRESETS, Game, Rules, WrongPhase
from farkle.rules.catalogue import allowed_loadout, loadout_of
from farkle.rules.charms.catalogue import CHARMS, find_charm
from farkle.rules.events import Banked, Farkled, GameEvent, Passed, Undone
from farkle.rules.mending import ends_typed_turn
from farkle.rules.presets import ONLY_FOR_TWO
from farkle.rules.refusals import CannotUndo
from farkle.rules.ten_turns import numbered_by_turn


@dataclass(frozen=True)
class Farkle(
    GameKind, Undoing, RealDice, Bell, Loadouts, TurnClock, OpeningThrows, HouseRules, Recorded
):
    preset: str
    rules: Rules
    game: Game | None = None
    """The game in play, or the one that has just ended."""
    best_turn: BestTurn | None = None
    """Of the turns that can't be mended. None in a game that was stored in format 1."""
    history: History | None = None
    took_back: bool = False
    """A move was taken back in this turn. Without real dice, that is allowed only once."""
    typists: tuple[str, ...] = ()
    """The seats whose latest throw or turn was typed in."""
    loadouts: Picks | None = None
    """What seats have picked for the next game. A game in play holds its own dice."""
    charms: Worn | None = None
    daily: bool = False

    kind = "farkle"
    presets = tuple(FARKLE_PRESETS)
    moves = get_args(FarkleMove)

    @classmethod
    def set_out(cls, preset: str, changes: RuleChanges, seats: Sequence[str]) -> Step:
        return Step(cls(preset, FARKLE_PRESETS[preset].but(changes)))

    def with_rules(self, preset: str | None, changes: RuleChanges) -> Step:
        rules = (FARKLE_PRESETS[preset] if preset else self.rules).but(changes)
        loadouts, charms = still_allowed(self.loadouts, self.charms, rules)
        return Step(Farkle(preset or self.preset, rules, loadouts=loadouts, charms=charms))

    def equip(self, seat: str, loadout: Sequence[str], charm: str | None = None) -> Step:
        if self.in_play:
            raise WrongPhase("Dice are picked between games.")
        dice = allowed_loadout([tidy_die(kind) for kind in loadout], self.rules, charm)
        picks = {**(self.loadouts or {}), seat: dice}
        worn = {each: id for each, id in (self.charms or {}).items() if each != seat}
        worn |= {seat: find_charm(charm).id} if charm else {}
        return Step(
            replace(self, loadouts=picks if self.rules.dice_budget else None, charms=worn or None)
        )

    def start(self, start: Start) -> Step:
        dice = {
            player.id: loadout_of(loadout_for(player, self.loadouts, self.rules) or ())
            for player in start.players
        }
        charms = {
            player.id: CHARMS[charm].charm
            for player in start.players
            if (charm := charm_for(player, self.loadouts, self.charms, self.rules))
        }
        game = farkle.new_game(
            self.rules, [each.id for each in start.players], start.real_dice, dice, charms
        )
        best = BestTurn(seat="", points=0)
        begun = Farkle(
            self.preset,
            self.rules,
            game,
            best,
            loadouts=self.loadouts,
            charms=self.charms,
            daily=bool(start.daily),
        )
        return Step(begun, log=[recorded_start(start, game)])

    def move(self, seat: str, move: Move, table: Table) -> Step:
        return self._play(as_rules_move(seat, cast(FarkleMove, move)), table)

    def correct(self, seat: str, score: int, table: Table) -> Step:
        return self._play(farkle.Correct(seat, score), table)

    def mend(self, seat: str, turn: int, points: int, table: Table) -> Step:
        return self._play(farkle.Mend(seat, turn, points), table)

    def pass_over(self, seat: str, table: Table) -> Step:
        return self._play(farkle.Pass(seat), table)

    def ring_bell(self, table: Table) -> Step:
        game = self._game_in_play
        return Step(self) if game.bell else self._play(farkle.Ring(game.waiting_for[0]), table)

    def move_for(self, seat: str, level: BotLevel | None, table: Table) -> Step:
        game = self._game_in_play
        # A throw with no dice on the table and no offer is the only move, so it needs no solver.
        has_choice = game.turn and (game.turn.dice or game.turn.offer)
        if level and has_choice and (move := table.choose(game, seat, level)):
            return self._play(move, table)
        return self._play(farkle.cautious_move(game, seat), table, by_house=level is None)

    def arrive(self, player: RecordedPlayer, table: Table) -> Step:
        if not self.in_play:
            return Step(self)
        return self._play(farkle.Sit(player.id), table, newcomer=player)

    def depart(self, seat: str, table: Table) -> Step:
        if self.loadouts and seat in self.loadouts:
            others = {each: dice for each, dice in self.loadouts.items() if each != seat}
            picks, worn = still_allowed(others, self.charms, self.rules)
            return replace(self, loadouts=picks, charms=worn).depart(seat, table)
        if self._plays_alone(seat):  # abandoned, so nobody wins it
            return Step(Farkle(self.preset, self.rules, loadouts=self.loadouts, charms=self.charms))
        if self.in_play and any(player.id == seat for player in self._game_in_play.still_in):
            return self._play(farkle.Leave(seat), table)
        return Step(self)

    def view(self, scene: Scene) -> FarkleState:
        for seat in scene.seats.keys() & self.typists:
            scene.seats[seat].real_dice = True
        if self.rules.dice_budget:
            for shown in scene.seats.values():
                shown.loadout = loadout_for(shown, self.loadouts, self.rules)
                shown.charm = charm_for(shown, self.loadouts, self.charms, self.rules)
        undo = self.history.last if self.history else None
        return farkle_state(scene, self.rules, self.game, self._best_of_all(), undo)

    @property
    def seats(self) -> int:
        return self.rules.seats

    @property
    def limits_seats(self) -> bool:
        return self.preset in ONLY_FOR_TWO or self.seats != FARKLE_PRESETS[self.preset].seats

    @property
    def in_play(self) -> bool:
        return self.game is not None and self.game.winner is None

    @property
    def waiting_for(self) -> tuple[str, ...]:
        return self.game.waiting_for if self.game else ()

    @property
    def question(self) -> int:
        return self.game.step if self.game else -1

    @property
    def result(self) -> Result | None:
        game = self.game
        if game and game.winner and (game.throws or game.typed):
            changes = house_rules(self.preset, self.rules)
            return Result(game.scores, game.winners, changes, typed=game.typed > 0)
        return None

    @property
    def can_undo(self) -> bool:
        return self.history is not None

    @property
    def last_mover(self) -> str | None:
        last = self.history.last if self.history else None
        return last.seat if last and last.move not in ("correct", "mend", "pass") else None

    @property
    def takes_real_dice(self) -> bool:
        return not self.rules.dice_budget  # only the server can throw a loaded die

    @property
    def has_dice_to_pick(self) -> bool:
        return self.rules.dice_budget > 0

    @property
    def takes_own_dice(self) -> bool:
        return self.rules.own_dice

    @property
    def has_house_rules(self) -> bool:
        return house_rules(self.preset, self.rules) is not None

    @property
    def turn_clock_ms(self) -> int:
        return self.rules.turn_clock * 1000

    def showing_ms(self, events: Sequence[Event]) -> int:
        return sum(SHOWING_MS.get(event.type, 0) for event in events)

    @property
    def is_opening(self) -> bool:
        return self.in_play and self._game_in_play.turn is None

    def throw_opening_die(self, seat: str, table: Table) -> Step:
        return self._play(farkle.Roll(seat), table)

    def still_shows(self, seat: str) -> bool:
        shown = self.game is not None and seat in self.game.scores
        return shown and not self._plays_alone(seat)

    def _best_of_all(self) -> BestTurn | None:
        if not (self.best_turn and self.game and self.game.winner):
            return None
        typed = (BestTurn(seat=book.seat, points=book.best_typed) for book in self.game.books)
        return max([self.best_turn, *typed], key=lambda turn: turn.points)

    def _plays_alone(self, seat: str) -> bool:
        return self.in_play and [player.id for player in self._game_in_play.still_in] == [seat]

    @property
    def _game_in_play(self) -> Game:
        if self.game is None:
            raise WrongPhase("The game has not started.")
        return self.game

    def _play(
        self,
        move: farkle.Move,
        table: Table,
        by_house: bool = False,
        newcomer: RecordedPlayer | None = None,
    ) -> Step:
        before = numbered_by_turn(self._game_in_play) if self.daily else self._game_in_play
        game, events = farkle.play(before, move, table.dice)
        recorded = recorded_move(move, events, by_house, newcomer)
        best = self.best_turn
        for event in events:
            if best and isinstance(event, Banked) and event.points > best.points:
                final = not ends_typed_turn(before, events)
                best = BestTurn(seat=event.player, points=event.points) if final else best
        history = None
        if not game.winner and self._may_be_undone(recorded, table):
            earlier = self.history if table.real_dice else None
            made = Made(recorded, None if best is self.best_turn else self.best_turn)
            history = (earlier or History(before)).then(made)
        took_back = self.took_back and not _ends_turn(recorded, events, before)
        typists = self._typists_after(recorded)
        after = replace(
            self, game=game, best_turn=best, history=history, took_back=took_back, typists=typists
        )
        return Step(after, events, [recorded], game.winners)

    def _may_be_undone(self, move: RecordedMove, table: Table) -> bool:
        if table.real_dice:
            return move.can_be_undone
        return move.type == "bank" and not (self.took_back or table.for_keeps)

    def _typists_after(self, move: RecordedMove) -> tuple[str, ...]:
        if move.type not in ("roll", "score"):
            return self.typists
        others = tuple(seat for seat in self.typists if seat != move.seat)
        return (*others, move.seat) if move.can_be_undone else others

    def undo(self) -> Step:
        if self.history is None:
            raise CannotUndo("There is no move that can be taken back now.")
        last = self.history.last
        game, history = self.history.back()
        after = replace(
            self,
            game=replace(game, step=self.question + 1),
            best_turn=self.history.made[-1].outdid or self.best_turn,
            history=history,
            took_back=True,
        )
        undone = Undone(last.seat, last.move, game.player(last.seat).score)
        return Step(after, [undone], [RecordedMove(type="undo", seat=last.seat)])


def _ends_turn(move: RecordedMove, events: Sequence[GameEvent], before: Game) -> bool:
    left_on_turn = move.type == "leave" and move.seat in before.waiting_for
    return left_on_turn or any(isinstance(event, Banked | Farkled | Passed) for event in events)
