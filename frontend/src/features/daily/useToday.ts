import { useSyncExternalStore } from "react";
import { dayOf } from "@/kit/i18n/days";

const LOOK_MS = 60_000;

/** A page may be left open overnight, and is then where its player looks for the new game. */
export function useToday(): string {
  return useSyncExternalStore(watchCalendar, () => dayOf(new Date()));
}

function watchCalendar(look: () => void): () => void {
  const timer = setInterval(look, LOOK_MS);
  document.addEventListener("visibilitychange", look);
  return () => {
    clearInterval(timer);
    document.removeEventListener("visibilitychange", look);
  };
}
