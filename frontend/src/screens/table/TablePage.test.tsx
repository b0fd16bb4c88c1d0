import { act, screen, within } from "@testing-library/react";
import { expect, onTestFinished, test } from "vitest";
import { farkle, highRoll, seats } from "@/testing/fixtures";
import { show } from "@/testing/show";
import { FakeTavern, Refusal, ROOM } from "@/testing/tavern";
import { t } from "@/kit/i18n";
import { showLanguage } from "@/kit/i18n/language";
import { local } from "@/kit/browser/storage";
import { TablePage } from "./TablePage";

async function sitAt(state, me = "a") {
  const tavern = new FakeTavern();
  tavern.me = me;
  await tavern.lay(state);
  const user = await show(<TablePage room={ROOM} Door={() => null} />, { at: `r/${ROOM}` });
  return { tavern, user };
}

async function openMenu(user) {
  await user.click(await screen.findByRole("button", { name: t.app.menu.title }));
  return within(await screen.findByRole("dialog"));
}

const LOBBY = farkle({ phase: "lobby", players: seats(2), waiting_for: [] });

test("a guest in the lobby is told who starts, and can't choose the game", async () => {
  const { tavern, user } = await sitAt(LOBBY, "b");
  await screen.findByText(t.app.lobby.hostStarts("Ada"));
  expect(screen.queryByText(t.app.lobby.start)).toBeNull();
  expect(screen.queryByText(t.game.presets.rush)).toBeNull();
  await user.click(screen.getByRole("button", { name: t.game.presets.sprint }));
  expect(tavern.heard("configure")).toEqual([]);
});

test("the order of play goes along to another game, if that has one", async () => {
  const { tavern, user } = await sitAt({ ...LOBBY, rules: { opening_die: false } });
  await user.click(await screen.findByText(t.game.presets.rush));
  await user.click(screen.getByText(t.app.lobby.otherGames));
  await user.click(await screen.findByText(t.game.presets.high_roll));
  expect(tavern.heard("configure").map(({ preset, rules }) => [preset, rules])).toEqual([
    ["rush", { opening_die: false }],
    ["high_roll", undefined],
  ]);
});

test("the host pauses from the menu, which stays open to show a refusal", async () => {
  const { tavern, user } = await sitAt(farkle());
  tavern.on("pause", () => new Refusal("not_host"));
  const menu = await openMenu(user);
  await user.click(menu.getByText(t.app.menu.pause));
  await menu.findByText(t.app.refusal.not_host);
  expect(tavern.heard("pause")).toMatchObject([{ paused: true }]);
});

test("High Roll's menu has no pause, hints or seal, and leads back to Farkle's lobby", async () => {
  const { tavern, user } = await sitAt(highRoll());
  const menu = await openMenu(user);
  expect(menu.queryByText(t.app.menu.pause)).toBeNull();
  expect(menu.queryByLabelText(t.app.lobby.hints)).toBeNull();
  expect(menu.queryByText(t.app.lobby.sealWhy)).toBeNull();
  await user.click(menu.getByText(t.app.menu.changeGame));
  expect(tavern.heard("configure")).toMatchObject([{ preset: "sprint" }]);
});

test("the other games are those that this table could play", async () => {
  const { user } = await sitAt({ ...LOBBY, players: seats(3), real_dice: true });
  await user.click(await screen.findByText(t.app.lobby.otherGames));
  const offered = within(await screen.findByRole("dialog")).getAllByRole("button", {
    pressed: false,
  });
  expect(offered.map((note) => note.textContent)).toEqual([
    "Classic",
    "Five Dice",
    "Zilch",
    "Basic",
  ]);
});

test("a newcomer who waits through an overtime is not told that they fell short", async () => {
  const players = seats(3, { c: { out: true, next_game: true } });
  await sitAt(farkle({ players, overtimes: 1 }), "c");
  await screen.findByText(t.app.people.youAreNext);
  expect(screen.queryAllByText(/fell short/)).toEqual([]);
});

