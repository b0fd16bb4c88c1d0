import type { CatalogueDie } from "@/protocol";

export const PLAIN = "plain";

/** All that a die's throws depend on. */
export interface Sides {
  weights: readonly number[];
  /** The first is a joker, and not a 1. */
  joker?: boolean;
}

/** What may be picked. With neither, anything may. */
export interface Limits {
  /** The most that the dice may cost together. */
  budget?: number;
  /** How many there are of each die. Plain dice never run out. */
  owned?: Record<string, number>;
}

type Obstacle = { why: "full" } | { why: "noneSpare" } | { why: "tooDear"; lacking: number };

export function countOf(kind: string, dice: readonly string[]): number {
  return dice.filter((each) => each === kind).length;
}

/** A die that the catalogue lacks can't be had at any price. */
export function priceOf(dice: readonly string[], catalogue: readonly CatalogueDie[]): number {
  const price = (kind: string) => catalogue.find(({ id }) => id === kind)?.price ?? Infinity;
  return dice.reduce((sum, kind) => sum + price(kind), 0);
}

/** Why one more of this die can't take a plain one's place. */
export function obstacleTo(
  die: CatalogueDie,
  dice: readonly string[],
  catalogue: readonly CatalogueDie[],
  { budget, owned }: Limits,
): Obstacle | undefined {
  if (owned && countOf(die.id, dice) >= (owned[die.id] ?? 0)) return { why: "noneSpare" };
  if (!dice.includes(PLAIN)) return { why: "full" };
  if (budget === undefined) return undefined;
  const lacking = priceOf(dice, catalogue) + die.price - budget;
  return lacking > 0 ? { why: "tooDear", lacking } : undefined;
}

/** The first `count` of them, with plain dice for any that are missing. */
export function padded(dice: readonly string[], count: number): string[] {
  return Array.from({ length: count }, (_, place) => dice[place] ?? PLAIN);
}

export function withDie(dice: readonly string[], place: number, kind: string): string[] {
  return dice.map((each, at) => (at === place ? kind : each));
}

/** As much of `wanted` as the limits allow, in `count` places. It may come from storage. */
export function fitted(
  wanted: readonly unknown[],
  count: number,
  catalogue: readonly CatalogueDie[],
  limits: Limits,
): string[] {
  let dice = Array<string>(count).fill(PLAIN);
  for (const [place, kind] of wanted.slice(0, count).entries()) {
    const die = catalogue.find(({ id }) => id === kind);
    if (die && !obstacleTo(die, dice, catalogue, limits)) dice = withDie(dice, place, die.id);
  }
  return dice;
}
