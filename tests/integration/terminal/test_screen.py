"""The full-screen client, by its keys and by what it draws."""

import asyncio
from contextlib import asynccontextmanager

from textual import events

from farkle.client import Address
from farkle.protocol.messages import Lifted
from farkle_cli.play.plan import Plan
from farkle_cli.play.tokens import recall
from farkle_cli.play.tui.app import Tavern
from farkle_cli.play.tui.widgets.dice import Die
from farkle_cli.play.visit import Visit
from tests.integration.terminal.games import LONG, SHORT, move
from tests.support.stack import HTTP
from tests.support.waiting import eventually


class Window:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    @property
    def client(self):
        return self.app.visit.client

    @property
    def text(self):
        rows = self.app.screen._compositor.render_strips()
        return "\n".join(row.text for row in rows)

    @property
    def dice(self):
        return [die.face for die in self.app.screen.query(Die) if die.display]

    async def sees(self, *words):
        try:
            await eventually(lambda: all(map(self.text.__contains__, words)))
        except AssertionError:
            raise AssertionError(f"No {words} in:\n{self.text}") from None

    def press(self, *keys):
        """As a terminal sends them. The pilot's own `press` idles after every key."""
        for key in keys:
            self.app.post_message(events.Key(key, key if len(key) == 1 else None))

    async def say(self, line):
        self.press("t")
        await self.fill(line)

    async def fill(self, text):
        await eventually(lambda: hasattr(self.app.focused, "cursor_position"))
        self.app.focused.value = text
        self.press("enter")
        await self.pilot.pause(0)

    async def caught_up(self):
        await eventually(lambda: self.app.table.scene.view.state is self.client.state)

    async def moves(self, *keys):
        seen = self.client.state
        self.press(*keys)
        async with asyncio.timeout(20):
            await self.client.until(
                lambda state: (state.step, state.waiting_for) != (seen.step, seen.waiting_for)
            )
        await self.caught_up()


@asynccontextmanager
async def window(link, name=None, animated=False, **plan):
    visit = Visit(Address.parse(link), Plan(**plan), name)
    async with visit:
        app = Tavern(visit)
        app.animation_level = "full" if animated else "none"
        async with app.run_test(size=(80, 24)) as pilot:
            yield Window(pilot)
            app.post_message(events.Key("ctrl+c", None))
            await eventually(
                lambda: app.return_code == 0 and not any(w.is_running for w in app.workers)
            )


async def test_from_the_door_through_house_rules_to_the_win_on_one_keyboard(locked_url):
    async with window(locked_url) as ada:
        await ada.sees("Your name", "Passphrase")
        await ada.fill("")
        await ada.sees("Enter a name.")
        await ada.fill("Ada")
        await ada.sees("takes the passphrase")
        await ada.fill("open sesame")
        await ada.sees("Sprint to 4000", "/r/", "Waiting for a second")

        ada.press("n")
        await ada.fill("/seat Bo")
        await ada.sees("Bo sits down")
        ada.press("g")
        await ada.sees("Start from")
        ada.app.set_focus(ada.app.screen.query("#rules Input")[1])
        await ada.fill("7")
        await ada.sees("'target' is a whole number from 500")
        await ada.fill("500")
        await ada.sees("Sprint to 500, house rules", "Target: 500")

        await ada.moves("s")
        await ada.sees("Ada, throw the opening die")
        while ada.client.state.phase != "finished":
            await ada.moves(*("ab" if ada.client.state.turn.dice else "r"))
        [winner] = [seat for seat in ada.client.state.players if seat.wins]
        await ada.sees(f"{winner.name} wins!", "Play again", f"/g/{ada.client.state.game}")


