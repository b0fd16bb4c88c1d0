import { expect, test } from "vitest";
import type { TableEvent } from "@/protocol";
import { SPRINT } from "@/testing/fixtures";
import { keptGames } from "../book/kept";
import { linkToGame } from "./link";

test("a game with no table tells who comes and goes, at once and after a reload", async () => {
  const players = ["Gran", "Bo"].map((name) => ({ id: name, name, crest: 0 }));
  const log = { rules: { ...SPRINT, opening_die: false }, players, started: 0, moves: [] };
  keptGames.change("g0-kept", () => ({ game: { preset: "sprint" }, log, written: 0 }));
  const link = linkToGame("g0-kept");
  const heard: TableEvent[] = [];
  link.onUpdate(({ events }) => heard.push(...events));

  await link.send({ type: "add_seat", name: "Cy" });
  await link.send({ type: "remove", seat: "Bo" });
  expect(heard).toEqual([
    { type: "joined", player: "s3", name: "Cy" },
    { type: "left", player: "Bo", name: "Bo" },
  ]);
  expect((await link.recall()).moves.flatMap(({ events }) => events)).toEqual(heard);
});
