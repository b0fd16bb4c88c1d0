import {
  withoutOrderRules,
  keptRulebook,
  keptRulebooks,
} from "@/features/houseRules/keptRulebooks";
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

/** Fetches and stores what `rulesAtHand` needs, once for each release. Rejects with `Refused`. */
export async function keepRules(game: Game): Promise<void> {
  const keys = [{ preset: game.preset }, game].map((each) =>
    JSON.stringify(withoutOrderRules(each)),
  );
  await Promise.all([...new Set(keys)].map(keepRulebook));
}

async function keepRulebook(key: string): Promise<void> {
  const [kept, build] = [keptRulebooks()[key], pageBuild()];
  if (kept && kept.build === build) return;
  const book = { ...(await askRulebook(JSON.parse(key) as Game)), build };
  const others = Object.entries(keptRulebooks()).filter(([each]) => each !== key);
  local.write("rulebooks", { ...Object.fromEntries(others.slice(1 - MOST_KEPT)), [key]: book });
}