async def test_dice_are_picked_by_key_and_click_and_the_table_sees_it(stack, client):
    async with window(stack.url, "Ada", preset="sprint", rules=LONG | {"piggyback": True}) as ada:
        await ada.sees("Invite")
        bo = await client(stack.url)
        await bo.join("Bo", ada.client.room)
        await ada.client.start()
        while not {1, 2} <= set(dice := ada.client.state.turn.dice) or not ada.client.my_turn:
            mover = ada.client if ada.client.my_turn else bo
            await bo.until(lambda state: state.step == ada.client.state.step)
            step = (await move(mover)).state.step
            await ada.client.until(lambda state, step=step: state.step == step)
        await ada.caught_up()
        assert [face.pips for face in ada.dice] == list(dice)

        one, two = dice.index(1), dice.index(2)
        ada.press(str(one + 1), str(two + 1), "b")
        await ada.sees("2 scores nothing here")
        await ada.pilot.click(ada.app.screen.query(Die)[two])
        await ada.sees("Roll 5 dice", "Bank 100")
        assert [face.look == "lifted" for face in ada.dice] == [n == one for n in range(6)]
        async for news in bo.news():
            if isinstance(news, Lifted) and news.dice == [one] and news.step == step:
                break

        await ada.moves("b", "b")
        await ada.sees("Ada banks 100", "It is Bo's turn")
        await bo.until(lambda state: state.turn.offer)
        assert "moved on" not in ada.text


async def test_names_and_chat_stay_text_and_the_host_has_a_menu(stack, client):
    host = await client(stack.url)
    await host.create("[b]Ada[/]\x1b[2J", rules=SHORT, listed=True)
    async with window(f"{stack.url}/r/{host.room}", "[@click=app.quit]Bo") as bo:
        await bo.sees("[b]Ada[/][2J will start", "[@click=app.quit]Bo sits down")
        await host.chat("[/nothing] :smile: \x1b[31m")
        await bo.sees("says: [/nothing] :smile: [31m")
        await bo.say("[i]quiet[/i] 骰子")
        await bo.sees("says: [i]quiet[/i] 骰子")
        await host.leave()
        await bo.sees("is now the host")

        guest = await client(stack.url)
        await guest.watch("[/]Cy", bo.client.room)
        await bo.sees("Watching: [/]Cy")
        bo.press("m")
        await bo.sees("Draw up a chair for [/]Cy")
        bo.press("down", "enter")
        await bo.sees("[/]Cy sits down")
        bo.press("question_mark")
        await bo.sees("Straight 1 to 6", "1500")


async def test_a_dropped_line_a_restart_and_being_sent_away(stack, relay, client):
    host = await client(stack.url)
    await host.create("Ada", rules=LONG)
    link = f"{relay.url}/r/{host.room}"
    async with window(link, "Bo", animated=True) as bo:
        await bo.sees("Ada will start")
        relay.down = True
        relay.cut()
        await bo.sees("reconnecting")
        await bo.say("Sent in the dark")
        relay.down = False
        await bo.sees("connected", "Bo says: Sent in the dark")
        await host.start()
        thrown = (await host.roll()).events[0].dice
        await bo.sees(f"Ada throws {' '.join(map(str, thrown))}")
        assert tuple(face.pips for face in bo.dice) == thrown

    async with window(link) as again:
        await again.sees("Scores", "Bo")
        assert again.client.player == bo.client.player
        await host.remove(bo.client.player)
        await again.sees("Your name", "You are no longer at this table.")
        await again.fill("Cy")
        await again.sees("Waiting for a second player")
        assert again.client.player != bo.client.player
        assert recall(relay.url, "Bo").token == bo.client.token
        await again.say("/leave")
        await again.sees("Your name")


async def test_a_running_game_is_offered_to_watch(stack, client):
    host = await client(stack.url)
    await host.create("Ada", "duel", LONG)
    await host.add_seat("Bo")
    await host.start()
    async with window(f"{stack.url}/r/{host.room}", "Cy") as cy:
        await cy.sees("Enter to watch")
        cy.press("enter")
        await cy.sees("It is Ada's turn", "Watching: Cy")
        cy.press("h")
        await cy.sees("The chance of winning is")


async def test_high_roll_burns_its_fuse(stack, client):
    async with window(stack.url, "Ada", preset="high_roll") as ada:
        await ada.sees("Pick how many dice")
        ada.press("3")
        await ada.sees("Waiting for a second player")
        bo = await client(stack.url)
        await bo.join("Bo", ada.client.room)
        await bo.roll()
        await ada.sees("━✸·", "Your turn, Ada")
        await ada.moves("r")
        await ada.sees("round 1.")
        assert tuple(face.pips for face in ada.dice) == ada.client.state.thrown[ada.client.player]


