import { dateOf } from "./format";

/** The date in this device's time zone, as "2027-01-02". */
export function dayOf(moment: Date): string {
  const local = new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000);
  return local.toISOString().slice(0, 10);
}

export function dayInWords(day: string): string {
  // A bare date would be read as midnight in UTC, which is the day before in the Americas.
  return dateOf(new Date(`${day}T12:00`).getTime());
}
