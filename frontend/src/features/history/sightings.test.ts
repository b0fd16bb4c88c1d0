import { beforeEach, expect, test } from "vitest";
import { Signal, Store } from "@/kit/browser/signal";
import { local } from "@/kit/browser/storage";
import type { Update } from "@/protocol";
import { MOST_SIGHTINGS, sightingOf, sightings, watchDice } from "./sightings";

const STARTED = [{ type: "started" }];
const players = ["ada", "bo"].map((id) => ({ id, owner: id, name: id }));

function page(me = "ada") {
  const updates = new Signal<Update>();
  watchDice({ updates, view: new Store({ me, status: "online", stalled: false }) });
  return (seq: number, phase: string, seed_hash: string, game?: string, events: object[] = []) => {
    const state = {
      phase,
      seed_hash,
      game,
      players,
      kind: "farkle",
      preset: "rush",
      winners: ["bo"],
    };
    updates.emit({ room: "R", seq, events, state } as unknown as Update);
  };
}

beforeEach(() => local.write("sightings", []));

test("the hash that counts is the one shown before the start", () => {
  const hear = page();
  hear(1, "lobby", "promised");
  hear(2, "playing", "swapped", "g1", STARTED);
  for (const seq of [3, 3])
    hear(seq, "playing", "swapped", "g1", [{ type: "rolled", dice: [1, 5] }]);
  hear(4, "finished", "next", "g1");
  hear(5, "playing", "next", "g2", STARTED);
  expect(sightings()).toEqual([
    { game: "g1", hash: "promised", early: true, seated: true, throws: ["15"] },
    { game: "g2", hash: "next", early: true, seated: true, throws: [] },
  ]);
});

test("after a gap, an old hash is not held against a new game", () => {
  const hear = page();
  hear(1, "lobby", "of a game that was missed");
  hear(90, "playing", "current", "g2", STARTED);
  expect(sightingOf("g2")).toMatchObject({ hash: "current", early: false });
});

test("a reload keeps what was seen first", () => {
  const hear = page();
  hear(1, "lobby", "promised");
  hear(2, "playing", "promised", "g1", STARTED);
  page()(7, "playing", "swapped", "g1");
  expect(sightings()).toMatchObject([{ hash: "promised", early: true }]);
});

test("the oldest games make way", () => {
  const hear = page();
  for (let game = 0; game <= MOST_SIGHTINGS; game++) hear(game, "playing", "hash", `g${game}`);
  expect(sightings()).toHaveLength(MOST_SIGHTINGS);
  expect(sightings()[0]?.game).toBe("g1");
});
