import { language } from "@/kit/i18n";
import { regulars as deCast } from "@/kit/i18n/de/lazy/regulars";
import { road as de } from "@/kit/i18n/de/lazy/road";
import { regulars as enCast } from "@/kit/i18n/en/lazy/regulars";
import { road as en } from "@/kit/i18n/en/lazy/road";
import { regulars as esCast } from "@/kit/i18n/es/lazy/regulars";
import { road as es } from "@/kit/i18n/es/lazy/road";
import { regulars as frCast } from "@/kit/i18n/fr/lazy/regulars";
import { road as fr } from "@/kit/i18n/fr/lazy/road";

/** Kept out of `t`, so that only those who take the road fetch it. */
export const roadWords = () => ({ en, es, de, fr })[language];

export function tavernName(id: string): string {
  return roadWords().taverns[id as keyof typeof en.taverns];
}

/** A regular's name, temperament and remarks. */
export function character(id: string) {
  return { en: enCast, es: esCast, de: deCast, fr: frCast }[language][id as keyof typeof enCast];
}
