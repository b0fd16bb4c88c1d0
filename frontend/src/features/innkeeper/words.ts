import { language } from "@/kit/i18n";
import { innkeeper as de } from "@/kit/i18n/de/lazy/innkeeper";
import { innkeeper as en } from "@/kit/i18n/en/lazy/innkeeper";
import { innkeeper as es } from "@/kit/i18n/es/lazy/innkeeper";
import { innkeeper as fr } from "@/kit/i18n/fr/lazy/innkeeper";

/** Kept out of `t`, so that a first visit doesn't fetch it. */
export function innkeeperWords() {
  return { en, es, de, fr }[language];
}
