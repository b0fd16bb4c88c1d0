import { useEffect, useMemo, useState } from "react";
import type { FarkleState, PresetInfo, Rules } from "../protocol";

// A relative <base> would move with the address bar, so it is read once.
const BASE = document.baseURI;
const RETRY_MS = 3000;
const presets = new Map<string, Rules>();

/** Spares the request, where the rules are already at hand. */
export function knowPreset(preset: string, rules: Rules): void {
  presets.set(preset, rules);
}

async function fetchPreset(preset: string, signal: AbortSignal): Promise<Rules> {
  const response = await fetch(new URL(`api/v1/presets/${encodeURIComponent(preset)}`, BASE), {
    headers: { "ngrok-skip-browser-warning": "1" },
    signal,
  });
  if (!response.ok) throw new Error(`The rules of ${preset}: HTTP ${response.status}`);
  return ((await response.json()) as PresetInfo).rules as Rules;
}

/** A Farkle preset with the house rules on top; undefined until the server has answered. */
export function useRules(preset: string, house?: FarkleState["rules"]): Rules | undefined {
  const [attempt, setAttempt] = useState(0);
  const base = presets.get(preset);
  useEffect(() => {
    if (base) return;
    const stop = new AbortController();
    const again = () => stop.signal.aborted || setAttempt(attempt + 1);
    fetchPreset(preset, stop.signal).then(
      (rules) => {
        presets.set(preset, rules);
        again();
      },
      () => setTimeout(again, RETRY_MS),
    );
    return () => stop.abort();
  }, [preset, base, attempt]);
  return useMemo(() => base && { ...base, ...house }, [base, house]);
}
