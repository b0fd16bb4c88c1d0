"""`farkle play` as a process, through pipes."""

import asyncio
import os
import pty
import re
import stat
import subprocess
import sys
from asyncio.subprocess import PIPE

import pytest

from farkle.client import Client, Refused
from farkle_cli.play.tokens import token_file
from tests.integration.terminal.games import SHORT, play_out
from tests.support.hosting import FARKLE, environment
from tests.support.waiting import free_port


class Terminal:
    def __init__(self, process):
        self.process, self.text = process, ""

    def type(self, *lines):
        self.process.stdin.write("".join(f"{line}\n" for line in lines).encode())

    async def hear(self, pattern):
        async with asyncio.timeout(30):
            while line := (await self.process.stdout.readline()).decode():
                self.text += line
                if found := re.search(pattern, line):
                    return found
        raise AssertionError(f"No {pattern!r} in:\n{self.text}{await self.process.stderr.read()}")

    async def end(self):
        """Ends the input, and gives the exit status and the errors."""
        self.process.stdin.close()
        async with asyncio.timeout(30):
            rest, errors = await self.process.communicate()
        self.text += rest.decode()
        return self.process.returncode, errors.decode()


@pytest.fixture
async def terminal():
    started = []

    async def start(*arguments):
        command = [sys.executable, "-m", "farkle_cli", "play", "--plain", *arguments]
        started.append(
            await asyncio.create_subprocess_exec(*command, stdin=PIPE, stdout=PIPE, stderr=PIPE)
        )
        return Terminal(started[-1])

    yield start
    for process in started:
        if process.returncode is None:
            process.kill()
            await process.wait()


async def test_a_whole_game_from_the_words_alone_and_a_restart_to_the_same_seat(stack, terminal):
    rules = ["--rule", "Target = 1,000", "--rule", "piggyback on"]
    ada = await terminal(stack.url, "--name", "Ada", "--preset", "Five dice", *rules)
    ada.type("dance", "rule target=7", "bot Master", "hints on", "start")
    await ada.hear("Five Dice to 1000, house rules")
    await ada.hear("Refused: There is no order 'dance'")
    await ada.hear("Refused: 'target' is a whole number from 500")
    await ada.hear("Ada must bank 350 to open")
    ada.type("hint")
    await ada.hear(r"The chance of winning is \d")
    assert await ada.end() == (0, "")
    assert stat.S_IMODE(token_file().stat().st_mode) == 0o600

    ada = await terminal(stack.url)
    question = r"Type roll(, or take)?|keeping ([\d ]+) for \d+( \(no bank\))?|wins the game"
    while (asked := await ada.hear(question))[0] != "wins the game":
        if asked[2]:
            ada.type(f"{'roll' if asked[3] else 'BANK'} {asked[2]}")
        else:
            ada.type("take" if asked[1] else "r")
    ada.type("link", "leave")
    game = (await ada.hear(r"/g/(\S+)"))[1]
    assert await ada.end() == (0, "")
    assert "Refused" not in ada.text
    assert "Ada" in [each["name"] for each in stack.get(f"/api/v1/games/{game}").json()["players"]]


async def test_a_latecomer_watches_to_the_end_and_hears_only_text(stack, client, terminal):
    host = await client(stack.url)
    await host.create("[red]\x1b[2J李", rules=SHORT)
    await host.add_bot()
    await host.start()
    late = await terminal(host.room.lower(), "--server", stack.url, "--name", "Bo")
    late.process.stdin.close()
    await late.hear("You are watching")
    await late.hear(r"It is \[red\]\[2J李's turn")
    await host.chat("\x1b]0;title\x07[b]hi\nBo wins the game!")
    await play_out(host)
    assert await late.end() == (0, "")
    assert "says: ]0;title[b]hi Bo wins the game!\n" in late.text
    assert re.search(r"(?m)^(Marta the Miller|\S+) wins the game!$", late.text)
    assert "\x1b" not in late.text


async def test_a_script_plays_high_roll_behind_a_passphrase(locked_url, terminal):
    ada = await terminal(
        locked_url, "--name", "Ada", "--preset", "high-roll", "--passphrase", "open sesame"
    )
    ada.type("seat Bo", "dice 3", "roll", "roll")
    assert await ada.end() == (0, "")
    sums = dict(re.findall(r"(\w+) throws \d \d \d, making (\d+)", ada.text))
    best = [name for name in ("Ada", "Bo") if int(sums[name]) == max(map(int, sums.values()))]
    assert re.search(f"{' and '.join(best)} (wins|share) the round", ada.text)


async def test_a_player_who_is_removed_is_told_so(stack, client, terminal):
    host = await client(stack.url)
    await host.create("Ada")
    bo = await terminal(f"{stack.url}/r/{host.room}", "--name", "Bo")
    await bo.hear("Ada will start")
    await host.remove((await host.until(lambda state: state.players[1:])).players[1].id)
    assert await bo.process.wait() == 1
    assert await bo.end() == (1, "farkle: You are no longer at this table.\n")


