/** Turns what a family's sheet says about a line into the rules and lines that the server takes. */
import { alike, cardRows, type CardRow } from "../../rules/cardRows";
import { askRulebook } from "@/features/houseRules/useRules";
import type { CardLine, LineChange, RuleInfo, Rules } from "@/protocol";
import { FACES } from "@/kit/net/state";
import { DEFAULT_GAME } from "@/features/houseRules/houseRules";
import type { Edit } from "../useDraft";

const isOfAKind = (line: CardLine) => line.rule === "multiples";
const forget = (lines: { dice: number[] }[]): LineChange[] => lines.map(({ dice }) => ({ dice }));

function tripleOf(face: number, rows: CardRow[]): number {
  return rows.find(({ name, dice }) => name === "triple" && dice[0] === face)!.worth;
}

function forEachFace(row: CardLine, worth: (face: number) => number): LineChange[] {
  return FACES.map((face) => ({ dice: row.dice.map(() => face), worth: worth(face) }));
}

/**
 * A line of the house's own sets exactly its dice. Where the card says "triple × 2", four of that
 * face must follow a changed triple, unless the house has given them a worth of their own.
 */
export function followers(triple: CardLine, worth: number | undefined, rows: CardRow[]) {
  if (triple.name !== "triple" || worth === 0) return [];
  return rows.flatMap(({ times, dice: example, exceptions }): LineChange[] => {
    const own = exceptions.find(({ dice }) => dice[0] === triple.dice[0]);
    if (!times || (own && triple.worth && own.worth !== triple.worth * times)) return [];
    return [{ dice: example.map(() => triple.dice[0]!), worth: worth && worth * times }];
  });
}

/** 0 takes the line away, and no worth gives it back to the usual rules. */
export function setWorth(
  line: CardLine | CardRow,
  worth: number | undefined,
  rows: CardRow[],
  threeOnes: RuleInfo["choices"],
): Edit {
  const { dice, rule } = line;
  if (isOfAKind(line)) return { lines: forEachFace(line, () => worth ?? 0) };
  if (rule !== "lines") {
    return {
      rules: { [rule]: worth ?? 0 },
      lines: forget("exceptions" in line ? line.exceptions : []),
    };
  }
  if (dice.join("") === "111" && worth && threeOnes?.includes(worth)) {
    return { rules: { three_ones: worth }, lines: [{ dice }, ...followers(line, undefined, rows)] };
  }
  return { lines: [{ dice, worth }, ...followers(line, worth, rows)] };
}

/** Whether the house has given these very dice a worth. */
export function isOwn({ dice }: CardLine, { lines = "" }: Rules): boolean {
  return ` ${lines}`.includes(` ${dice.join("")}=`);
}

/** One of the server's ways to count four, five and six of a kind, in place of the house's own. */
export async function countMultiples(
  multiples: string,
  rows: CardRow[],
  rules: Rules,
): Promise<Edit> {
  const plain = await askRulebook({ ...DEFAULT_GAME, rules: { multiples } });
  const counted = cardRows(plain.card).filter(({ dice }) => dice.length <= rules.dice);
  const following = rows
    .filter((row) => isOwn(row, rules))
    .flatMap((row) => followers(row, row.worth, counted));
  const own = rows.filter(isOfAKind).flatMap(({ exceptions }) => exceptions);
  return { rules: { multiples }, lines: [...forget(own), ...following] };
}

/** "Each die past a triple adds 1000 to it." */
export function addPerDie(points: number, rows: CardRow[]): Edit {
  const lines = rows
    .filter(isOfAKind)
    .flatMap((row) =>
      forEachFace(row, (face) => tripleOf(face, rows) + points * (row.dice.length - 3)),
    );
  return { lines };
}

/** "Five of a kind is 1000 times the face." */
export function timesTheFace(row: CardRow, points: number): Edit {
  return { lines: forEachFace(row, (face) => points * face) };
}

/** "Two triples each count double." */
export function doubleBothTriples(row: CardRow, rows: CardRow[]): Edit {
  const worth = (dice: number[]) => 2 * (tripleOf(dice[0]!, rows) + tripleOf(dice[3]!, rows));
  return { lines: alike(row.dice).map((dice) => ({ dice, worth: worth(dice) })) };
}
