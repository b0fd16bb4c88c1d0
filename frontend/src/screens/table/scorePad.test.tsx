import { cleanup, screen, waitFor, within } from "@testing-library/react";
import { beforeEach, expect, test } from "vitest";
import { local } from "@/kit/browser/storage";
import { player } from "@/kit/net/identity";
import { farkle, seats } from "@/testing/fixtures";
import { show } from "@/testing/show";
import { FakeTavern, Refusal, ROOM } from "@/testing/tavern";
import { TablePage } from "./TablePage";

const PLAYERS = seats(2, { a: { score: 0 }, b: { score: 0, owner: "a", for_another: true } });
const BEGUN = farkle({
  game: "g0-aaaaaaaaaaaa",
  real_dice: true,
  players: PLAYERS,
  rules: { opening_die: false },
});
const tale = (...moves: object[]) => ({
  type: "tale",
  game: BEGUN.game,
  moves: [],
  log: { started: 0, players: PLAYERS, moves },
});
const open = () => show(<TablePage room={ROOM} Door={() => null} />, { at: `r/${ROOM}` });
const stored = () => local.read("pad-tables", {})[ROOM];
const tap = (user, name: string | RegExp) => screen.findByRole("button", { name }).then(user.click);

beforeEach(() => {
  Element.prototype.scrollBy = () => {};
  for (const key of ["farkle.pad-tables", "farkle.pad-games"])
    window.dispatchEvent(new StorageEvent("storage", { key }));
});

/** Ada banks 1250 and Bo 300, at a table that hears but doesn't answer. */
async function writeTwoTurns() {
  const tavern = new FakeTavern();
  tavern.on("recall", () => tale());
  tavern.on("score", () => ({ type: "silence" }));
  await tavern.lay(BEGUN);
  const user = await open();
  await waitFor(() => expect(stored()).toBeDefined(), { timeout: 20_000 });
  await user.keyboard("1250{Enter}300{Enter}7");
  return { tavern, user };
}

async function reload(tavern = new FakeTavern()) {
  cleanup();
  return { tavern, user: await open() };
}

test("entries show at once, and go one by one under ids that outlast a reload", async () => {
  const { tavern } = await writeTwoTurns();
  await screen.findByText("2 entries only on this phone");
  const [first] = tavern.heard("score");
  expect(tavern.heard("score")).toMatchObject([{ seat: "a", points: 1250, step: 9 }]);

  tavern.on("score", () => ({ type: "update", room: ROOM, seq: 0, events: [], state: BEGUN }));
  await reload(tavern);
  await waitFor(() => expect(stored().unsent).toEqual([]));
  expect(tavern.heard("score").slice(1)).toMatchObject([
    { id: first.id, points: 1250 },
    { seat: "b", points: 300, step: 10 },
  ]);
  expect(local.read("pad-draft", {}).draft.digits).toBe("7");
});

test("if the table has moved on, both books are shown, and the entries can be added", async () => {
  const { tavern } = await writeTwoTurns();
  tavern.on("score", ({ step }) => (step < 10 ? new Refusal("stale") : { type: "silence" }));
  tavern.on("recall", () => tale({ type: "correct", seat: "b", score: 700 }));
  const undo = { seat: "b", move: "correct", moves: 1 } as const;
  const players = [PLAYERS[0], { ...PLAYERS[1], score: 700 }];
  await tavern.lay({ ...BEGUN, step: 10, typed: 1, players, undo });
  const { user } = await reload(tavern);

  const books = within(await screen.findByRole("dialog", { name: "The table has moved on" }));
  expect(
    books
      .getAllByRole("row")
      .slice(1)
      .map((row) => row.textContent),
  ).toEqual(["Ada12500", "Bo300700"]);
  await tap(user, "Add these entries to the table");
  expect(tavern.heard("score").at(-1)).toMatchObject({ points: 1250, step: 10 });
  expect(screen.getByRole("region", { name: "Scores" }).textContent).toContain("1000");
});

test("if the table is gone, its game goes on on the phone, under the same id", async () => {
  await writeTwoTurns();
  const { user } = await reload();
  await screen.findByRole("dialog", { name: "The table is gone" });
  await tap(user, "Go on with this phone’s book");
  expect(location.pathname).toBe(`/pad/${BEGUN.game}`);
  expect(local.read("pad-games", {})[BEGUN.game].log.moves).toMatchObject([
    { points: 1250 },
    { points: 300 },
  ]);
  expect(stored()).toBeUndefined();
});

test("a game that is taken from a live table keeps its id too, and so counts once", async () => {
  const { tavern } = await writeTwoTurns();
  tavern.on("score", () => new Refusal("stale"));
  const { user } = await reload(tavern);
  await screen.findByRole("dialog", { name: "The table has moved on" });
  expect(player.lastRoom()).toBe(ROOM);
  await tap(user, "Go on with this phone’s book");
  expect([location.pathname, player.lastRoom()]).toEqual([`/pad/${BEGUN.game}`, ""]);
});

test("removing someone asks again if that would end the game", async () => {
  const tavern = new FakeTavern();
  tavern.on("remove", ({ ask_first }) =>
    ask_first ? new Refusal("would_end") : { type: "silence" },
  );
  await tavern.lay(BEGUN);
  const user = await open();
  await tap(user, "Menu");
  await tap(user, /Remove.*Bo/);
  await tap(user, "Remove");
  const asking = await screen.findByRole("dialog", { name: "That would end the game." });
  await user.click(within(asking).getByRole("button", { name: "Remove" }));
  expect(tavern.heard("remove").map(({ ask_first }) => ask_first)).toEqual([true, undefined]);
});

test.each([
  [{}, /play again and tap each total/],
  [{ club_tag: "t", club_name: "Owls" }, /A keeper can correct it/],
])("a finished game's sheet says what to do about a wrong ending", async (club, advice) => {
  const tavern = new FakeTavern();
  tavern.on("recall", () => tale());
  await tavern.lay({ ...BEGUN, ...club, phase: "finished", waiting_for: [], winners: ["a"] });
  await tap(await open(), /sheet/i);
  await screen.findByText(advice);
});

test.each([
  [{ owner: "kept-m2", for_another: true }, false],
  [{ owner: "b" }, true],
])("a tournament's scorer can hand a turn back only to a phone: %o", async (bo, offered) => {
  const tavern = new FakeTavern();
  tavern.on("recall", () => ({ type: "silence" }));
  const fixture = { tournament: "t1", round: 1, table: 1, members: ["m1", "m2"] };
  await tavern.lay({ ...BEGUN, fixture, players: seats(2, { b: bo }), waiting_for: ["b"] });
  await open();
  await screen.findByRole("button", { name: "Tap dice" });
  expect(screen.queryByRole("button", { name: "Hand back" }) !== null).toBe(offered);
});
