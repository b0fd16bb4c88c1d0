import { t } from "@/kit/i18n";
import { nameOf } from "@/kit/tabletop/tale/narration";
import type { Charmed, FarkleState } from "@/protocol";

/** What a charm has just done. */
export function charmTold({ player, effect, face, points }: Charmed, state: FarkleState): string {
  const words = t.game.say.charmed;
  const known = effect === "turn" || effect === "double" || effect === "bonus";
  return words[known ? effect : "rethrow"](nameOf(state, player), face ?? points);
}
