import { language } from "../i18n";

/** In the page's language, as the visitor's own country writes it. */
export function dateOf(at: number, withTime = false): string {
  const locale = navigator.languages.find((tag) => tag.startsWith(language)) ?? language;
  const timeStyle = withTime ? "short" : undefined;
  return new Date(at).toLocaleString(locale, { dateStyle: "medium", timeStyle });
}
