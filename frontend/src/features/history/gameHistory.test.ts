import { beforeEach, expect, test } from "vitest";
import { Signal, Store } from "@/kit/browser/signal";
import { local } from "@/kit/browser/storage";
import { player } from "@/kit/net/identity";
import type { Update } from "@/protocol";
import { rememberGames } from "./gameHistory";
import { MOST_GAMES, pastGames, sightings } from "./stored";

const STARTED = [{ type: "started" }];
const players = ["ada", "bo"].map((id) => ({ id, owner: id, name: id }));

function page(me = "ada") {
  const updates = new Signal<Update>();
  rememberGames({ updates, view: new Store({ me, status: "online", stalled: false }) });
  return (seq: number, phase: string, seed_hash: string, game?: string, events: object[] = []) => {
    const state = { phase, seed_hash, game, players, preset: "rush", turn: {}, winners: ["bo"] };
    updates.emit({ room: "R", seq, events, state } as unknown as Update);
  };
}

beforeEach(() => {
  player.setGuest(false);
  for (const key of ["games", "sightings"]) local.write(key, []);
});

test("the hash that counts is the one shown before the start", () => {
  const hear = page();
  hear(1, "lobby", "promised");
  hear(2, "playing", "swapped", "g1", STARTED);
  for (const seq of [3, 3])
    hear(seq, "playing", "swapped", "g1", [{ type: "rolled", dice: [1, 5] }]);
  hear(4, "finished", "next", "g1");
  hear(5, "playing", "next", "g2", STARTED);
  expect(sightings.all()).toEqual([
    { game: "g1", hash: "promised", early: true, seated: true, throws: ["15"] },
    { game: "g2", hash: "next", early: true, seated: true, throws: [] },
  ]);
  expect(pastGames.all().map(({ won }) => won)).toEqual([false, undefined]);
});

test("after a gap, an old hash is not held against a new game", () => {
  const hear = page();
  hear(1, "lobby", "of a game that was missed");
  hear(90, "playing", "current", "g2", STARTED);
  expect(sightings.find("g2")).toMatchObject({ hash: "current", early: false });
});

test("a reload keeps what was seen first", () => {
  const hear = page();
  hear(1, "lobby", "promised");
  hear(2, "playing", "promised", "g1", STARTED);
  page()(7, "playing", "swapped", "g1");
  expect(sightings.all()).toMatchObject([{ hash: "promised", early: true }]);
});

test("a game that was only watched is not listed", () => {
  page("onlooker")(5, "playing", "hash", "g1");
  expect([sightings.all().length, pastGames.all().length]).toEqual([1, 0]);
});

test("whoever joins as someone else has a list of their own", () => {
  function becomeGuest(token: string) {
    player.setGuest(true);
    player.keep(token);
  }
  becomeGuest("token of bo");
  const guest = page("bo");
  guest(1, "playing", "hash", "g1");
  guest(2, "finished", "next", "g1");
  expect(pastGames.all()).toMatchObject([{ seat: "bo", won: true }]);
  becomeGuest("token of cy");
  expect(pastGames.all()).toEqual([]);

  player.setGuest(false);
  const first = page("ada");
  first(1, "playing", "hash", "g1");
  first(2, "finished", "next", "g1");
  expect(pastGames.all()).toMatchObject([{ seat: "ada", won: false }]);
});

test("the oldest games make way", () => {
  const hear = page();
  for (let game = 0; game <= MOST_GAMES; game++) hear(game, "playing", "hash", `g${game}`);
  expect(pastGames.all()).toHaveLength(MOST_GAMES);
  expect(pastGames.all()[0]?.game).toBe("g1");
});