test.each([
  ["twelve", farkle({ players: seats(12), seats: 12 })],
  ["High Roll", highRoll({ players: seats(6), seats: 6 })],
])("a full table of %s promises a watcher no chair", async (_, full) => {
  await sitAt({ ...full, watchers: [{ id: "w", name: "Wil" }] }, "w");
  await screen.findByText(t.app.refusal.room_full);
  expect(screen.queryByText(t.app.people.youWatchWhy)).toBeNull();
});

test("a latecomer is not promised a chair by a host who is away", async () => {
  const players = seats(2, { a: { connected: false } });
  await sitAt(farkle({ players, watchers: [{ id: "w", name: "Wil" }] }), "w");
  await screen.findByText(t.app.people.hostAway);
  expect(screen.queryByText(t.app.people.youWatchWhy)).toBeNull();
});

test("a host who doesn't play is not told that the seats are taken", async () => {
  const watchers = [{ id: "w", name: "Wil" }];
  await sitAt(farkle({ players: seats(12), seats: 12, host: "w", watchers }), "w");
  await screen.findByText(t.app.people.youRun);
  expect(screen.queryByText(t.app.refusal.room_full)).toBeNull();
});

test("a slow game's host is offered a latecomer who has closed the page", async () => {
  const watchers = [{ id: "w", name: "Wil", away: true }];
  const { tavern, user } = await sitAt(farkle({ players: seats(2), patient: true, watchers }));
  await screen.findByRole("heading", { name: t.app.people.cameBy("Wil") });
  expect(screen.queryByText(t.game.board.watching(1))).toBeNull();
  await user.click(screen.getByRole("button", { name: t.app.people.chairNow }));
  expect(tavern.heard("draw_chair")).toMatchObject([{ player: "w", when: "now" }]);
});

test("a tap on a chat bubble opens the chat", async () => {
  const { tavern, user } = await sitAt(farkle());
  await screen.findByRole("log");
  await tavern.lay(farkle(), [{ type: "chat", player: "b", name: "Bo", text: "Cheers" }]);
  await user.click(screen.getByText("Cheers"));
  screen.getByLabelText(t.app.chat.message);
});

test("the tale follows a change of language", async () => {
  const speak = (code) => act(() => (local.write("language", code), showLanguage()));
  onTestFinished(() => speak("en"));
  const { tavern } = await sitAt(farkle());
  const log = await screen.findByRole("log");
  await tavern.lay(farkle(), [{ type: "paused", paused: false }]);
  await within(log).findByText(t.game.say.resumed);
  await speak("de");
  within(log).getByText(t.game.say.resumed);
  expect(log.textContent).not.toMatch(/\bthe\b/i);
});

test.each([
  ["alone", seats(1, { a: { wins: 1 } }), 0],
  ["against a bot", seats(2, { a: { wins: 0 }, b: { bot: "novice", wins: 0 } }), 0],
  ["with a friend", seats(2, { a: { wins: 1 } }), 1],
])("a club and the board of wins, after a game %s", async (_, players, shown) => {
  await sitAt(farkle({ phase: "finished", winners: ["a"], waiting_for: [], players }));
  await screen.findByText(t.app.menu.changeGame);
  expect(screen.queryAllByText(t.clubWays.found)).toHaveLength(shown);
  expect(screen.queryAllByRole("region", { name: t.game.board.wins })).toHaveLength(shown);
});

test("a claimant goes by their own name, and is told if the host says no", async () => {
  const claimant = { id: "w", name: "Bo 2" };
  const { tavern } = await sitAt({ ...LOBBY, watchers: [{ ...claimant, claims: "b" }] }, "w");
  await screen.findByText(t.app.people.claimWaits);
  expect(screen.queryByText("Bo 2")).toBeNull();
  await tavern.lay({ ...LOBBY, watchers: [claimant] }, [{ type: "claim_refused", player: "w" }]);
  screen.getByText(t.app.people.claimRefused);
});
