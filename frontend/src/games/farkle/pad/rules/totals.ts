// What a bank, a farkle or a correction does to one player.
import type { Rules } from "@/protocol";
import type { Line, Standing } from "./game";

const FARKLES_PUNISHED = 3;

export function afterLine(before: Standing, { kind, points }: Line, rules: Rules): Standing {
  if (kind === "overtime") return { ...before, score: points, opened: true };
  if (kind === "correction") {
    const opened = points > 0 || (points < 0 && before.opened && !mustOpenAgain(points, rules));
    return { ...before, score: points, opened };
  }
  if (points) return { score: before.score + points, opened: true, farkles: 0 };
  return afterFarkle(before, rules);
}

/** A player's standing before their first line, and after each. */
export function standings(lines: Line[], rules: Rules): Standing[] {
  const all = [{ score: 0, opened: false, farkles: 0 }];
  for (const line of lines) all.push(afterLine(all.at(-1)!, line, rules));
  return all;
}

function afterFarkle(before: Standing, rules: Rules): Standing {
  if (!rules.farkle_penalty) return before;
  const farkles = before.farkles + 1;
  if (farkles < FARKLES_PUNISHED && !rules.every_farkle) return { ...before, farkles };
  const score = Math.max(before.score - rules.farkle_penalty, rules.floor ? 0 : -Infinity);
  return {
    score,
    opened: before.opened && !mustOpenAgain(score, rules),
    farkles: rules.penalty_repeats && !rules.every_farkle ? farkles : 0,
  };
}

function mustOpenAgain(score: number, rules: Rules): boolean {
  return rules.reopen && rules.opening > 0 && score <= 0;
}
