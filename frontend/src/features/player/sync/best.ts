import { local } from "@/kit/browser/storage";
import type { askAsMe } from "../ask";
import { isAccepted } from "./accepted";

const KEY = "best-ten-turns";

/** Earlier releases kept the best score of Ten turns in the browser. True if there was one. */
export async function sendEarlierBest(ask: typeof askAsMe): Promise<boolean> {
  const { score } = local.read(KEY, { score: 0 });
  if (!score) return false;
  await isAccepted(ask("PATCH", "", { best_ten_turns: score }));
  local.write(KEY, null);
  return true;
}
