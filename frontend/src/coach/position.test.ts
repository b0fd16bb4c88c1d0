import { expect, test } from "vitest";
import type { FarkleState, SeatState } from "../protocol";
import { contenders, positionOf } from "./position";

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

test("scores run clockwise from the player to move", () => {
  expect(positionOf(table(THREE, "bo"))?.scores).toEqual([200, 300, 100]);
});

test("those who are out, gone or waiting for the next game don't count", () => {
  const others = [{ out: true }, { left: true }, { next_game: true }];
  const players = [...others.map((why) => seat("x", 0, why)), seat("ada", 0), seat("bo", 0)];
  expect(contenders(table(players, "bo")).map(({ id }) => id)).toEqual(["bo", "ada"]);
});

test("the closer is given by their place from the mover", () => {
  const last_round = { closer: "ada", to_beat: 4000, to_survive: 4050, remaining: ["cy"] };
  expect(positionOf(table(THREE, "cy", { last_round }))?.closer).toBe(1);
  expect(positionOf(table(THREE, "cy"))?.closer).toBeUndefined();
});

test("openings and farkles follow their players round", () => {
  const players = [seat("ada", 0, { must_open: 500 }), seat("bo", -500, { farkles: 2 })];
  expect(positionOf(table(players, "bo"))).toMatchObject({
    opened: [true, false],
    farkles: [2, 0],
  });
});

test("the turn, an offer and house rules are carried over, and an empty throw is left out", () => {
  const thrown = { dice: [1, 3], aside: [[1, 1, 1, 5]], points: 1050, options: [] };
  expect(positionOf(table(THREE, "ada", { turn: thrown }))).toMatchObject({
    dice: [1, 3],
    points: 1050,
  });
  const offer = { points: 600, dice: 3 };
  const turn = { dice: [], aside: [], points: 0, options: [], offer };
  expect(positionOf(table(THREE, "ada", { turn, rules: { piggyback: true } }))).toMatchObject({
    offer,
    rules: { piggyback: true },
    dice: undefined,
  });
});

test.each(["lobby", "ordering", "finished"] as const)("%s is no position", (phase) => {
  expect(positionOf(table(THREE, "ada", { phase }))).toBeUndefined();
});
