import { expect, test } from "vitest";
import type { RecordedMove } from "@/protocol";
import { farkle, SPRINT } from "@/testing/fixtures";
import { replay } from "../rules/replay";
import type { KeptTable } from "./kept";
import { withEntries, withoutRepeats } from "./merging";
import { onThisPhone } from "./onThisPhone";

const score = (seat: string, points: number): RecordedMove => ({ type: "score", seat, points });
const mend = (seat: string, turn: number, points: number): RecordedMove => {
  return { type: "mend", seat, turn, points };
};

function book(moves: RecordedMove[], unsent: RecordedMove[] = []): KeptTable {
  const players = ["a", "b"].map((id) => ({ id, name: id, crest: 0 }));
  const rules = { ...SPRINT, opening_die: false };
  return {
    me: "a",
    state: farkle(),
    log: { rules, players, started: 0, moves: [score("a", 100), ...moves] },
    unsent: unsent.map((move, place) => ({ id: String(place), move, at: 0 })),
    written: 0,
  };
}

function added(phone: KeptTable, table: KeptTable) {
  const both = withEntries(table, withoutRepeats(phone, table));
  return both && replay(onThisPhone(both).log).game.players.map((player) => player.score);
}

const ROUND = [score("b", 200), score("a", 300)];

test("a round that was written on two phones counts once", () => {
  const table = book(ROUND.map((move) => ({ ...move, score: 999 })));
  expect(withoutRepeats(book([], ROUND), table).unsent).toEqual([]);
});

test("what the table lacks is added after what it has, and a mend finds its turn", () => {
  const phone = book([], [...ROUND, mend("a", 3, 350)]);
  expect(added(phone, book([score("b", 200)]))).toEqual([450, 200]);
  expect(added(phone, book([score("b", 50), score("a", 50)]))).toEqual([500, 250]);
});

test("an entry for a seat whose turn has gone can't be added", () => {
  expect(added(book([], ROUND), book([score("b", 250)]))).toBeUndefined();
});
