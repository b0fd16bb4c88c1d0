"""What a client may send."""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints, TypeAdapter, model_validator

from farkle.protocol.analysis import Position
from farkle.protocol.clubs import ClubCommand
from farkle.protocol.frames import Command, Entry, Frame, Id, Move, RuleChanges, Typed

BotLevel = Literal["novice", "steady", "master"]
BotPace = Literal["slow", "normal", "fast"]
Cheer = Literal["cheers", "well_thrown", "bad_luck", "roll_on", "bank_it", "good_game"]

Entropy = Annotated[str, StringConstraints(max_length=256)]
Faces = Annotated[list[Annotated[int, Field(ge=0, le=6)]], Field(max_length=32)]
"""A joker is 0."""
Places = Annotated[list[int], Field(max_length=32)]
"""Which dice of `turn.dice` a `keep` means, from 0. By default, the leftmost of each face."""
Kinds = Annotated[list[Typed], Field(max_length=32)]
"""For each die, an id from GET /api/v1/dice, or under `own_dice` as "Lucky=10:1:1:1:1:1"."""
CRESTS = 12
Crest = Annotated[int, Field(ge=0, lt=CRESTS)]
"""A wish: someone whose crest is already worn at the table gets another."""


class Hello(Frame):
    """The first frame. Answered with `welcome`."""

    type: Literal["hello"] = "hello"
    token: Typed | None = None
    room: Typed | None = None
    cookie: bool | None = None
    """For our own page: without a token that works, be the player in the browser's cookie."""


class Ping(Frame):
    """Answered at once with a `beat`, to tell a live socket from a dead one."""

    type: Literal["ping"] = "ping"


class Lift(Frame):
    """The places in `turn.dice` that the sender has picked up. Shown to the table, not stored."""

    type: Literal["lift"] = "lift"
    dice: Annotated[list[Annotated[int, Field(ge=0, le=5)]], Field(max_length=6)]
    step: Annotated[int, Field(ge=0, lt=2**53)]


class Create(Command):
    """Opens a table, with the sender as its host."""

    type: Literal["create"] = "create"
    name: Typed
    preset: Id | None = None
    rules: RuleChanges | None = None
    hints: bool | None = None
    listed: bool | None = None
    grows: bool | None = None
    locked: bool | None = None
    patient: bool | None = None
    real_dice: bool | None = None
    rules_name: Typed | None = None
    rules_note: Typed | None = None
    players: Annotated[list[Typed], Field(max_length=64)] | None = None
    """The seats that the sender runs, in order, in place of one called `name`. It may be empty."""
    own_seat: Annotated[int, Field(ge=0)] | Literal["none"] | None = None
    """Which of `players` is the sender, from 0. By default, the one that gives their `name`."""
    start: bool | None = None
    """Start the game at once."""
    club: Typed | None = None
    """Opens the table under this club of the sender's. Names in `players` are its members'."""
    regular: Typed | None = None
    """Plays this regular for a stake. The game starts at once, under the regular's own rules."""
    dice: Kinds | None = None
    """With `regular`, the sender's loadout, from dice that they own. By default, their last."""
    charm: Typed | None = None
    """With `regular`, a charm that they own. With no `dice` either, their last."""
    daily: Typed | None = None
    """The sender's own date, as 2027-01-02. Starts that day's game, or returns to it."""
    pace: BotPace | None = None
    crest: Crest | None = None
    entropy: Entropy | None = None
    passphrase: Typed | None = None


class Join(Command):
    """Takes a seat. `room` is a code in any case or spacing, or a link."""

    type: Literal["join"] = "join"
    room: Typed
    name: Typed
    crest: Crest | None = None
    ask_if_absent: bool | None = None
    """Refuse the name of someone who is away as `name_of_absent`, rather than seat a twin."""
    ask_if_known: bool | None = None
    """Refuse any name that has a seat, away or not, as `name_at_table`. At a club's table, refuse
    a member's name from a device that isn't theirs as `name_of_member`."""
    as_member: bool | None = None
    """The sender says that they are the club's member of this name, so their games here count.
    It opens nothing else of the club, and a locked name is `name_locked`."""
    entropy: Entropy | None = None


class Watch(Command):
    """A watcher with a name is offered to the host for a chair; a big screen gives none."""

    type: Literal["watch"] = "watch"
    room: Typed
    name: Typed | None = None
    claim: bool | None = None
    """The sender says that they are the person of this name, and asks for their seat."""


