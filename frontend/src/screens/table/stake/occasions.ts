import type { TableEvent } from "@/protocol";

export type Occasion =
  "greeting" | "ownFarkle" | "yourFarkle" | "ownBank" | "yourBank" | "winning" | "losing";

/** A bank of this much is worth a word. */
const BIG_BANK = 800;
/** Nor does a regular mock every small mishap. */
const PAINFUL_LOSS = 200;

/** What in one move the regular at `seat` would remark on. "Own" is theirs, "your" the player's. */
export function occasionIn(events: readonly TableEvent[], seat: string): Occasion | undefined {
  for (const event of events) {
    if (event.type === "farkled" && event.player === seat) return "ownFarkle";
    if (event.type === "farkled" && event.lost >= PAINFUL_LOSS) return "yourFarkle";
    if (event.type === "banked" && event.points >= BIG_BANK)
      return event.player === seat ? "ownBank" : "yourBank";
  }
  return undefined;
}
