import { expect, test } from "vitest";
import type { Regular, RoadView } from "@/protocol";
import { seatAfter, seatWithin, standingOf } from "./progress";

const CAST = ["pip", "hob", "silas"].map((id, place) => ({ id, stake: place * 5 }) as Regular);
const standings = (next?: string) =>
  CAST.map(({ id }) => standingOf(id, CAST, { next } as RoadView));

test("the road is open as far as the first regular not yet beaten", () => {
  expect(standings("pip")).toEqual(["next", "ahead", "ahead"]);
  expect(standings("hob")).toEqual(["beaten", "next", "ahead"]);
  expect(standings(undefined)).toEqual(["beaten", "beaten", "beaten"]);
});

test("a win leads to the next seat, and a loss to the same", () => {
  expect(seatAfter("pip", true, CAST)).toBe("hob");
  expect(seatAfter("pip", false, CAST)).toBe("pip");
  expect(seatAfter("silas", true, CAST)).toBeUndefined();
});

test("a purse that is short leads to the furthest seat that it can pay for", () => {
  expect([0, 4, 5, 9].map((purse) => seatWithin(purse, "silas", CAST))).toEqual([
    "pip",
    "pip",
    "hob",
    "hob",
  ]);
});
