import { language } from "@/kit/i18n";
import { wager as de } from "@/kit/i18n/de/lazy/wager";
import { wager as en } from "@/kit/i18n/en/lazy/wager";
import { wager as es } from "@/kit/i18n/es/lazy/wager";
import { wager as fr } from "@/kit/i18n/fr/lazy/wager";

export const wagerWords = () => ({ en, es, de, fr })[language];