async def test_a_host_without_a_seat_keeps_score_on_the_pad(stack, client):
    rules = LONG | {"ending": "first"}
    async with window(
        stack.url, "Gran", preset="rush", rules=rules, players=(), real_dice=True
    ) as gran:
        await gran.sees("Waiting for players")
        bo = await client(stack.url)
        await bo.join("Bo", gran.client.room)
        await gran.sees("Bo sits down")
        await gran.moves("s")
        await gran.moves(*"350", "enter", "enter")
        await gran.moves(*"d155234", "enter")
        await gran.moves("2", "b")
        await gran.sees("Bo banks 50 and has 400")
        await gran.moves("u")
        await gran.moves("a", "b")
        gran.press("v")
        await gran.sees("Score sheet", "350*   350", "550'   900")
        gran.press("escape")
        await gran.sees("Type the turn's points")
        gran.press(*"20000", "enter")
        await gran.sees("20000 for Bo would end the game")
        await gran.moves("down", "enter")
        await gran.sees("Bo ends on 20900")
        assert (await bo.sheet()).columns[0].total == 20_900


async def test_which_of_two_like_faces_is_kept_decides_the_dice_that_are_left(stack):
    kinds = ["glove", "gauntlet", "candle", "shepherd", "ladder", "plain"]
    rules = LONG | {"dice_budget": 1000}
    async with window(stack.url, "Ada", preset="loaded", rules=rules) as ada:
        await ada.sees("L picks your dice")
        await ada.say("/loadout " + " ".join(kinds))
        await ada.sees("Ada's dice: 1 Glove, 1 Gauntlet")
        await ada.client.add_seat("Bo")
        await ada.client.set_loadout(kinds, ada.client.state.players[1].id)
        await ada.client.start()
        while (dice := ada.client.state.turn.dice).count(5) < 2:
            await move(ada.client)
        await ada.caught_up()
        assert [face.kind for face in ada.dice] == [kind.title() for kind in kinds]
        last = max(place for place, face in enumerate(dice) if face == 5)
        await ada.moves(str(last + 1), "r")
        kept, *thrown = (await ada.client.recall()).moves[-1].events
        assert kept.places == (last,)
        assert thrown[0].kinds == (*kinds[:last], *kinds[last + 1 :])


async def test_the_best_dice_are_picked_from_ones_own_too(stack):
    lucky = "Lucky one=40:1:1:1:1:1"
    async with window(stack.url, "Ada", preset="loaded", rules={"own_dice": True}) as ada:
        await ada.sees("L picks your dice")
        token = {"Authorization": f"Bearer {ada.client.token}"}
        HTTP.patch(f"{stack.url}/api/v1/me", json={"die": lucky}, headers=token).raise_for_status()
        await ada.say("/loadout 2 lucky one, crown")
        await ada.sees(f"Ada's dice: 2 {lucky}, 1 Crown")
        await ada.say("/loadout best")
        await ada.client.until(lambda state: state.players[0].loadout == (lucky,) * 6)


async def test_a_charm_is_worn_and_used_and_a_throw_given_up(stack):
    async with window(stack.url, "Ada", preset="loaded") as ada:
        await ada.sees("Ada")
        await eventually(lambda: ada.client.room)
        await ada.client.configure(rules={"charms": True, "opening_die": False, "target": 30_000})
        await ada.caught_up()
        await ada.say("/wear Copper Cat")
        await ada.client.until(lambda state: state.players[0].charm == "copper_cat")
        await ada.caught_up()
        ada.press("l")
        await ada.sees("Copper Cat", "Twice a game")
        ada.press("escape")
        await ada.client.add_seat("Bo")
        await ada.client.start()
        for key, uses_left in [("x", 1), ("y", 1)]:
            while not (turn := ada.client.state.turn).charm:
                await ada.client.roll(turn.options[0].keep if turn.options else ())
            await ada.caught_up()
            await ada.sees("Nothing scores, but Ada's Copper Cat")
            await ada.moves(key)
            assert ada.client.state.players[0].charm_uses == uses_left
        await ada.sees("Farkle! Ada")
