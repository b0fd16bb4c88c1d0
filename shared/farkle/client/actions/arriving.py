"""Coming to a table, taking seats at it, and leaving."""

from collections.abc import Iterable, Mapping
from datetime import date
from typing import Literal

from farkle.client.actions.sender import Sender, as_list
from farkle.client.errors import Refused
from farkle.client.session import new_entropy
from farkle.protocol import commands
from farkle.protocol.commands import BotPace
from farkle.protocol.messages import Update
from farkle.rules.ruleset import RuleValue


class Arriving(Sender):
    async def create(
        self,
        name: str,
        preset: str | None = None,
        rules: Mapping[str, RuleValue] | None = None,
        *,
        hints: bool | None = None,
        listed: bool | None = None,
        passphrase: str | None = None,
        grows: bool | None = None,
        locked: bool | None = None,
        patient: bool | None = None,
        crest: int | None = None,
        club: str | None = None,
        real_dice: bool | None = None,
        rules_name: str | None = None,
        rules_note: str | None = None,
        players: Iterable[str] | None = None,
        own_seat: int | Literal["none"] | None = None,
        start: bool = False,
    ) -> Update:
        """`players` names the seats that you run, and `own_seat` says which is yours, from 0."""
        return await self._do(
            commands.Create,
            club=club,
            name=name,
            preset=preset,
            rules=dict(rules) if rules else None,
            hints=hints,
            listed=listed,
            passphrase=passphrase,
            grows=grows,
            locked=locked,
            patient=patient,
            real_dice=real_dice,
            rules_name=rules_name,
            rules_note=rules_note,
            players=None if players is None else as_list(players),
            own_seat=own_seat,
            start=start or None,
            crest=crest,
            entropy=new_entropy(),
        )

    async def challenge(
        self,
        name: str,
        regular: str,
        dice: Iterable[str] | None = None,
        *,
        charm: str | None = None,
        crest: int | None = None,
        passphrase: str | None = None,
    ) -> Update:
        """Puts down a regular's stake and starts the game, by default with your last dice."""
        return await self._do(
            commands.Create,
            name=name,
            regular=regular,
            dice=None if dice is None else as_list(dice),
            charm=charm,
            crest=crest,
            passphrase=passphrase,
            entropy=new_entropy(),
        )

    async def play_daily(
        self,
        name: str,
        day: date | str | None = None,
        *,
        crest: int | None = None,
        passphrase: str | None = None,
    ) -> Update:
        """Starts the daily game, by default that of this machine's date, or returns to it."""
        daily = str(day or date.today())
        return await self._do(
            commands.Create, name=name, daily=daily, crest=crest, passphrase=passphrase
        )

    async def join(
        self,
        name: str,
        room: str | None = None,
        *,
        crest: int | None = None,
        ask_if_absent: bool = False,
    ) -> Update:
        """Takes a seat at `room`, by default the table of the client's link."""
        return await self._do(
            commands.Join,
            name=name,
            room=self._table(room),
            crest=crest,
            ask_if_absent=ask_if_absent or None,
            entropy=new_entropy(),
        )

    async def watch(
        self, name: str | None = None, room: str | None = None, *, claim: bool = False
    ) -> Update:
        """With `claim`, asks for the seat of the absent player who has this name."""
        return await self._do(
            commands.Watch, name=name, room=self._table(room), claim=claim or None
        )

    async def quick_play(self, name: str, *, crest: int | None = None) -> Update:
        return await self._do(commands.QuickPlay, name=name, crest=crest, entropy=new_entropy())

    async def leave(self) -> None:
        try:
            await self._do(commands.Leave)
        except Refused as refusal:
            # A resent `leave` is refused like this if the first try got through.
            if refusal.code not in ("not_seated", "no_such_room"):
                raise

    async def add_seat(
        self, name: str | None = None, *, member: str | None = None, late: bool = False
    ) -> Update:
        """At a club's table, the seat may be a `member`'s. `late` joins the running game."""
        return await self._do(commands.AddSeat, name=name, member=member, late=late or None)

    async def set_loadout(
        self, dice: Iterable[str], seat: str | None = None, *, charm: str | None = None
    ) -> Update:
        """Picks a seat's loaded dice and its charm by their ids, between games."""
        return await self._do(commands.SetLoadout, dice=as_list(dice), charm=charm, seat=seat)

    async def set_crest(self, crest: int, seat: str | None = None) -> Update:
        return await self._do(commands.SetCrest, crest=crest, seat=seat)

    async def set_pace(self, pace: BotPace) -> Update:
        """How long the table's bots take over a move."""
        return await self._do(commands.SetPace, pace=pace)

    async def take_back(self) -> Update:
        """Your seats are yours again, after the house took them over."""
        return await self._do(commands.TakeBack)
