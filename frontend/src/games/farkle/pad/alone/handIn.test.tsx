import { beforeEach, expect, test } from "vitest";
import { player, playerStorage } from "@/kit/net/identity";
import { isGuest } from "@/kit/net/state";
import type { FarkleState, PadGame } from "@/protocol";
import { SPRINT } from "@/testing/fixtures";
import { FakeTavern, Refusal } from "@/testing/tavern";
import { keptGames } from "../book/kept";
import { carryOnAlone, writtenAlone } from "./games";
import { countInsteadOfTable, handInGames, waitsForTable } from "./handIn";

const GAME = "g0-kept";

beforeEach(() => {
  for (const id of Object.keys(keptGames.all())) keptGames.change(id, () => undefined);
  player.setGuest(false);
  player.keep("Ada's token");
  player.keepName("Ada");
  const players = ["Gran", "Bo"].map((name) => ({ id: name, name, crest: 0 }));
  const log = { rules: SPRINT, players, started: 0, moves: [] };
  const own = { ownSeat: "Gran", begunBy: player.mark() };
  const game = { preset: "sprint" };
  keptGames.change(GAME, () => ({ game, log, ...own, written: 0, finished: true }));
});

async function handedIn(answer: (sent: PadGame) => object = () => ({})) {
  const tavern = new FakeTavern();
  tavern.routes["POST /me/sheets"] = answer;
  await handInGames(() => true);
  return tavern.requests.map(({ body }) => body as PadGame);
}

test("a table that still plays the game is closed only when the scorer says so", async () => {
  const tavern = new FakeTavern();
  tavern.routes["POST /me/sheets"] = ({ close_table }: PadGame) =>
    close_table ? {} : new Refusal("wrong_phase");
  await handInGames(() => true);
  expect(waitsForTable(keptGames.all()[GAME]!)).toBe(true);

  await countInsteadOfTable(GAME, keptGames.all()[GAME]!);
  expect(keptGames.all()[GAME]!.receipt).toEqual({});
  expect(tavern.requests.map(({ body }) => body)).toMatchObject([
    { game: GAME, own_seat: "Gran" },
    { game: GAME, own_seat: "Gran", close_table: true },
  ]);
});

test("a scorer who was replaced is told that the table is its host's to close", async () => {
  await handedIn(() => new Refusal("wrong_phase"));
  const counting = countInsteadOfTable(GAME, keptGames.all()[GAME]!);
  await expect(counting).rejects.toMatchObject({ code: "not_host" });
  expect(waitsForTable(keptGames.all()[GAME]!)).toBe(true);
});

test("a game is handed in unasked if its table closed but the answer was lost", async () => {
  keptGames.change(GAME, (kept) => ({ ...kept!, refusal: "wrong_phase" }));
  await handedIn();
  expect(keptGames.all()[GAME]!.receipt).toEqual({});
});

test("a game that an earlier page parted from its table keeps the id that it was given", async () => {
  keptGames.change(GAME, (kept) => ({ ...kept!, newId: "g0-parted" }));
  expect((await handedIn()).map(({ game }) => game)).toEqual(["g0-parted"]);
});

function carryOn(table: Partial<FarkleState>) {
  const { log } = keptGames.all()[GAME]!;
  const state = { ...writtenAlone(GAME, keptGames.all()[GAME]!).state, club_tag: "t", ...table };
  carryOnAlone("KXQ7MD", { me: "me", state, log, unsent: [], written: 0 });
  const [id, kept] = Object.entries(keptGames.all()).at(-1)!;
  keptGames.change(id, () => ({ ...kept, finished: true }));
}

test("a table's game that is carried on twice is handed in under one id", async () => {
  carryOn({ game: GAME });
  expect((await handedIn()).map(({ game }) => game)).toEqual([GAME, GAME]);
});

test("a tournament's game is not sent to the club, whose keeper enters its result", async () => {
  carryOn({ game: "g0-friendly" });
  carryOn({ game: "g0-drawn", fixture: { tournament: "t1", round: 1, table: 1, members: [] } });
  expect((await handedIn()).slice(1).map(({ club }) => club)).toEqual(["t", undefined]);
});

test("in a club's game, only those whom the club won't know are marked as guests", () => {
  const club = { tag: "t", name: "Owls" };
  playerStorage().write("pad-clubs", [{ ...club, members: ["gran"] }]);
  const { state } = writtenAlone(GAME, { ...keptGames.all()[GAME]!, club });
  expect(state.players.map((seat) => isGuest(state, seat))).toEqual([false, true]);
});

test.each([
  ["bo", "Bo"],
  ["Cy", undefined],
])("%s, who has signed in since, is not given the scorer's result", async (name, seat) => {
  player.keep("someone else's");
  player.keepName(name);
  expect((await handedIn()).map(({ own_seat }) => own_seat)).toEqual([seat]);
});

test("a guest's tab leaves the game to the browser's own player", async () => {
  player.setGuest(true);
  player.keep("a guest's");
  expect(await handedIn()).toEqual([]);
});
