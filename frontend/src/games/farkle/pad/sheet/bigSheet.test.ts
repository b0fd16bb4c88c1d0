import { expect, test } from "vitest";
import { farkle, turn } from "@/testing/fixtures";
import { stillScene } from "../../animation/steps";
import type { ScoreSheet, SheetEntry } from "@/protocol";
import { hasNoDiceToShow } from "./BigSheet";

function sheetAfter(typed: SheetEntry["typed"]): ScoreSheet {
  const entry: SheetEntry = { seat: "a", kind: "bank", points: 50, total: 50, move: 1, typed };
  return { columns: [], rounds: [{ number: 1, entries: [entry] }] };
}

test("a television's sheet gives way to dice and to the winner", () => {
  const idle = stillScene(farkle({ turn: turn("", {}) }));
  const thrown = stillScene(farkle({ turn: turn("123446", { "1": 100 }) }));
  const won = { ...idle, moment: { type: "won", player: "a" } as const };
  expect(hasNoDiceToShow(idle, sheetAfter("total"))).toBe(true);
  expect(hasNoDiceToShow(idle, sheetAfter(undefined))).toBe(false);
  expect(hasNoDiceToShow(thrown, sheetAfter("total"))).toBe(false);
  expect(hasNoDiceToShow(won, sheetAfter("total"))).toBe(false);
});
