"""A game of Farkle at one moment. It is a frozen value: `play` returns a new one."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from farkle.rules.book import Book
from farkle.rules.catalogue import require_count
from farkle.rules.charms.charm import Charm, rules_with
from farkle.rules.dice import (
    HEAVIEST,
    PLAIN,
    Dice,
    DiceSource,
    LoadedSource,
    Loadout,
    can_be_thrown,
)
from farkle.rules.events import GameEvent
from farkle.rules.refusals import BadDice, CannotCharm, RoomFull, TooFewPlayers
from farkle.rules.ruleset import MOST_SEATS, Rules

Phase = Literal["ordering", "playing", "finished"]


@dataclass(frozen=True, slots=True)
class Player:
    id: str
    score: int = 0
    out: bool = False
    opened: bool = False
    """Has banked at least once."""
    farkles: int = 0
    """In a row, counted only where the rules punish them."""
    opening_dice: Dice = ()
    turns: int = 0
    """Played so far, counted only where the rules limit them."""
    scored_at: int = 0
    """Kept only under `turns`. Of two equal scores, the lower number was reached first."""
    loadout: Loadout = ()
    """Empty unless the rules have a `dice_budget`."""
    charm: Charm | None = None
    uses: int = 0
    """What is left of the charm."""
    foiled: bool = False
    """A rival began the game with a ward of the charm's strength."""

    @property
    def working_charm(self) -> Charm | None:
        return None if self.foiled else self.charm

    def dice_of(self, kinds: Iterable[str]) -> Loadout:
        by_kind = {die.id: die for die in self.loadout}
        return tuple(by_kind[kind] for kind in kinds)


@dataclass(frozen=True, slots=True)
class Offer:
    """A banked turn that the next player may take over, under the piggyback rule."""

    points: int
    dice: int


@dataclass(frozen=True, slots=True)
class Turn:
    player: str
    dice: Dice = ()
    """The throw on the table; empty before the first."""
    aside: tuple[Dice, ...] = ()
    """Earlier keeps, by throw. Hot dice pick them up again."""
    points: int = 0
    offer: Offer | None = None
    misses: int = 0
    """How often the last die has scored nothing. It is then in hand, to be thrown again."""
    typed: bool = False
    """The latest throw was of real dice."""
    kinds: tuple[str, ...] = ()
    """Where dice are loaded, the kind of each of `dice`, or of the die that missed."""
    aside_kinds: tuple[tuple[str, ...], ...] = ()
    doubled: bool = False
    """By a charm, the keep from this throw counts double."""


@dataclass(frozen=True, slots=True)
class Game:
    rules: Rules
    players: tuple[Player, ...]
    """Clockwise, from whoever threw first."""
    turn: Turn | None = None
    reached: tuple[str, ...] = ()
    """Who is at the target, in the order they got there. The first is the closer."""
    last_turns: tuple[str, ...] = ()
    """Who is still owed a last turn, the player to move included."""
    overtimes: int = 0
    winner: str | None = None
    throws: int = 0
    """How often the server's dice were thrown. Throws of real dice don't count."""
    step: int = 0
    """Changes whenever the question put to the players does."""
    typed: int = 0
    """How many throws, turns and totals were typed in."""
    books: tuple[Book, ...] = field(default=(), repr=False)
    """Of each seat that has had a typed turn, so that such a turn can be mended."""
    bell: bool = field(default=False, repr=False)
    """It has rung, so this round of turns is the last."""
    passed: tuple[str, ...] = field(default=(), repr=False)
    """Whose latest turn was passed over."""
    level: tuple[str, ...] = field(default=(), repr=False)
    """Who shares the win with `winner`, which only the bell brings about."""

    @property
    def winners(self) -> tuple[str, ...]:
        return (self.winner, *self.level) if self.winner else ()

    @property
    def phase(self) -> Phase:
        return "finished" if self.winner else "playing" if self.turn else "ordering"

    @property
    def scores(self) -> dict[str, int]:
        return {player.id: player.score for player in self.players}

    @property
    def closer(self) -> str | None:
        return self.reached[0] if self.reached else None

    @property
    def must_bank(self) -> bool:
        """The turn has one throw and no more."""
        return self.rules.one_last_throw and bool(self.reached)

    @property
    def still_in(self) -> tuple[Player, ...]:
        return tuple(player for player in self.players if not player.out)

    @property
    def waiting_for(self) -> tuple[str, ...]:
        if self.turn:
            return (self.turn.player,)
        return () if self.winner else tuple(player.id for player in unplaced(self.still_in))

    @property
    def hand(self) -> Loadout:
        """The loaded dice that are on the table, or that are about to be thrown."""
        if self.turn is None:
            return ()
        player = self.player(self.turn.player)
        return player.dice_of(self.turn.kinds) or player.loadout

    def scoring(self, seat: str) -> Rules:
        """The rules, with any line that is this seat's own."""
        return (
            rules_with(self.player(seat).working_charm, self.rules)
            if self.rules.charms
            else self.rules
        )

    def player(self, seat: str) -> Player:
        for player in self.players:
            if player.id == seat:
                return player
        raise KeyError(seat)

    def book(self, seat: str) -> Book | None:
        return next((book for book in self.books if book.seat == seat), None)

    def with_player(self, changed: Player) -> "Game":
        players = tuple(changed if each.id == changed.id else each for each in self.players)
        return replace(self, players=players)

    def with_score(self, player: Player, score: int) -> "Game":
        """`with_player`, noting when a new score was reached where that settles a tie."""
        if self.rules.turns and score != self.player(player.id).score:
            player = replace(player, scored_at=max(each.scored_at for each in self.players) + 1)
        return self.with_player(player if score == player.score else replace(player, score=score))

    def throw(
        self, count: int, dice: DiceSource, faces: Dice | None, hand: Loadout = ()
    ) -> tuple["Game", Dice]:
        """The `faces` of real dice if there are any, or else the source's next throw."""
        if faces is None:
            if not hand:
                thrown = dice(self.throws, count)
            elif isinstance(dice, LoadedSource):
                sides = dice.loaded(self.throws, [die.weights for die in hand])
                thrown = tuple(die.showing(side) for die, side in zip(hand, sides, strict=True))
            else:
                raise TypeError("To throw loaded dice, a source needs a method 'loaded'.")
            return replace(self, throws=self.throws + 1), thrown
        if len(faces) != count:
            wanted = "one die" if count == 1 else f"{count} dice"
            raise BadDice(f"This throw is of {wanted}, not {len(faces)}.")
        return replace(self, typed=self.typed + 1), faces

    def after(self, seat: str) -> tuple[str, ...]:
        """The others who are still in, clockwise from this seat."""
        place = self.players.index(self.player(seat))
        others = self.players[place + 1 :] + self.players[:place]
        return tuple(player.id for player in others if not player.out)


