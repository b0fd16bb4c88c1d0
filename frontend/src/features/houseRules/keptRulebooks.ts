import { local } from "@/kit/browser/storage";
import type { Rulebook } from "@/protocol";
import { ORDER_RULES, type Game } from "./game";

/** The latest last. `build` is the release that answered. */
export type KeptRulebooks = Record<string, Rulebook & { build?: string }>;

export function keptRulebooks(): KeptRulebooks {
  return local.read<KeptRulebooks>("rulebooks", {});
}

/** The order of play changes nothing on a scoring card, so it needs no rulebook of its own. */
export function withoutOrderRules({ preset, rules = {} }: Game): Game {
  const changes = Object.entries(rules).filter(([name]) => !ORDER_RULES.includes(name));
  return { preset, rules: Object.fromEntries(changes.sort()) };
}

/** The rulebook as it was stored, so that the pad can score with no server. */
export function keptRulebook(game: Game): Rulebook | undefined {
  return keptRulebooks()[JSON.stringify(withoutOrderRules(game))];
}
