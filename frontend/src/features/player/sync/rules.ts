import type { Game } from "@/features/houseRules/game";
import { fromQuery, RULES_NAME_LENGTH, sameRules, toQuery } from "@/features/houseRules/houseRules";
import { sameName, savedRules, setSavedRules } from "@/features/houseRules/savedRules";
import { local } from "@/kit/browser/storage";
import type { Me } from "@/protocol";
import type { askAsMe } from "../ask";
import { isAccepted } from "./accepted";

const namesake = (games: Game[], game: Game) => games.find((each) => sameName(each, game));

function holds(games: Game[], game: Game): boolean {
  return games.some((each) => sameName(each, game) && sameRules(each, game));
}

/** What this profile held when the browser last agreed with it. */
function agreedWith(me: Me): Game[] {
  const { player, sets } = local.read("agreed-rules", { player: "", sets: [] as string[] });
  if (player === me.player) return sets.flatMap((query) => fromQuery(query) ?? []);
  // Earlier releases agreed on one set, and didn't note with whom.
  const { rules } = local.read<{ rules?: Game }>("agreed", {});
  return rules && namesake(me.saved_rules ?? [], rules) ? [rules] : [];
}

function numbered(game: Game, taken: Game[]): Game {
  for (let number = 2; ; number++) {
    const stem = [...game.rules_name!].slice(0, RULES_NAME_LENGTH - ` ${number}`.length).join("");
    const renamed = { ...game, rules_name: `${stem} ${number}` };
    if (!namesake(taken, renamed)) return renamed;
  }
}

/**
 * Sends what was saved or forgotten here, and takes the profile's list. If another device has
 * meanwhile saved other rules under the same name, both stay, and ours get a number.
 */
export async function syncRules(ask: typeof askAsMe, me: Me): Promise<void> {
  const [agreed, own] = [agreedWith(me), savedRules()];
  let theirs: Game[] = me.saved_rules ?? [];
  const forgotten = agreed.filter((each) => !namesake(own, each) && holds(theirs, each));
  const news = own.filter((each) => !holds(agreed, each) && !holds(theirs, each));
  const refused: Game[] = [];

  for (const { rules_name = "" } of forgotten) await ask("PATCH", "", { forget_rules: rules_name });
  for (const game of [...news].reverse()) {
    const other = game.rules_name ? namesake(theirs, game) : undefined;
    const rules = other && !holds(agreed, other) ? numbered(game, [...theirs, ...own]) : game;
    if (!(await isAccepted(ask("PATCH", "", { rules })))) refused.unshift(rules);
  }
  if (forgotten.length || news.length)
    theirs = (await ask<Me>("GET", "?games=0")).saved_rules ?? [];

  // Something was saved while the answers were on their way: that is sent next time.
  const overtaken = savedRules().map(toQuery).join() !== own.map(toQuery).join();
  if (!overtaken) setSavedRules([...refused, ...theirs.filter((each) => !namesake(refused, each))]);
  const sets = (overtaken ? own : theirs).map(toQuery);
  local.write("agreed-rules", { player: me.player, sets });
}
