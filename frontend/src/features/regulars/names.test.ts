import { expect, test, vi } from "vitest";
import type { Review } from "@/protocol";
import { rivalsIn, withRegulars } from "./names";

vi.mock("@/kit/i18n", () => ({ language: "de" }));

test.each([
  ["loaded", ["Nan Thistle"], ["Oma Distel"]],
  ["tavern", ["Nan Thistle"], ["Nan Thistle"]],
  ["loaded", ["Nan Thistle", "Bo"], ["Nan Thistle", "Bo"]],
  ["loaded", ["Bo"], ["Bo"]],
])("a list of %s games shows %j as %j", (preset, rivals, shown) => {
  expect(rivalsIn({ preset, rivals })).toEqual(shown);
});

test("a review translates a regular, and never a person", () => {
  const players = [{ name: "Pip the Potboy" }, { name: "Nan Thistle", bot: "novice" }];
  const review = {
    record: { preset: "loaded", players },
    frames: [{ state: { players } }],
  } as Review;
  expect(withRegulars(review).frames[0]!.state.players).toEqual([
    { name: "Pip the Potboy" },
    { name: "Oma Distel", bot: "novice", regular: "nan" },
  ]);
});

test("a bot of an ordinary game is not taken for the regular of his name", () => {
  const players = [{ name: "Ada" }, { name: "Pip the Potboy", bot: "novice" }];
  const review = {
    record: { preset: "sprint", players },
    frames: [{ state: { players } }],
  } as Review;
  expect(withRegulars(review).frames[0]!.state.players).toEqual(players);
});
