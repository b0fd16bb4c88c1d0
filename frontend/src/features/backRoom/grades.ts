import {
  FEWEST_GRADED_DECISIONS,
  LEAST_COST_OF_A_SLIP,
  MOST_DRILLS,
  type Decision,
  type Review,
} from "@/protocol";

export type Mark = "best" | "good" | "slip" | "mistake" | "blunder";

/** The least chance of winning given up that earns each mark. */
const MARKS: [Mark, number][] = [
  ["blunder", 0.05],
  ["mistake", 0.02],
  ["slip", LEAST_COST_OF_A_SLIP],
  ["good", 0.0005],
];
export const SIGNS: Record<Mark, string> = {
  best: "!",
  good: "✓",
  slip: "?!",
  mistake: "?",
  blunder: "??",
};

/** Undefined where the player decided too little to be judged. */
export function accuracyOf({ players }: Review, seat: string): number | undefined {
  const player = players.find((each) => each.seat === seat);
  return player && player.decisions >= FEWEST_GRADED_DECISIONS ? player.accuracy : undefined;
}

export function isJudged(review: Review, seat: string): boolean {
  return accuracyOf(review, seat) !== undefined;
}

/** A cost within an estimate's `margin` of error may be no cost at all, so it is no lapse. */
export function markOf({ cost, margin = 0 }: Pick<Decision, "cost" | "margin">): Mark {
  const mark = MARKS.find(([, least]) => cost >= least)?.[0] ?? "best";
  return mark !== "best" && cost <= margin ? "good" : mark;
}

export interface Lapse extends Decision {
  /** The frame that shows the dice it was made on. */
  move: number;
}

/** Every slip or worse of the players who are judged, in the order of play. */
export function lapsesIn(review: Review): Lapse[] {
  return review.frames.flatMap(({ decision }, place) =>
    decision && isJudged(review, decision.seat) && !["best", "good"].includes(markOf(decision))
      ? { ...decision, move: place - 1 }
      : [],
  );
}

export function costliest(review: Review, seat: string): Lapse[] {
  const own = lapsesIn(review).filter((lapse) => lapse.seat === seat);
  return own.sort((a, b) => b.cost - a.cost).slice(0, MOST_DRILLS);
}
