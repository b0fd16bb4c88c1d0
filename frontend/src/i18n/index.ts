import { messages as english, type Messages } from "./en";

const CATALOGUES = {
  en: async () => ({ messages: english }),
  es: () => import("./es"),
  de: () => import("./de"),
  fr: () => import("./fr"),
};

export type Language = keyof typeof CATALOGUES;

/** The page's text. Read it while rendering, not at import: `loadLanguage` replaces it. */
export let t: Messages = english;
export let language: Language = "en";

export function pickLanguage(preferred: readonly string[]): Language {
  const codes = preferred.map((tag) => tag.toLowerCase().split("-")[0] ?? "");
  return codes.find((code): code is Language => Object.hasOwn(CATALOGUES, code)) ?? "en";
}

/** Call once, before the first render. English stands in if the catalogue can't be fetched. */
export async function loadLanguage(preferred: readonly string[]): Promise<void> {
  const wanted = pickLanguage(preferred);
  try {
    t = (await CATALOGUES[wanted]()).messages;
    language = wanted;
  } catch (error) {
    console.warn(error);
  }
  document.documentElement.lang = language;
}
