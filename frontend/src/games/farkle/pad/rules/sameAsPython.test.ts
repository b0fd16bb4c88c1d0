import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { Refused } from "@/kit/net/link";
import type { FarkleState, RecordedMove, ScoreSheet, TableEvent } from "@/protocol";
import { movesIn } from "../book/following";
import { asAllTyped, replay, withMove, type Log } from "./replay";
import { everyone, scoreSheet } from "./sheet";
import { stateOf } from "./view";

interface Case {
  log: Log;
  tries: { move: RecordedMove; refusal?: string; events?: TableEvent[]; state?: FarkleState }[];
  sheet: ScoreSheet;
}

// Drawn anew from Python's own list of rules, so a new rule is in them without being named.
const cases = JSON.parse(
  execFileSync(".venv/bin/python", ["-m", "tests.support.pad_cases"], {
    cwd: "..",
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  }),
) as Case[];

const onTheWire = (value: unknown) => JSON.parse(JSON.stringify(value));

/** Everything that the game decides is wiped, so that none of it can be merely copied. */
function bare({ players, preset, host, seed_hash, kind, target, rules, step }: FarkleState) {
  const seats = players.map(({ id, owner, name, connected, wins, crest, real_dice }) => {
    return { id, owner, name, connected, wins, crest, real_dice };
  });
  return { preset, host, seed_hash, kind, target, rules, step, players: seats } as FarkleState;
}

test("the cases hold every event of a real-dice game", () => {
  const events = cases.flatMap(({ tries }) => tries.flatMap(({ events }) => events ?? []));
  expect([...new Set(events.map(({ type }) => type))]).toEqual(
    expect.arrayContaining(
      `rolled tied ordered kept hot_dice piggybacked farkled banked missed passed corrected mended
      undone last_round last_round_off overtime won`.split(/\s+/),
    ),
  );
});

test.each(cases.map((each, seed) => [seed, each] as const))(
  "game %i goes as in Python",
  (_, { log, tries, sheet }) => {
    let replayed = replay(log);
    for (const { move, refusal, events, state } of tries) {
      const where = JSON.stringify({ move, after: log.moves.length, rules: log.rules });
      if (!state) {
        const refused = expect(() => withMove(replayed, move), where);
        // The pad offers only legal keeps, so it needs no reason for refusing another.
        if (move.keep) refused.toThrow(Refused);
        else refused.toThrow(expect.objectContaining({ code: refusal }));
        continue;
      }
      const before = replayed;
      replayed = withMove(before, move);
      log.moves.push(move);
      expect(onTheWire(replayed.game.events), where).toEqual(events);
      const shown = stateOf({ ...bare(state), step: replayed.steps }, replayed);
      expect(onTheWire(shown), where).toEqual(state);
      const followed = movesIn({ events: events!, state }, before.game).reduce(withMove, before);
      expect(stateOf(shown, followed), where).toEqual(shown);
    }
    expect(onTheWire(scoreSheet(log, replayed))).toEqual(sheet);

    const typed = replay({ ...log, moves: asAllTyped(replayed) }).game;
    expect(typed.winner).toBe(replayed.game.winner);
    expect(typed.players.map(({ score }) => score)).toEqual(sheet.columns.map((c) => c.total));
    expect(everyone(log)).toHaveLength(sheet.columns.length);
  },
);
