import { t } from "@/kit/i18n";
import { dayInWords } from "@/kit/i18n/days";
import type { Daily, Review } from "@/protocol";
import { markOf, type Mark } from "@/features/backRoom/grades";
import { soloWords } from "@/features/daily/words";

const SQUARES: Record<Mark, string> = {
  best: "🟩",
  good: "🟩",
  slip: "🟨",
  mistake: "🟥",
  blunder: "🟥",
};

/** A square for each turn's worst decision. A turn's points would tell others how its dice fall. */
function squares({ frames }: Pick<Review, "frames">): string {
  const worst: number[] = [];
  frames.slice(1).forEach(({ decision }, before) => {
    const turn = frames[before]!.state.round! - 1;
    worst[turn] = Math.max(worst[turn] ?? 0, decision?.cost ?? 0);
  });
  return worst.map((cost) => SQUARES[markOf({ cost })]).join("");
}

export function shareText(daily: Daily, link: string, review?: Pick<Review, "frames">): string {
  const words = soloWords().shared;
  const { day, result, best_play, streak } = daily;
  const scores = [words.score(result!.score), best_play !== undefined && words.bestPlay(best_play)];
  return [
    `🎲 ${t.app.tavern} · ${dayInWords(day)}`,
    scores.filter(Boolean).join(" · "),
    review && squares(review),
    streak > 1 && `🔥 ${words.streak(streak)}`,
    link,
  ]
    .filter(Boolean)
    .join("\n");
}
