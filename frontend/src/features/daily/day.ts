import { dateOf } from "@/kit/i18n/format";

/** This device's own date, as "2027-01-02". */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function dayInWords(day: string): string {
  // With a time and no zone it is read as local, and so stays on its day.
  return dateOf(new Date(`${day}T12:00`).getTime());
}
