import { expect, test } from "vitest";
import type { CatalogueDie, GameRecord } from "@/protocol";
import { checkRecord } from "./checks";
import { diceKey, seedHash, throwDice } from "./dice";

const BEACON = [9, 1, 1, 1, 1, 1];
const TURNIP = [1, 2, 2, 2, 1, 2];
const PLAIN = [1, 1, 1, 1, 1, 1];
const KEY = diceKey("tavern-16", ["salt", "pepper"]);
const LOADOUT = ["beacon", "turnip", "beacon", "plain", "plain", "plain"];

function record(): GameRecord {
  const first = throwDice(KEY, 0, [BEACON, TURNIP, BEACON, PLAIN, PLAIN, PLAIN]);
  const second = throwDice(KEY, 1, [TURNIP, BEACON, PLAIN, PLAIN, PLAIN]);
  return {
    seed: "tavern-16",
    seed_hash: seedHash("tavern-16"),
    entropy: ["salt", "pepper"].map((entropy) => ({ player: "a", entropy })),
    rules: { dice: 6 },
    players: [{ id: "a", name: "Ada", crest: 0, loadout: LOADOUT }],
    weights: { beacon: BEACON, turnip: TURNIP, plain: PLAIN },
    moves: [
      { type: "roll", seat: "a", dice: first, kinds: LOADOUT },
      { type: "roll", seat: "a", keep: [1], places: [0], dice: second, kinds: LOADOUT.slice(1) },
    ],
  } as unknown as GameRecord;
}

function said(outcome: string, alter: (record: GameRecord) => unknown, catalogue?: CatalogueDie[]) {
  const altered = record();
  alter(altered);
  const findings = checkRecord({ record: altered }, {}, catalogue);
  return findings.flatMap((each) => (each.outcome === outcome ? each.text : [])).join(" ");
}

test("a byte falls among a die's weights, and one beyond their last multiple is skipped", () => {
  // The bytes of docs/fair-dice.md: 185, 117, 188, 89, 255, 69, 221.
  expect(throwDice(KEY, 0, [BEACON, TURNIP, BEACON, PLAIN, BEACON, TURNIP])).toEqual([
    1, 5, 1, 6, 6, 2,
  ]);
});

test("a sound record of loaded dice passes", () => {
  expect(said("failed", () => {})).toBe("");
  expect(said("passed", () => {})).toContain(
    "All 11 dice of 2 throws were worked out again here from the seed and each die’s weights",
  );
});

test.each<[string, (record: GameRecord) => unknown, string]>([
  ["other weights", (it) => (it.weights!.beacon = [1, 1, 1, 1, 1, 9]), "but the seed gives"],
  ["no weights", (it) => delete it.weights, "weights for Beacon are missing"],
  ["weights of 0", (it) => (it.weights!.turnip = [0, 0, 0, 0, 0, 0]), "weights for Turnip"],
  ["a loaded plain die", (it) => (it.weights!.plain = BEACON), "weights for Plain Die"],
  ["another die kept", (it) => (it.moves[1]!.places = [1]), "not the ones that were left"],
  ["a throw with no kinds", (it) => delete it.moves[0]!.kinds, "not the ones that were left"],
])("a record with %s fails", (_, alter, why) => {
  expect(said("failed", alter)).toContain(why);
});

test("weights that the catalogue no longer has are told, and are no failure", () => {
  const catalogue = Object.entries({ beacon: PLAIN, turnip: TURNIP, plain: PLAIN }).map(
    ([id, weights]) => ({ id, weights }) as CatalogueDie,
  );
  expect(said("skipped", () => {}, catalogue)).toContain("present ones for: Beacon.");
  expect(said("failed", () => {}, catalogue)).toBe("");
});
