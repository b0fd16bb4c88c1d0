import { language } from "@/kit/i18n";
import { solo as de } from "@/kit/i18n/de/lazy/solo";
import { solo as en } from "@/kit/i18n/en/lazy/solo";
import { solo as es } from "@/kit/i18n/es/lazy/solo";
import { solo as fr } from "@/kit/i18n/fr/lazy/solo";

/** Kept out of `t`, so that a first visit doesn't fetch it. */
export const soloWords = () => ({ en, es, de, fr })[language];
