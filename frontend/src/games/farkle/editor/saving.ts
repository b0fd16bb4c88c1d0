import { hasHouseRules, ORDER_RULES, type Game } from "@/features/houseRules/game";
import { orderOf, RULES_NAME_LENGTH, sameRules } from "@/features/houseRules/houseRules";
import { savedAs, saveRules } from "@/features/houseRules/savedRules";
import { syncProfile } from "@/features/player/sync";
import { editorWords } from "./words";

/** Gives `game` the order rules of the saved set of its name, so a table's own are no edit. */
export function withSavedOrder(game: Game): Game {
  const saved = savedAs(game);
  if (!saved) return game;
  const others = Object.entries(game.rules ?? {}).filter(([name]) => !ORDER_RULES.includes(name));
  return { ...game, rules: { ...Object.fromEntries(others), ...orderOf(saved) } };
}

/** The named set that would be lost by saving `game`. */
export function overwrittenBy(game: Game): Game | undefined {
  const saved = game.rules_name ? savedAs(game) : undefined;
  return saved && !sameRules(saved, game) ? saved : undefined;
}

/** Marks the name as changed, so that nobody takes these rules for the saved set. */
export function asOneOff(game: Game): Game {
  const mark = ` (${editorWords().replace.changed})`;
  const stem = [...game.rules_name!].slice(0, RULES_NAME_LENGTH - mark.length).join("");
  return { ...game, rules_name: stem + mark };
}

/** In this browser at once, and in the profile when the tavern is there. */
export function saveToProfile(game: Game): void {
  if (!hasHouseRules(game)) return;
  saveRules(game);
  syncProfile({ found: Boolean(game.rules_name) }).catch(() => undefined);
}
