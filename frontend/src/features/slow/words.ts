import { language } from "@/kit/i18n";
import { slow as de } from "@/kit/i18n/de/lazy/slow";
import { slow as en } from "@/kit/i18n/en/lazy/slow";
import { slow as es } from "@/kit/i18n/es/lazy/slow";
import { slow as fr } from "@/kit/i18n/fr/lazy/slow";

/** Kept out of `t`, so that a first visit doesn't fetch it. */
export function slowWords() {
  return { en, es, de, fr }[language];
}