class Outcome(NamedTuple):
    game: Game
    events: tuple[GameEvent, ...] = ()

    def following(self, *earlier: GameEvent) -> "Outcome":
        return Outcome(self.game, earlier + self.events)


def new_game(
    rules: Rules,
    seats: Iterable[str],
    real_dice: bool = False,
    loadouts: Mapping[str, Loadout] | None = None,
    charms: Mapping[str, Charm] | None = None,
) -> Game:
    """A host may draw up chairs beyond `rules.seats`, so only the table's size limits `seats`.

    Under a `dice_budget`, a seat without a loadout has plain dice. Prices are not checked here,
    since they may have changed since a recorded game.
    """
    players = tuple(new_player(rules, seat, (loadouts or {}).get(seat, ())) for seat in seats)
    if len({player.id for player in players if player.id}) != len(players):
        raise ValueError("Every seat needs an id of its own.")
    may_be_alone = real_dice or rules.turns
    if len(players) < (1 if may_be_alone else 2):
        raise TooFewPlayers(
            f"A game needs {'a player' if may_be_alone else 'at least two players'}."
        )
    if len(players) > MOST_SEATS:
        raise RoomFull(f"A table seats at most {MOST_SEATS}.")
    players = tuple(put_on_charm(player, charms or {}, rules) for player in players)
    ordering = rules.opening_die and len(players) > 1
    return Game(rules, players, turn=None if ordering else Turn(players[0].id))


def new_player(rules: Rules, seat: str, loadout: Loadout = ()) -> Player:
    if not loadout:
        return Player(seat, loadout=(PLAIN,) * rules.dice if rules.dice_budget else ())
    if not rules.dice_budget:
        raise BadDice("Loaded dice need rules with a 'dice_budget'.")
    require_count(loadout, rules)
    if not all(can_be_thrown(die.weights) for die in loadout):
        raise BadDice(f"A die has six weights from 0 to {HEAVIEST}, not all 0.")
    if len(set(loadout)) != len({die.id for die in loadout}):
        raise BadDice("Two dice of one kind have different weights.")
    return Player(seat, loadout=loadout)


def put_on_charm(player: Player, charms: Mapping[str, Charm], rules: Rules) -> Player:
    if not (charm := charms.get(player.id)):
        return player
    if not (rules.charms and rules.dice_budget):
        raise CannotCharm("A charm needs rules with 'charms' and a 'dice_budget'.")
    if not charm.is_sound:
        raise CannotCharm("A charm has figures that no charm can have.")
    wards = {each.strength for each in charms.values() if each.effect == "ward"}
    if charm.effect != "ward" and charm.strength in wards:
        return replace(player, charm=charm, foiled=True)
    score = charm.share_of(rules.target) if charm.effect == "head_start" else 0
    return replace(player, charm=charm, uses=charm.uses, score=score, opened=score > 0)


def unplaced(players: tuple[Player, ...]) -> list[Player]:
    """Who throws the opening die now: of those not yet told apart, all with the fewest throws."""
    tied = [
        player
        for player in players
        if any(
            other is not player
            and other.opening_dice[: len(player.opening_dice)] == player.opening_dice
            for other in players
        )
    ]
    fewest = min((len(player.opening_dice) for player in tied), default=0)
    return [player for player in tied if len(player.opening_dice) == fewest]
