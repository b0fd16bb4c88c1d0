import { expect, test } from "vitest";
import type { CatalogueDie, GameRecord } from "@/protocol";
import { checkRecord } from "./checks";
import { diceKey, seedHash, throwDice } from "./dice";

const BEACON = [9, 1, 1, 1, 1, 1];
const TURNIP = [1, 2, 2, 2, 1, 2];
const PLAIN = [1, 1, 1, 1, 1, 1];
const hand = (...dice: number[][]) => dice.map((weights) => ({ weights }));
const KEY = diceKey("tavern-16", ["salt", "pepper"]);
const LOADOUT = ["beacon", "turnip", "beacon", "plain", "plain", "plain"];

function record(): GameRecord {
  const first = throwDice(KEY, 0, hand(BEACON, TURNIP, BEACON, PLAIN, PLAIN, PLAIN));
  const second = throwDice(KEY, 1, hand(TURNIP, BEACON, PLAIN, PLAIN, PLAIN));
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
  // The bytes of docs/programming/fair-dice.md: 185, 117, 188, 89, 255, 69, 221.
  expect(throwDice(KEY, 0, hand(BEACON, TURNIP, BEACON, PLAIN, BEACON, TURNIP))).toEqual([
    1, 5, 1, 6, 6, 2,
  ]);
});

test("a joker falls where the 1 would, and weights that outnumber a byte take two", () => {
  expect(throwDice(KEY, 0, [{ weights: BEACON, joker: true }])).toEqual([0]);
  // 185 * 256 + 117 is 383 more than a multiple of 1002, and 188 * 256 + 89 is 121 more.
  const heavy = [100, 100, 100, 100, 300, 302];
  expect(throwDice(KEY, 0, hand(heavy, heavy))).toEqual([4, 2]);
});

test("a sound record of loaded dice passes", () => {
  expect(said("failed", () => {})).toBe("");
  expect(said("passed", () => {})).toContain(
    "from the seed and its weights, and agrees. Dice: 11; throws: 2",
  );
});

test.each<[string, (record: GameRecord) => unknown, string]>([
  ["other weights", (it) => (it.weights!.beacon = [1, 1, 1, 1, 1, 9]), "but the seed gives"],
  ["no weights", (it) => delete it.weights, "weights for Beacon are missing"],
  ["weights of 0", (it) => (it.weights!.turnip = [0, 0, 0, 0, 0, 0]), "weights for Turnip"],
  ["a loaded plain die", (it) => (it.weights!.plain = BEACON), "weights for Plain Die"],
  ["a joker added", (it) => (it.jokers = ["beacon"]), "but the seed gives joker-5-joker"],
  ["another die kept", (it) => (it.moves[1]!.places = [1]), "not the ones that were left"],
  ["a throw with no kinds", (it) => delete it.moves[0]!.kinds, "not the ones that were left"],
])("a record with %s fails", (_, alter, why) => {
  expect(said("failed", alter)).toContain(why);
});

test("what a charm throws is checked like any throw, and must be dice that lay on the table", () => {
  const dice = throwDice(KEY, 2, hand(BEACON));
  const use = (move: object) => (it: GameRecord) =>
    it.moves.push({ type: "charm", seat: "a", places: [1], kinds: ["beacon"], dice, ...move });
  expect(said("passed", use({}))).toContain("Dice: 12; throws: 3");
  expect(said("failed", use({ dice: [(dice[0]! % 6) + 1] }))).toContain("but the seed gives");
  expect(said("failed", use({ places: [0] }))).toContain("not the ones that were left");
});

test("weights that the catalogue no longer has are told, and are no failure", () => {
  const catalogue = Object.entries({ beacon: PLAIN, turnip: TURNIP, plain: PLAIN }).map(
    ([id, weights]) => ({ id, weights }) as CatalogueDie,
  );
  expect(said("skipped", () => {}, catalogue)).toContain("present ones for: Beacon.");
  expect(said("failed", () => {}, catalogue)).toBe("");
});
