import { useEffect } from "react";
import { t } from "../i18n";

export function useTitle(title?: string): void {
  useEffect(() => {
    document.title = title ? `${title} · ${t.app.tavern}` : t.app.tavern;
  }, [title]);
}

/** A ref for a screen's heading, so that a screen reader starts there when the screen changes. */
export function focusOnArrival(heading: HTMLElement | null): void {
  if (document.activeElement === document.body) heading?.focus({ preventScroll: true });
}
