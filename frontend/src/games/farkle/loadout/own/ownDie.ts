// An own die's kind is all that there is to it: "Lucky=10:1:1:1:1:1", with a j for a joker.
import { tidyText } from "@/kit/i18n/tidy";
import type { CatalogueDie } from "@/protocol";
import type { Sides } from "../picks";

const HEAVIEST = 1_000_000;
const MOST_DECIMALS = 6;
const KIND = /^(?:(.*)=)?(j?)((?:\d+(?:\.\d+)?:){5}\d+(?:\.\d+)?)$/;

export interface OwnDie extends Sides {
  /** Empty if it has none. */
  name: string;
}

export function ownDie(kind: string): OwnDie | undefined {
  const [, name = "", joker, weights] = KIND.exec(kind) ?? [];
  return weights
    ? { name, joker: Boolean(joker), weights: weights.split(":").map(Number) }
    : undefined;
}

export function kindOfDie({ name, joker, weights }: OwnDie): string {
  const tidy = tidyText(name);
  return `${tidy && `${tidy}=`}${joker ? "j" : ""}${weights.join(":")}`;
}

/** Reads weights as they are published, rounded as the server would. Undefined if it can't. */
export function readSides(typed: string): Sides | undefined {
  const text = typed.normalize("NFKC").trim().toLowerCase();
  const partsBy = (gap: RegExp) => text.replace(/^j/, "").split(gap).filter(Boolean);
  // A comma is a decimal point if that leaves six numbers.
  const parts = [/,?[\s%:;/|]+,?/, /[\s%:;/|,-]+/].map(partsBy).find(({ length }) => length === 6);
  if (!parts?.every((part) => /^(\d+[.,]?\d*|[.,]\d+)$/.test(part))) return undefined;
  const numbers = parts.map((part) => Number(part.replace(",", ".")));
  const heaviest = Math.max(...numbers);
  if (heaviest > HEAVIEST) return undefined;
  const decimals = Math.min(Math.floor(Math.log10(HEAVIEST / heaviest)), MOST_DECIMALS);
  const weights = numbers.map((weight) => Number(weight.toFixed(decimals)));
  return weights.some(Boolean) ? { weights, joker: text.startsWith("j") } : undefined;
}

/** So that it can be picked beside the catalogue's dice. It costs nothing. */
export function asListed(kind: string): CatalogueDie[] {
  const die = ownDie(kind);
  return die ? [{ ...die, id: kind, weights: [...die.weights], family: "plain", price: 0 }] : [];
}
