import { language } from "@/kit/i18n";
import { positions as en } from "@/kit/i18n/en/lazy/positions";
import { positions as de } from "@/kit/i18n/de/lazy/positions";
import { positions as es } from "@/kit/i18n/es/lazy/positions";
import { positions as fr } from "@/kit/i18n/fr/lazy/positions";

/** Why no game can stand as it was typed. */
export const positionReasons = () => ({ en, es, de, fr })[language];
