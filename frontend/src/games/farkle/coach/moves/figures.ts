import { language, t } from "@/kit/i18n";
import { percent } from "@/kit/i18n/format";
import type { RatedMove } from "@/protocol";
import { soloWords } from "@/features/daily/words";

/** A move or an advice. Whoever plays alone is sure to win, so has `mean` or `turns` instead. */
type Rated = Pick<RatedMove, "win" | "mean" | "turns">;

export function isAlone({ mean, turns }: Rated): boolean {
  return (mean ?? turns) !== undefined;
}

export function figureOf({ win, mean, turns }: Rated): string {
  if (mean !== undefined) return String(Math.round(mean));
  if (turns === undefined) return percent(win);
  return turns.toLocaleString(language, { minimumFractionDigits: 2, maximumFractionDigits: 2 });
}

/** What the figure is called. */
export function labelsOf(rated: Rated): Record<"title" | "ifBank" | "ifRoll", string> {
  if (isAlone(rated)) return soloWords()[rated.mean === undefined ? "turns" : "points"];
  return { ...t.advice.coach, title: t.advice.chance };
}

/** What `played` gave up, as "2.1%" or "120 points". */
export function givenUp(best: RatedMove, played: RatedMove): string {
  const { points, turns } = soloWords();
  if (best.mean !== undefined) return points.amount(String(Math.round(best.mean - played.mean!)));
  if (best.turns === undefined) return percent(best.win - played.win);
  return turns.amount(figureOf({ win: 1, turns: played.turns! - best.turns }));
}
