import { expect, test } from "vitest";
import type { ToldMove } from "@/protocol";
import { houseWork } from "./houseWork";

const roll = (player: string, house?: boolean): ToldMove => ({
  house,
  events: [{ type: "rolled", player, dice: [1] }],
});
const bank = (player: string, points: number, house?: boolean): ToldMove => ({
  house,
  events: [
    { type: "kept", player, dice: [1], points: 100 },
    { type: "banked", player, points, score: 900 },
  ],
});

test("the house's moves count back to the player's own last move", () => {
  const log = [
    bank("a", 50, true),
    roll("a"),
    bank("a", 300, true),
    roll("b"),
    bank("b", 700, true),
    roll("a", true),
  ];
  expect(houseWork(log, ["a"])).toEqual({ moves: 2, banked: 300 });
  expect(houseWork([...log, roll("a")], ["a"])).toEqual({ moves: 0, banked: 0 });
});
