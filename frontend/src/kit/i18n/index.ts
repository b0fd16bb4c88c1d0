import { messages as english, type Messages } from "./en";

const CATALOGUES = {
  en: async () => ({ messages: english }),
  es: () => import("./es"),
  de: () => import("./de"),
  fr: () => import("./fr"),
};

export type Language = keyof typeof CATALOGUES;

/** Each in its own words, so that its speakers can find it. */
export const LANGUAGE_NAMES: Record<Language, string> = {
  en: "English",
  es: "Español",
  de: "Deutsch",
  fr: "Français",
};

/** The page's text. Read it while rendering, not at import: `loadLanguage` replaces it. */
export let t: Messages = english;
export let language: Language = "en";

function pickLanguage(preferred: readonly string[]): Language {
  const codes = preferred.map((tag) => tag.toLowerCase().split("-")[0] ?? "");
  return codes.find((code): code is Language => Object.hasOwn(CATALOGUES, code)) ?? "en";
}

/** If the catalogue can't be fetched, the language stays as it was: at first, English. */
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
