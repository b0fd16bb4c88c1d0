import { language } from "@/kit/i18n";
import { club as de } from "@/kit/i18n/de/lazy/club";
import { club as en } from "@/kit/i18n/en/lazy/club";
import { club as es } from "@/kit/i18n/es/lazy/club";
import { club as fr } from "@/kit/i18n/fr/lazy/club";

/** The club's text, kept out of `t` so that a first visit doesn't fetch it. */
export function clubWords() {
  return { en, es, de, fr }[language];
}
