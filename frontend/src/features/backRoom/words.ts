import { language } from "@/kit/i18n";
import { review as de } from "@/kit/i18n/de/lazy/review";
import { review as en } from "@/kit/i18n/en/lazy/review";
import { review as es } from "@/kit/i18n/es/lazy/review";
import { review as fr } from "@/kit/i18n/fr/lazy/review";

/** Kept out of `t`, so that only those who go to the back room fetch it. */
export const reviewWords = () => ({ en, es, de, fr })[language];
