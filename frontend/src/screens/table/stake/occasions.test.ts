import { expect, test } from "vitest";
import type { TableEvent } from "@/protocol";
import { occasionIn } from "./occasions";

const farkle = (player: string, lost: number) => ({ type: "farkled", player, lost }) as TableEvent;
const bank = (player: string, points: number) => ({ type: "banked", player, points }) as TableEvent;

test.each([
  ["their own farkle", farkle("pip", 0), "ownFarkle"],
  ["a farkle that hurts", farkle("ada", 200), "yourFarkle"],
  ["not one that costs little", farkle("ada", 150), undefined],
  ["their own big bank", bank("pip", 800), "ownBank"],
  ["the player's big bank", bank("ada", 1500), "yourBank"],
  ["not an everyday bank", bank("ada", 750), undefined],
])("a regular remarks on: %s", (_, event, occasion) => {
  expect(occasionIn([event], "pip")).toBe(occasion);
});
