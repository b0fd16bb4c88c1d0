import { language } from ".";

const MINUTE = 60_000;
const UNITS = [
  ["day", 24 * 60 * MINUTE],
  ["hour", 60 * MINUTE],
  ["minute", MINUTE],
] as const;

/** "3 hr. ago", which means the same in every time zone. */
export function timeSince(at: number, now: number): string {
  const [unit, ms] = UNITS.find(([, ms]) => now - at >= ms) ?? ["second", Infinity];
  const numeric = unit === "second" ? "auto" : "always";
  const format = new Intl.RelativeTimeFormat(language, { style: "short", numeric });
  return format.format(-Math.trunc((now - at) / ms), unit);
}