class QuickPlay(Command):
    """High Roll, in the oldest room with a free place."""

    type: Literal["quick_play"] = "quick_play"
    name: Typed
    crest: Crest | None = None
    entropy: Entropy | None = None


class AddBot(Command):
    """The host seats a bot."""

    type: Literal["add_bot"] = "add_bot"
    level: BotLevel
    loadout: Kinds | None = None


class AddSeat(Command):
    """One more seat, played by the sender."""

    type: Literal["add_seat"] = "add_seat"
    name: Typed | None = None
    member: Id | None = None
    """At a club's table, one member seats another by this, or by their name."""
    crest: Crest | None = None
    late: bool | None = None
    """The host seats a latecomer in the running game, from 0 points."""


class Configure(Command):
    """`preset` starts afresh from that preset; `rules` changes single rules on top.

    Either returns a finished table to `lobby`. The other settings may change during a game.
    """

    type: Literal["configure"] = "configure"
    preset: Id | None = None
    rules: RuleChanges | None = None
    hints: bool | None = None
    listed: bool | None = None
    grows: bool | None = None
    locked: bool | None = None
    patient: bool | None = None
    real_dice: bool | None = None
    rules_name: Typed | None = None
    rules_note: Typed | None = None


class Arrange(Command):
    """The host puts every seat in order, between games."""

    type: Literal["arrange"] = "arrange"
    seats: Annotated[list[Id], Field(max_length=64)]


class Start(Command):
    """The host starts a game or a rematch."""

    type: Literal["start"] = "start"
    entropy: Entropy | None = None


class Stir(Command):
    """Adds entropy to the next game, once the sender has seen its `seed_hash`."""

    type: Literal["stir"] = "stir"
    entropy: Entropy


class Roll(Move):
    """Throws, after setting the faces in `keep` aside."""

    type: Literal["roll"] = "roll"
    keep: Faces | None = None
    piggyback: bool | None = None
    faces: Annotated[list[int], Field(max_length=32)] | None = None
    """What real dice showed, in place of the server's throw."""
    ask_first: bool | None = None
    """With `faces`: refuse this as `would_end` if it would end the game."""
    places: Places | None = None

    @property
    def is_typed(self) -> bool:
        return self.faces is not None

    @property
    def asks_first(self) -> bool:
        return self.is_typed and bool(self.ask_first)


class Bank(Move):
    """Sets `keep` aside and ends the turn."""

    type: Literal["bank"] = "bank"
    keep: Faces | None = None
    ask_first: bool | None = None
    places: Places | None = None

    @property
    def asks_first(self) -> bool:
        return bool(self.ask_first)


class UseCharm(Move):
    """Uses the mover's charm, as `turn.charm` offers.

    `places` are the dice to throw again or turn. A `bonus` takes a keep, and banks it.
    """

    type: Literal["charm"] = "charm"
    keep: Faces | None = None
    places: Places | None = None


class GiveUp(Move):
    """Lets a throw with nothing to keep be a farkle, though a charm could save it."""

    type: Literal["give_up"] = "give_up"


class Score(Move):
    """A whole turn that was played with real dice, before its first throw. 0 is a farkle."""

    type: Literal["score"] = "score"
    points: int
    ask_first: bool | None = None

    @property
    def is_typed(self) -> bool:
        return True

    @property
    def asks_first(self) -> bool:
        return bool(self.ask_first)


class Correct(Entry):
    """The host of a real-dice table sets a total."""

    type: Literal["correct"] = "correct"
    step: int
    seat: Id
    score: int
    ask_first: bool | None = None


class Mend(Entry):
    """The host of a real-dice table changes what an earlier typed turn scored. 0 is a farkle."""

    type: Literal["mend"] = "mend"
    step: int
    seat: Id
    turn: int
    """The `turn` of its entry on the score sheet."""
    points: int
    ask_first: bool | None = None


class Undo(Command):
    """Takes back the move that the state's `undo` names."""

    type: Literal["undo"] = "undo"
    step: int


class Leave(Command):
    """Gives up all of the sender's seats. The table closes behind the last person."""

    type: Literal["leave"] = "leave"


class Remove(Entry):
    """The host removes any seat or watcher; anyone may remove a seat that they added."""

    type: Literal["remove"] = "remove"
    seat: Id | None = None
    watcher: Id | None = None
    ban: bool | None = None
    """That player can't come back."""
    ask_first: bool | None = None
    """Refuse this as `would_end` if it would end the game."""


