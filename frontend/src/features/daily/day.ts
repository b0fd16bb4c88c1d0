import { useSyncExternalStore } from "react";
import { dateOf } from "@/kit/i18n/format";

const LOOK_MS = 60_000;

/** A page may be left open overnight, and is then where its player looks for the new game. */
export function useToday(): string {
  return useSyncExternalStore(watchCalendar, today);
}

function watchCalendar(look: () => void): () => void {
  const timer = setInterval(look, LOOK_MS);
  document.addEventListener("visibilitychange", look);
  return () => {
    clearInterval(timer);
    document.removeEventListener("visibilitychange", look);
  };
}

/** This device's own date, as "2027-01-02". */
function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function dayInWords(day: string): string {
  // With a time and no zone it is read as local, and so stays on its day.
  return dateOf(new Date(`${day}T12:00`).getTime());
}
