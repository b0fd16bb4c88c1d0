import type { EnteredSeat } from "@/protocol";

/** A seat of a result, as it stands in the form. */
export interface DraftSeat {
  member?: string;
  name: string;
  score: string;
  won: boolean;
}

export function changed(seats: DraftSeat[], at: number, change: Partial<DraftSeat>): DraftSeat[] {
  return seats.map((seat, place) => (place === at ? { ...seat, ...change } : seat));
}

export function entered({ member, name, score, won }: DraftSeat): EnteredSeat {
  return { ...(member ? { member } : { name }), score: score ? Number(score) : undefined, won };
}

/** As a date field writes it, in the reader's own time zone. */
export function dayOf(moment: Date): string {
  const local = new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000);
  return local.toISOString().slice(0, 10);
}

/** Today's game ends now, after all the others. Another day's ends at noon, far from midnight. */
export function endOf(day: string, now: Date): number | undefined {
  return day === dayOf(now) ? undefined : new Date(`${day}T12:00`).getTime();
}
