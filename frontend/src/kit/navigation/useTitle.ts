import { useLayoutEffect } from "react";
import { t } from "@/kit/i18n";

/** Set before any effect runs, since the game puts its own words in front during a turn. */
export function useTitle(title?: string): void {
  useLayoutEffect(() => {
    document.title = title ? `${title} · ${t.app.tavern}` : t.app.tavern;
  }, [title]);
}

/** A ref for a screen's heading, so that a screen reader starts there when the screen changes. */
export function focusOnArrival(heading: HTMLElement | null): void {
  if (document.activeElement === document.body) heading?.focus({ preventScroll: true });
}
