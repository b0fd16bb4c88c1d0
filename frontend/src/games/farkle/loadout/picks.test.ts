import { expect, test } from "vitest";
import type { CatalogueDie } from "@/protocol";
import { fitted, obstacleTo } from "./picks";

const die = (id: string, price: number): CatalogueDie => ({
  id,
  price,
  name: id,
  family: "singles",
  weights: [1, 1, 1, 1, 1, 1],
});
const [lantern, glove] = [die("lantern", 40), die("glove", 10)];
const CATALOGUE = [die("plain", 0), lantern, glove];

test("a die may use up the budget, and no more", () => {
  const dice = ["lantern", "plain"];
  expect(obstacleTo(lantern, dice, CATALOGUE, { budget: 80 })).toBeUndefined();
  expect(obstacleTo(lantern, dice, CATALOGUE, { budget: 75 })).toEqual({
    why: "tooDear",
    lacking: 5,
  });
});

test("a collection limits each die by its count, and not by its price", () => {
  const limits = { owned: { lantern: 2 } };
  expect(obstacleTo(lantern, ["lantern", "plain"], CATALOGUE, limits)).toBeUndefined();
  expect(obstacleTo(lantern, ["lantern", "lantern", "plain"], CATALOGUE, limits)?.why).toBe(
    "noneSpare",
  );
  expect(obstacleTo(glove, ["plain"], CATALOGUE, limits)?.why).toBe("noneSpare");
});

test("only a plain die gives up its place", () => {
  expect(obstacleTo(glove, ["glove", "glove"], CATALOGUE, {})?.why).toBe("full");
});

test("a remembered loadout is cut down to what this table allows", () => {
  const remembered = ["lantern", "lantern", "gone", 7, "glove", "glove"];
  expect(fitted(remembered, 5, CATALOGUE, { budget: 60 }).join()).toBe(
    "lantern,plain,plain,plain,glove",
  );
  expect(fitted([], 2, CATALOGUE, {})).toEqual(["plain", "plain"]);
});
