import { dateOf } from "@/kit/i18n/format";
import type { PastGame } from "@/protocol";

/** As a date field writes it, in the reader's own time zone. */
export function dayOf(moment: Date): string {
  const local = new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000);
  return local.toISOString().slice(0, 10);
}

export function dayInWords(day: string): string {
  return dateOf(new Date(`${day}T12:00`).getTime());
}

/** A game that a keeper dated has no time of day. */
export function playedInWords({ entered, corrected, day, ended }: PastGame): string {
  return entered || corrected ? dayInWords(day) : dateOf(ended, true);
}
