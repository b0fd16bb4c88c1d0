import { expect, test } from "vitest";
import { faces, farkle, seats, SPRINT, turn } from "@/testing/fixtures";
import type { FarkleState, Rules } from "@/protocol";
import { sceneAfter } from "./animation/steps";
import { badBank, needed } from "./ending";
import { exactGap, goalOf } from "./goal";
import { narrate } from "./narration";
import { judge } from "./turn/keep";
import { movesFor } from "./turn/moves";
import { headline, hint } from "./turn/prompt";
import { seatToUndo } from "./undo";

const plain = (text = "") => text.replace(/[\u2068\u2069]/g, "");
const hintFor = (state: FarkleState, rules: Partial<Rules>, keep = "") =>
  hint(state, "a", judge(state.turn, faces(keep)), { ...SPRINT, ...rules });

test("a game of so many turns counts rounds, and one player alone scores but beats nobody", () => {
  const alone = farkle({
    rules: { turns: 10 },
    round: 3,
    players: seats(1, { a: { score: 900 } }),
  });
  expect(goalOf(alone)).toBe("round 3 of 10");
  expect(narrate({ type: "started", game: "g" }, alone)).not.toContain("4000");
  const over = { ...alone, phase: "finished" as const, winners: ["a"] };
  expect(plain(headline(over, "a"))).toBe("Ada scores 900!");
});

test("a last die that missed is thrown again alone, and stays to be seen", () => {
  const state = farkle({ turn: { ...turn("", {}), points: 350, tries_left: 2 } });
  expect(movesFor(state, "a", { kind: "empty" }, 6).roll.label).toBe("Roll 1 die");
  expect(hintFor(state, {})).toBe("Tries left for the last die: 2.");
  const rolled = { type: "rolled" as const, player: "a", dice: [4] };
  const missed = { type: "missed" as const, player: "a", tries_left: 2 };
  expect(sceneAfter({ state, events: [rolled, missed] }).turn.dice).toEqual([4]);
});

test("an exact target says what is missing, and that it can't be passed in the last round", () => {
  const state = farkle({ rules: { exact: true }, players: seats(2, { a: { score: 3700 } }) });
  expect(goalOf(state)).toBe("to exactly 4000");
  expect(plain(exactGap(state, 100))).toContain("Ada needs exactly 200 more.");
  const last_round = {
    closer: "b",
    to_beat: 4000,
    to_survive: 4000,
    remaining: ["a"],
    only_level: true,
  };
  expect(needed({ ...state, last_round }, 0)).toContain("can only draw level");
  expect(badBank({ ...state, last_round }, 300)).toBe("loses");
});

test("a line that must be confirmed is not blamed on hot dice", () => {
  const options = [{ keep: [2, 2, 2], points: 200, can_bank: false, no_bank: "must_roll" }];
  const state = farkle({ turn: { ...turn("222346", {}), options } });
  expect(hintFor(state, { confirm: true, hot_dice: "must" }, "222")).toContain("must be confirmed");
});

test("a repeated penalty is foretold as far as the floor lets it go", () => {
  const state = farkle({ players: seats(2, { a: { farkles: 3, score: 300 } }) });
  expect(hintFor(state, { farkle_penalty: 500, floor: true })).toBe(
    "Another farkle would cost 300.",
  );
});

test("an instant win and an unbeaten lead are told as what they are", () => {
  const state = farkle({ rules: { ending: "unbeaten" } });
  expect(narrate({ type: "won", player: "a", instant: true }, state)).toContain("wins at once");
  expect(narrate({ type: "last_round", player: "a", score: 4100 }, state)).toContain("new leader");
});

test("a player may undo their own move but not a correction, and the host either", () => {
  const table = (move: "bank" | "correct") =>
    farkle({ host: "a", players: seats(3), undo: { seat: "b", move, moves: 1 } });
  const allowed = (state: FarkleState) => [..."abc"].filter((me) => seatToUndo(state, me));
  expect(allowed(table("bank"))).toEqual(["a", "b"]);
  expect(allowed(table("correct"))).toEqual(["a"]);
});
