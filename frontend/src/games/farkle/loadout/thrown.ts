import { JOKER } from "@/kit/scene/emblems/faces";
import type { CatalogueDie } from "@/protocol";
import { ownDie } from "./own/ownDie";
import type { Sides } from "./picks";

/** A face at random, for practice only. A die that is unknown falls as a plain one does. */
export function thrown(kind: string, catalogue: readonly CatalogueDie[] = []): number {
  const sides: Sides | undefined = catalogue.find(({ id }) => id === kind) ?? ownDie(kind);
  const weights = sides?.weights ?? [1, 1, 1, 1, 1, 1];
  let left = Math.random() * weights.reduce((sum, weight) => sum + weight);
  const face = weights.findIndex((weight) => (left -= weight) < 0) + 1 || weights.length;
  return face === 1 && sides?.joker ? JOKER : face;
}
