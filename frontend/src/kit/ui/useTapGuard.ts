import { useEffect, useState } from "react";

/** Longer than the gap within a double tap, and shorter than reading a new label takes. */
const SETTLE_MS = 450;

export interface TapGuard {
  "data-settling"?: boolean;
}

/**
 * Keeps a second tap from doing a different act. Spread the result on a control, or on what holds
 * several: it lets taps pass by for a moment after it appears, and whenever `meaning` changes.
 * The keyboard is never held up. While `meaning` is undefined there is no guard.
 */
export function useTapGuard(meaning: string | number | undefined, ms = SETTLE_MS): TapGuard {
  const [guard, setGuard] = useState({ meaning, settling: true });
  if (guard.meaning !== meaning) setGuard({ meaning, settling: true });
  useEffect(() => {
    const timer = setTimeout(() => setGuard({ meaning, settling: false }), ms);
    return () => clearTimeout(timer);
  }, [meaning, ms]);
  return { "data-settling": (meaning !== undefined && guard.settling) || undefined };
}

let holding: ReturnType<typeof setTimeout> | undefined;

/**
 * Ignores taps on the whole page for a moment. Call it when something vanishes under the finger.
 */
export function holdTaps(): void {
  document.body.toggleAttribute("data-settling", true);
  clearTimeout(holding);
  holding = setTimeout(() => document.body.removeAttribute("data-settling"), SETTLE_MS);
}
