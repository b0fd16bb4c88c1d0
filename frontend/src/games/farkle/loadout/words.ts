import { language } from "@/kit/i18n";
import { loadout as de } from "@/kit/i18n/de/lazy/loadout";
import { loadout as en, type DieId } from "@/kit/i18n/en/lazy/loadout";
import { loadout as es } from "@/kit/i18n/es/lazy/loadout";
import { loadout as fr } from "@/kit/i18n/fr/lazy/loadout";
import { ownDie } from "./own/ownDie";

/** Kept out of `t`, so that a table with plain dice doesn't fetch it. */
export const diceWords = () => ({ en, es, de, fr })[language];

/** An own die is described by its weights. Any other that this page doesn't know goes by its id. */
export function dieWords(kind: string): { name: string; about: string } {
  const { dice } = diceWords();
  if (Object.hasOwn(dice, kind)) return dice[kind as DieId];
  const own = ownDie(kind);
  return own?.name ? { name: own.name, about: own.weights.join(" : ") } : { name: kind, about: "" };
}

export const dieName = (kind: string) => dieWords(kind).name;

/** "2 × Lantern, 4 × Plain Die" */
export function loadoutInWords(dice: readonly string[]): string {
  return [...new Set(dice)]
    .map((kind) => `${dice.filter((each) => each === kind).length} × ${dieName(kind)}`)
    .join(", ");
}
