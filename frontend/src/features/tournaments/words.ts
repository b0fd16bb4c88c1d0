import { language } from "@/kit/i18n";
import { tournament as de } from "@/kit/i18n/de/lazy/tournament";
import { tournament as en } from "@/kit/i18n/en/lazy/tournament";
import { tournament as es } from "@/kit/i18n/es/lazy/tournament";
import { tournament as fr } from "@/kit/i18n/fr/lazy/tournament";

export function tournamentWords() {
  return { en, es, de, fr }[language];
}
