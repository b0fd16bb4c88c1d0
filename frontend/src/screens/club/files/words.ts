import { language } from "@/kit/i18n";
import { clubFiles as de } from "@/kit/i18n/de/lazy/clubFiles";
import { clubFiles as en } from "@/kit/i18n/en/lazy/clubFiles";
import { clubFiles as es } from "@/kit/i18n/es/lazy/clubFiles";
import { clubFiles as fr } from "@/kit/i18n/fr/lazy/clubFiles";

export function fileWords() {
  return { en, es, de, fr }[language];
}
