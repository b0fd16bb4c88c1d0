import { hasHouseRules, type Game } from "@/features/houseRules/game";
import { fromQuery, toQuery } from "@/features/houseRules/houseRules";
import { savedAs, useSavedRules } from "@/features/houseRules/savedRules";
import { local } from "@/kit/browser/storage";

/** What most families play at the kitchen table. */
const USUAL_GAME: Game = { preset: "classic" };

/** The game that was scored last time, as it is saved today. */
export function useLastGame(): Game {
  const [latest] = useSavedRules();
  const last = fromQuery(local.read("score-game", ""));
  if (!last) return latest ?? USUAL_GAME;
  return (hasHouseRules(last) && savedAs(last)) || last;
}

export function keepLastGame(game: Game): void {
  local.write("score-game", toQuery(game));
}
