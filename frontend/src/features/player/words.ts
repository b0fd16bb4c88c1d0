import { language } from "@/kit/i18n";
import { profile as de } from "@/kit/i18n/de/lazy/profile";
import { profile as en } from "@/kit/i18n/en/lazy/profile";
import { profile as es } from "@/kit/i18n/es/lazy/profile";
import { profile as fr } from "@/kit/i18n/fr/lazy/profile";

/** Kept out of `t`, so that a first visit doesn't fetch it. */
export function profileWords() {
  return { en, es, de, fr }[language];
}
