import { language } from "@/kit/i18n";
import { scorebook as de } from "@/kit/i18n/de/lazy/scorebook";
import { scorebook as en } from "@/kit/i18n/en/lazy/scorebook";
import { scorebook as es } from "@/kit/i18n/es/lazy/scorebook";
import { scorebook as fr } from "@/kit/i18n/fr/lazy/scorebook";

/** The score book's text, kept out of `t` so that a first visit doesn't fetch it. */
export function bookWords() {
  return { en, es, de, fr }[language];
}
