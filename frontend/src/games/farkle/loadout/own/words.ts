import { language } from "@/kit/i18n";
import { ownDice as de } from "@/kit/i18n/de/lazy/ownDice";
import { ownDice as en } from "@/kit/i18n/en/lazy/ownDice";
import { ownDice as es } from "@/kit/i18n/es/lazy/ownDice";
import { ownDice as fr } from "@/kit/i18n/fr/lazy/ownDice";

export const ownWords = () => ({ en, es, de, fr })[language];
