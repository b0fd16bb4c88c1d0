import { language } from "@/kit/i18n";
import { bench as de } from "@/kit/i18n/de/lazy/bench";
import { bench as en } from "@/kit/i18n/en/lazy/bench";
import { bench as es } from "@/kit/i18n/es/lazy/bench";
import { bench as fr } from "@/kit/i18n/fr/lazy/bench";

export const benchWords = () => ({ en, es, de, fr })[language];
