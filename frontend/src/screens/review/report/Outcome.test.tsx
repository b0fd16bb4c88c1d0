import { render, screen } from "@testing-library/react";
import { expect, test } from "vitest";
import type { Review } from "@/protocol";
import { farkle, seats } from "@/testing/fixtures";
import { Outcome } from "./Outcome";

test("a leader who walked out comes last, as at the table, and is said to have left", () => {
  const players = seats(3, { a: { score: 3000, out: true }, b: { score: 50 }, c: { score: 4000 } });
  const review = {
    frames: [{ state: farkle({ phase: "finished", winners: ["c"], players }), events: [] }],
    record: { winners: ["c"], moves: [{ type: "leave", seat: "a" }] },
    players: [],
  };
  render(<Outcome review={review as unknown as Review} />);
  const results = screen.getAllByRole("listitem").map((row) => row.querySelector("small")!);
  expect(results.map(({ textContent }) => textContent)).toEqual([
    "Won · 4000 points",
    "50 points",
    "3000 points · Left",
  ]);
});