class TakeBack(Command):
    """The sender's seats are theirs again, after the house took them over."""

    type: Literal["take_back"] = "take_back"


class SetCrest(Command):
    """Refused as `wrong_phase` if another wears it."""

    type: Literal["set_crest"] = "set_crest"
    crest: Crest
    seat: Id | None = None


class SetLoadout(Command):
    """Picks a seat's dice, between games. The host may also pick a bot's."""

    type: Literal["loadout"] = "loadout"
    dice: Kinds
    charm: Typed | None = None
    """Under the rule `charms`, the one to wear. Left out, the seat wears none."""
    seat: Id | None = None


class SetPace(Command):
    """Anyone with a seat sets how long the bots take over a move, at any time."""

    type: Literal["set_pace"] = "set_pace"
    pace: BotPace


class Pause(Command):
    """The host pauses the game, or resumes it."""

    type: Literal["pause"] = "pause"
    paused: bool


class Skip(Entry):
    """The host ends the countdown for whoever is away: the house plays for them at once.

    At a real-dice table, their turn is passed over instead.
    """

    type: Literal["skip"] = "skip"
    seat: Id | None = None
    """With real dice, this seat's turn is passed over even if its person is connected."""
    step: int | None = None
    """Refuse this as `stale` if the table has moved on from that step."""
    ask_first: bool | None = None


class DrawChair(Command):
    """The host seats a watcher, in the game in play or for the next one."""

    type: Literal["draw_chair"] = "draw_chair"
    player: Id
    when: Literal["now", "next"]


class RefuseClaim(Command):
    """The host tells a watcher that the seat which they claim isn't theirs."""

    type: Literal["refuse_claim"] = "refuse_claim"
    player: Id


class GiveSeat(Command):
    """The host hands a person's seats to `player`, if that person is away or `player` claims them.

    Or one of the seats that the host runs for others, to its person's own device.
    """

    type: Literal["give_seat"] = "give_seat"
    seat: Id
    player: Id


class Chat(Command):
    """Speaks to the table."""

    type: Literal["chat"] = "chat"
    text: Typed


class Toast(Command):
    """Speaks to the table, in words that each page shows in its own language."""

    type: Literal["toast"] = "toast"
    cheer: Cheer


class SetWager(Command):
    """Puts coins from the sender's purse on the next game, at a table of two. 0 calls it off."""

    type: Literal["wager"] = "wager"
    coins: Annotated[int, Field(ge=0, le=1_000_000)]


class Sync(Command):
    """Asks for the present state, which goes to the sender alone."""

    type: Literal["sync"] = "sync"


class Recall(Command):
    """Asks what has happened so far in the table's game. Answered with `tale`."""

    type: Literal["recall"] = "recall"
    sheet: bool | None = None
    """Asks for the score sheet too."""
    log: bool | None = None
    """Asks for the game's `log` in place of its events."""
    chat: bool | None = None
    """Asks for the table's latest `chat` in place of all that."""


class Advise(Command):
    """Asks the solver about a position. Answered with `advice`, to the sender alone."""

    type: Literal["advise"] = "advise"
    position: Position | None = None
    step: int | None = None
    """With no `position`, the table's own at this step is meant."""

    @model_validator(mode="after")
    def _names_a_position(self) -> "Advise":
        if self.position is None and self.step is None:
            raise ValueError("give a 'position', or the table's 'step'")
        return self


FarkleMove = Roll | Bank | UseCharm | GiveUp | Score
Amendment = Undo | Correct | Mend
"""What changes the past of a game."""
Entrance = Create | Join | Watch | QuickPlay
TableCommand = (
    AddBot
    | AddSeat
    | Configure
    | Start
    | Stir
    | FarkleMove
    | Amendment
    | Arrange
    | Leave
    | Remove
    | TakeBack
    | SetCrest
    | SetLoadout
    | SetPace
    | SetWager
    | Pause
    | Skip
    | DrawChair
    | GiveSeat
    | RefuseClaim
    | Chat
    | Toast
)
ClientFrame = Hello | Ping | Lift | Entrance | TableCommand | Sync | Recall | Advise | ClubCommand

CLIENT_FRAME: TypeAdapter[ClientFrame] = TypeAdapter(
    Annotated[ClientFrame, Field(discriminator="type")]
)
