import { expect, test } from "vitest";
import { farkle } from "@/testing/fixtures";
import type { Review } from "@/protocol";
import { toldAt } from "./told";

test("a replay names who came and who went", () => {
  const frame = { state: farkle({}), events: [] };
  const moves = [
    { type: "sit", seat: "a" },
    { type: "leave", seat: "a" },
  ];
  const review = { frames: [frame, frame, frame], record: { moves } } as unknown as Review;
  const [came, went] = [toldAt(review, 1), toldAt(review, 2)];
  expect(came).toContain("Ada");
  expect(went).toContain("Ada");
  expect(came).not.toBe(went);
});
