import { cardOf, keptRulebook, keptRulebooks } from "@/features/houseRules/keptRulebooks";
import type { Game } from "@/features/houseRules/game";
import { askRulebook } from "@/features/houseRules/useRules";
import { local } from "@/kit/browser/storage";
import { pageBuild } from "@/kit/net/socket/browserNetwork";
import type { Log } from "../rules/replay";

const MOST_KEPT = 60;

/** Whole turns need only the preset's rulebook. Faces need the house's own. */
export function rulesAtHand(game: Game): Pick<Log, "rules" | "scoring"> | undefined {
  const own = keptRulebook(game);
  const book = own ?? keptRulebook({ preset: game.preset });
  const scoring = own && { keeps: own.keeps, to_confirm: own.to_confirm };
  return book && { rules: { ...book.rules, ...game.rules }, scoring };
}

/** Puts by what `rulesAtHand` needs, once for each release. Rejects with `Refused`. */
export async function keepRules(game: Game): Promise<void> {
  for (const card of [{ preset: game.preset }, game].map(cardOf)) {
    const [key, build] = [JSON.stringify(card), pageBuild()];
    const kept = keptRulebooks()[key];
    if (kept && kept.build === build) continue;
    const book = { ...(await askRulebook(card)), build };
    const others = Object.entries(keptRulebooks()).filter(([each]) => each !== key);
    local.write("rulebooks", { ...Object.fromEntries(others.slice(1 - MOST_KEPT)), [key]: book });
  }
}
