import { language } from "@/kit/i18n";
import { comingBack as de } from "@/kit/i18n/de/lazy/comingBack";
import { comingBack as en } from "@/kit/i18n/en/lazy/comingBack";
import { comingBack as es } from "@/kit/i18n/es/lazy/comingBack";
import { comingBack as fr } from "@/kit/i18n/fr/lazy/comingBack";

/** Kept out of `t`, so that a first visit doesn't fetch it. */
export function comingBackWords() {
  return { en, es, de, fr }[language];
}
