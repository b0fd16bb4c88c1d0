import { language } from ".";

const formats = new Map<string, Intl.NumberFormat>();

function format(share: number, digits: number, signDisplay: "auto" | "exceptZero"): string {
  const key = `${language} ${digits} ${signDisplay}`;
  const options = { minimumFractionDigits: digits, maximumFractionDigits: digits, signDisplay };
  if (!formats.has(key))
    formats.set(key, new Intl.NumberFormat(language, { style: "percent", ...options }));
  return formats.get(key)!.format(share).replace("-", "−");
}

/** Only a certainty is rounded to 0% or 100%. */
export function percent(chance: number, digits = 1): string {
  const least = 10 ** -(digits + 2);
  const shown = chance <= 0 || chance >= 1 ? chance : Math.min(Math.max(chance, least), 1 - least);
  return format(shown, digits, "auto");
}

/** A change of chance, with its sign. */
export function swing(change: number): string {
  return format(change, 1, "exceptZero");
}

/** In the page's language, as the visitor's own country writes it. */
export function dateOf(at: number, withTime = false): string {
  const locale = navigator.languages.find((tag) => tag.startsWith(language)) ?? language;
  const timeStyle = withTime ? "short" : undefined;
  return new Date(at).toLocaleString(locale, { dateStyle: "medium", timeStyle });
}

/** As in "Europe/Berlin". */
export function deviceTimeZone(): string | undefined {
  return new Intl.DateTimeFormat().resolvedOptions().timeZone;
}

/** "Ada, Bo and Cedric". The page's English is British, which has no comma before "and". */
export function listOf(items: readonly string[]): string {
  return new Intl.ListFormat(language === "en" ? "en-GB" : language).format(items);
}
