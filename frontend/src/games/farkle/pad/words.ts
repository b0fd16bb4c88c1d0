import { language } from "@/kit/i18n";
import { away as deAway } from "@/kit/i18n/de/lazy/away";
import { away as enAway } from "@/kit/i18n/en/lazy/away";
import { away as esAway } from "@/kit/i18n/es/lazy/away";
import { away as frAway } from "@/kit/i18n/fr/lazy/away";
import { scorebook as de } from "@/kit/i18n/de/lazy/scorebook";
import { scorebook as en } from "@/kit/i18n/en/lazy/scorebook";
import { scorebook as es } from "@/kit/i18n/es/lazy/scorebook";
import { scorebook as fr } from "@/kit/i18n/fr/lazy/scorebook";

/** The score book's text, kept out of `t` so that a first visit doesn't fetch it. */
export function bookWords() {
  return { en, es, de, fr }[language];
}

export function awayWords() {
  return { en: enAway, es: esAway, de: deAway, fr: frAway }[language];
}