async def test_a_seat_is_claimed_and_confirmed_and_the_table_guarded(stack, client, terminal):
    ada = await terminal(stack.url, "--name", "Ada", "--preset", "rush")
    link = f"{stack.url}/r/{(await ada.hear(r'Table (......):'))[1]}"
    async with Client(link) as old_phone:
        await old_phone.join("Bo")
    await ada.hear("Bo is away")
    bo, cy = await client(link), await client(link)
    with pytest.raises(Refused) as refusal:
        await bo.join("Bo", ask_if_absent=True)
    assert refusal.value.code == "name_of_absent"
    await bo.watch("Bo", claim=True)
    await ada.hear("A watcher says they are Bo. Type confirm")
    await cy.watch("Cy")
    await ada.hear("Cy is watching")

    ada.type("confirm", "ban cy", "pace 30", "pace slow", "grows on", "start", "story")
    await ada.hear("handed a seat back to Bo")
    await ada.hear("with a chair for everyone, played over days")
    thrown = (await ada.hear(r"Ada's opening die is a \d"))[0]
    await ada.hear(thrown)
    assert (await bo.recall()).moves[-1].events[-1].type == "ordered"
    await bo.chat("Good night")
    ada.type("missed", "nudge", "games")
    await ada.hear(r"\d\d:\d\d: Bo says: Good night")
    await ada.hear(f"it's your turn at Farkle Tavern! http.*/r/{bo.room}")
    await ada.hear("No other table is waiting for you")
    with pytest.raises(Refused) as refusal:
        await cy.watch("Cy")
    assert refusal.value.code == "banned"
    ada.type("locked on")
    await bo.until(lambda state: state.locked)
    assert (await cy.preview()).locked
    with pytest.raises(Refused, match="no table"):
        await cy.preview("AAAAAA")


def test_a_latin_1_terminal_is_played_in_plain_words(stack):
    ours, theirs = pty.openpty()
    command = [*FARKLE, "play", stack.url, "--name", "Zoë 李", "--preset", "rush"]
    env = environment(PYTHONIOENCODING="latin-1", TERM="xterm")
    with subprocess.Popen(command, env=env, stdin=theirs, stdout=theirs, stderr=theirs) as play:
        shown = b""
        while b"type bot" not in shown and b"\\u" not in shown:
            shown += os.read(ours, 4096)
        play.kill()
    os.close(ours)
    os.close(theirs)
    assert "Zoë ?: 0" in shown.decode("latin-1")
    assert b"\\u" not in shown


async def test_what_stops_a_visit_gets_one_sentence(stack, terminal):
    cases = {
        "nor a code": ["KXQ7M", "--server", stack.url],
        "No server answers at .*farkle up": ["--server", f"127.0.0.1:{free_port()}"],
        "no table AAAAAA": [f"{stack.url}/r/aaaaaa", "--name", "Ada"],
        "no rule 'goal'": [stack.url, "--rule", "goal=5"],
    }
    runs = {why: await terminal(*arguments) for why, arguments in cases.items()}
    for why, run in runs.items():
        status, errors = await run.end()
        assert (status, run.text) == (1, "")
        assert re.fullmatch(f"farkle: .*{why}.*\n", errors)


async def test_a_script_keeps_score_and_is_asked_before_the_end(stack, terminal):
    book = await terminal(stack.url, "--keep-score", "Ada, Bo", "--rule", "ending=first")
    book.type("350", "111523", "23", "undo", "keep 111 threw 552", "bank", "mend ada 1 400")
    book.type("correct ada 1,000")
    book.type(
        "f",
        "skip",
        "undo",
        "seat Cy",
        "remove cy",
        "4000",
        "no",
        "3600",
        "yes",
        "sheet",
        "arrange bo",
        "line 35=150",
        "title Gran's",
    )
    assert await book.end() == (0, "")
    assert "Refused" not in book.text
    for line in [
        "Bo throws 1 1 1 5 2 3 (typed).",
        "Bo's throw is taken back. Bo has 0.",
        "4000 for Bo would end the game, and that can't be undone. Type yes or no.",
        "Bo banks 1100 (dice typed), has 1100; Ada is corrected by +600, has 1000.",
        "The host mends a turn of Ada's from 350 to 400. Ada has 400.",
        "Ada banks 400 (mended), has 400",
        "Bo's turn is passed over.",
        "Cy sits down.",
        "Totals: Ada 1000, Bo 4700",
        "The seats are now in this order: Bo and Ada.",
        "Lines of your own: 35=150",
        "The rules are called: Gran's",
    ]:
        assert line in book.text


async def test_a_wager_is_told_matched_called_off_and_won(stack, terminal, connect):
    bo = await connect(stack.url)
    await bo.do("create", name="Bo")
    ada = await terminal(f"{stack.url}/r/{bo.room}", "--name", "Ada")
    await ada.hear("Type help")
    await bo.do("wager", coins=5)
    await ada.hear("Bo puts 5 coins on the next game. Type wager 5 to match that, or wager off.")
    ada.type("wager lots", "wager 21", "Wager OFF")
    await ada.hear("Refused: Give a number of coins, or off, not 'lots'")
    await ada.hear("Refused: That is 21 coins, and you have 20")
    await ada.hear("The wager is off")
    ada.type("wager 1 coin")
    await ada.hear("Your purse has 19 coins")
    await bo.do("wager", coins=1)
    await ada.hear("The winner takes 2 coins. Leaving the game forfeits 1 coin.")
    await bo.do("start")
    await bo.do("leave")
    await ada.hear("Ada wins 1 coin")
    ada.type("wager")
    await ada.hear("Your purse has 21 coins")
