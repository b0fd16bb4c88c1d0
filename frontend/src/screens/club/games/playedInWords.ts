import { dayInWords } from "@/kit/i18n/days";
import { dateOf } from "@/kit/i18n/format";
import type { PastGame } from "@/protocol";

/** A game that a keeper dated has no time of day. */
export function playedInWords({ entered, corrected, day, ended }: PastGame): string {
  return entered || corrected ? dayInWords(day) : dateOf(ended, true);
}
