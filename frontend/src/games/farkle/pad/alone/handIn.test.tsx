import { beforeEach, expect, test } from "vitest";
import { player } from "@/kit/net/identity";
import type { PadGame } from "@/protocol";
import { SPRINT } from "@/testing/fixtures";
import { FakeTavern, Refusal } from "@/testing/tavern";
import { keptGames } from "../book/kept";
import { handInGames, partFromTable, waitsForTable } from "./handIn";

const GAME = "g0-kept";

beforeEach(() => {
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

test("a game that its table still plays gets a new id only when the scorer says so", async () => {
  const answer = ({ game }: PadGame) => (game === GAME ? new Refusal("wrong_phase") : {});
  const sent = await handedIn(answer);
  expect(waitsForTable(keptGames.all()[GAME]!)).toBe(true);

  partFromTable(GAME);
  sent.push(...(await handedIn(answer)));
  const { receipt, newId } = keptGames.all()[GAME]!;
  expect(receipt).toEqual({});
  expect(sent.map(({ game, own_seat }) => [game, own_seat])).toEqual([
    [GAME, "Gran"],
    [newId, "Gran"],
  ]);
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
