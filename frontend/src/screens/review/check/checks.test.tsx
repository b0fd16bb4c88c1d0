import { expect, test } from "vitest";
import type { GameRecord } from "@/protocol";
import type { Sighting } from "@/features/history/sightings";
import { checkRecord, type Evidence } from "./checks";
import { diceKey, seedHash, throwDice } from "./dice";

const HASH = "85702ce5cc028622e447b83fa14e9ba85a4b29c929e1d5919e7d6737f503354b";
const KEY = diceKey("tavern-16", ["salt", "pepper"]);
const THROWS = [0, 1, 2, 3, 4].map((index) => throwDice(KEY, index, 6));
const SEEN: Sighting = { game: "g", hash: HASH, early: true, seated: true, throws: [] };

function record(change: Partial<GameRecord> = {}, throws = THROWS) {
  const rolls = throws.map((dice) => ({ type: "roll", seat: "a", dice }));
  return {
    seed: "tavern-16",
    seed_hash: HASH,
    entropy: ["salt", "pepper"].map((entropy) => ({ player: "a", entropy })),
    players: [{ id: "a", name: "Ada", crest: 0 }],
    moves: [rolls[0], { type: "bank", seat: "a" }, ...rolls.slice(1)],
    ...change,
  } as GameRecord;
}

function said(outcome: string, record: GameRecord, evidence: Evidence = {}) {
  const findings = checkRecord({ record }, evidence);
  return findings.filter((each) => each.outcome === outcome).map(({ text }) => text);
}

test("the worked example of docs/programming/fair-dice.md, which skips a byte", () => {
  expect(seedHash("tavern-16")).toBe(HASH);
  expect(THROWS[0]).toEqual([6, 4, 3, 6, 4, 6]);
});

test("an honest record passes, though the browser missed some throws", () => {
  const throws = [THROWS[1]!.join(""), THROWS[4]!.join("")];
  expect(said("passed", record(), { seen: { ...SEEN, throws }, entropy: "salt" })).toHaveLength(6);
});

test("what the browser didn't witness is not vouched for", () => {
  expect(said("skipped", record())).toHaveLength(2);
  const late = { seen: { ...SEEN, early: false, seated: false }, entropy: "dropped" };
  expect(said("skipped", record(), late)).toHaveLength(2);
  expect(said("failed", record(), late)).toEqual([]);
});

test("a changed die is named by its move, banks counted", () => {
  const [failure] = said("failed", record({}, THROWS.with(1, [1, 1, 1, 1, 1, 1])));
  expect(failure).toMatch(/^Move 3 .*Ada.* shows 1-1-1-1-1-1, but the seed gives/);
});

test("another player's changed entropy is not blamed on one die", () => {
  const entropy = [{ player: "a", entropy: "salt" }];
  const [failure] = said("failed", record({ entropy }), { seen: SEEN, entropy: "salt" });
  expect(failure).toContain("From move 1 on, most throws");
});

test("a sound record of another game than the one shown fails", () => {
  const seen = { ...SEEN, throws: [THROWS[2]!.join(""), THROWS[1]!.join("")] };
  expect(said("failed", record(), { seen })).toEqual([
    expect.stringContaining(THROWS[1]!.join("-")),
  ]);
});

test("typed dice are named as unchecked, and don't shift the server's throws", () => {
  const typed = { type: "roll", seat: "a", dice: [1, 1, 1, 1, 1, 1], typed: true } as const;
  const whole = { type: "score", seat: "a", points: 500 } as const;
  const moves = [typed, whole, { type: "undo", seat: "a" }, ...record().moves];
  const mixed = record({ real_dice: true, moves } as Partial<GameRecord>);
  expect(said("failed", mixed)).toEqual([]);
  expect(said("passed", mixed)).toContainEqual(expect.stringContaining("Dice: 30; throws: 5"));
  expect(said("skipped", mixed).slice(2)).toEqual([
    expect.stringMatching(/typed in from real dice: 1, for .Ada/),
    expect.stringMatching(/as a total: 1, for .Ada/),
  ]);
});
