import { expect, test } from "vitest";
import type { FarkleState, SeatState } from "@/protocol";
import { contenders } from "./contenders";

function seat(id: string, score: number, more: Partial<SeatState> = {}): SeatState {
  return {
    id,
    owner: id,
    name: id,
    score,
    out: false,
    connected: true,
    wins: 0,
    crest: 0,
    ...more,
  };
}

function table(players: SeatState[], mover: string, more: Partial<FarkleState> = {}): FarkleState {
  const turn = { dice: [], aside: [], points: 0, options: [] };
  const room = { preset: "sprint", target: 4000, host: "ada", step: 1, seed_hash: "", winners: [] };
  return { ...room, phase: "playing", players, waiting_for: [mover], turn, ...more };
}

const THREE = [seat("ada", 100), seat("bo", 200), seat("cy", 300)];

test("seats run clockwise from the player to move", () => {
  expect(contenders(table(THREE, "bo")).map(({ id }) => id)).toEqual(["bo", "cy", "ada"]);
});

test("those who are out, gone or waiting for the next game don't count", () => {
  const others = [{ out: true }, { left: true }, { next_game: true }];
  const players = [...others.map((why) => seat("x", 0, why)), seat("ada", 0), seat("bo", 0)];
  expect(contenders(table(players, "bo")).map(({ id }) => id)).toEqual(["bo", "ada"]);
});

test.each(["lobby", "ordering", "finished"] as const)(
  "nobody contends in the %s phase",
  (phase) => {
    expect(contenders(table(THREE, "ada", { phase }))).toEqual([]);
  },
);
